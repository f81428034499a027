package dev.studyhall.features.daily;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.group.Plan;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Days;
import dev.studyhall.platform.time.Times;
import dev.studyhall.platform.time.Zones;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The arguments of {@code /quiz setup}. Whatever was left out keeps its current value, or gets a default. */
public record PlanChange(
        Optional<Exam> exam,
        Optional<LocalTime> time,
        Optional<Set<DayOfWeek>> days,
        Optional<ZoneId> zone,
        Optional<Integer> perDay) {

    private static final Set<String> FILLER = Set.of("at", "on", "in", "and", "&", "every", "for", "time");
    private static final Pattern COUNT = Pattern.compile(
            "(?<!\\S)(?:x(\\d{1,9})|(\\d{1,9})(?:x| ?questions?(?: a day| per day|/day)?| a day| per day|/day))(?!\\S)");

    public static PlanChange read(String text, List<Exam> exams) {
        List<Integer> counts = new ArrayList<>();
        String line = COUNT.matcher(Times.tidied(text)).replaceAll(count -> {
            counts.add(Integer.valueOf(requireNonNullElse(count.group(1), count.group(2))));
            return "";
        });

        ExamName named = ExamName.among(Words.of(line), exams);
        List<LocalTime> times = new ArrayList<>();
        List<Integer> smallNumbers = new ArrayList<>();
        Days.Found found = Days.among(named.rest());
        List<String> others = new ArrayList<>();
        for (String word : found.rest()) {
            if (word.matches("[1-5]")) {
                smallNumbers.add(Integer.valueOf(word));
            } else if (!FILLER.contains(word)) {
                Times.read(word).ifPresentOrElse(times::add, () -> others.add(word));
            }
        }
        if (times.isEmpty() && !smallNumbers.isEmpty()) {
            int number = smallNumbers.get(0);
            throw new MemberException(
                    "Is `{}` a time or a number of questions? Type `{}pm`, `0{}:00` or `{}/day`.",
                    number,
                    number,
                    number,
                    number);
        }
        counts.addAll(smallNumbers);
        return new PlanChange(
                named.exam(),
                one(times, "A channel has one posting time. Type just one, like `09:00`."),
                found.days(),
                others.isEmpty() ? Optional.empty() : Optional.of(zone(others, named.exam(), exams)),
                one(counts, "Type the number of questions once, like `2/day`.").map(PlanChange::allowed));
    }

    private static int allowed(int perDay) {
        if (perDay < 1 || perDay > Plan.MAX_PER_DAY) {
            throw new MemberException(
                    "A channel can have 1 to {} questions a day. Type a number like `2/day`.", Plan.MAX_PER_DAY);
        }
        return perDay;
    }

    private static <T> Optional<T> one(List<T> values, String otherwise) {
        if (values.stream().distinct().count() > 1) {
            throw new MemberException(otherwise);
        }
        return values.stream().findFirst();
    }

    /** The words that are nothing else must be a zone. */
    private static ZoneId zone(List<String> words, Optional<Exam> exam, List<Exam> exams) {
        return Zones.find(String.join(" ", words)).orElseThrow(() -> unknown(words, exam, exams));
    }

    private static MemberException unknown(List<String> words, Optional<Exam> exam, List<Exam> exams) {
        Optional<Exam> second = ExamName.among(words, exams).exam();
        if (exam.isPresent() && second.isPresent()) {
            return new MemberException(
                    "A channel studies for one exam. Type just one, once: {}.",
                    ExamName.choices(
                            Stream.of(exam.get(), second.get()).distinct().toList()));
        }
        String text = String.join(" ", words);
        String word = words.stream()
                .filter(it -> Zones.find(it).isEmpty())
                .findFirst()
                .orElse(text);
        List<String> known = new ArrayList<>(Days.spellings());
        if (exam.isEmpty()) {
            exams.forEach(it -> known.add(it.id()));
        }
        Optional<String> near = Words.nearest(word, known);
        if (near.isPresent()) {
            return new MemberException("I don't know `{}`. Did you mean `{}`?", Words.echo(word), near.get());
        }
        return Zones.nearest(text)
                .map(zone -> new MemberException(
                        "I don't know the time zone `{}`. Did you mean `{}`?", Words.echo(text), zone))
                .orElseGet(() -> new MemberException(
                        "I can't read `{}` as an exam ({}), a time, days or a time zone. Type something like"
                                + " `/quiz setup pmle 09:00 weekdays Europe/London`, or `/quiz setup` for a form.",
                        Words.echo(word),
                        ExamName.choices(exams)));
    }
}
