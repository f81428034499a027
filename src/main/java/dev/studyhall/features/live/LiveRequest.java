package dev.studyhall.features.live;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.exam.Topics;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Days;
import dev.studyhall.platform.time.Schedule;
import dev.studyhall.platform.time.Times;
import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words of {@code /quiz live [EXAM] [TOPIC] [COUNT] [90s|hosted] [misses] [DAY TIME]}, in any order.
 *
 * @param sizeGiven false when the choice has the usual size, which a round of misses may fall short of
 */
public record LiveRequest(LiveChoice choice, boolean sizeGiven, Optional<Schedule> weekly) {
    private static final Set<String> FILLER = Set.of(
            "start",
            "a",
            "round",
            "of",
            "with",
            "for",
            "each",
            "every",
            "week",
            "weekly",
            "at",
            "on",
            "in",
            "about",
            "now",
            "question",
            "questions",
            "the",
            "group's",
            "group’s");
    private static final Set<String> MISSES = Set.of("misses", "missed", "mistakes");
    private static final Pattern DURATION = Pattern.compile("(\\d+)(s|secs?|seconds?|m|mins?|minutes?)");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");
    private static final Pattern TIME =
            Pattern.compile("\\d+([:.]\\d\\d)+(am|pm)?|\\d+(h\\d*|am|pm)|\\d{4}|noon|midday|midnight");

    /** Such a word must not be read as a topic. */
    private static final Pattern CONTROL =
            Pattern.compile("(end|stop|cancel|off|next|reveal|pause|skip|join|results?|discuss|status|help)( |$)");

    private static final Pattern LATER = Pattern.compile("\\b(week|weekly|today|tomorrow|in \\d+)|^on$");

    /** {@code usual} is the channel's exam. */
    public static LiveRequest read(String text, List<Exam> exams, Exam usual, ZoneId zone) {
        String joined = Times.tidied(text)
                .replaceAll("(?<=\\d) (?=(s|secs?|seconds?|mins?|minutes?)\\b)", "")
                .replaceAll("\\bour (?=misses|mistakes)", "")
                .replaceAll("\\b(no timer|untimed)\\b", "hosted");
        if (CONTROL.matcher(joined).lookingAt()) {
            throw new MemberException(
                    "I did not understand that, so nothing was changed. `/quiz live end` ends a round, and `/quiz live off` stops the weekly one. `/quiz live help` has the rest.");
        }
        ExamName named = ExamName.among(Words.of(joined), exams);
        Exam exam = named.exam().orElse(usual);
        Days.Found days = Days.among(named.rest());
        List<String> words = new ArrayList<>(days.rest());
        Optional<Schedule> weekly = weekly(days.days(), words, zone);
        if (LATER.matcher(joined).find() && weekly.isEmpty()) {
            throw needsDayAndTime();
        }
        boolean misses = words.removeAll(MISSES);
        Integer seconds = seconds(words);
        words.removeAll(FILLER);
        Optional<Integer> size = size(words);
        String topic = words.isEmpty() ? null : Topics.read(words, exam).id();
        return new LiveRequest(
                new LiveChoice(exam.id(), topic, misses, size.orElse(LiveChoice.USUAL_SIZE), seconds),
                size.isPresent(),
                weekly);
    }

    /** Each of these takes the words that it reads out of the list. */
    private static Optional<Schedule> weekly(Optional<Set<DayOfWeek>> days, List<String> words, ZoneId zone) {
        List<String> times = words.stream().filter(TIME.asMatchPredicate()).toList();
        if (days.isEmpty() && times.stream().allMatch(word -> word.matches("[\\d.]+"))) {
            // Without a day, such a word is a count or a topic's number.
            return Optional.empty();
        }
        if (days.isEmpty() || times.size() != 1) {
            throw needsDayAndTime();
        }
        words.remove(times.get(0));
        return Optional.of(new Schedule(Times.of(times.get(0)), days.get(), zone));
    }

    private static @Nullable Integer seconds(List<String> words) {
        List<String> given = words.stream()
                .filter(word -> word.equals("hosted") || DURATION.matcher(word).matches())
                .distinct()
                .toList();
        words.removeAll(given);
        if (given.size() > 1) {
            throw new MemberException("Type one time for each question, like `90s`, or `hosted` for no timer.");
        }
        Matcher duration = DURATION.matcher(given.isEmpty() ? LiveChoice.USUAL_SECONDS + "s" : given.get(0));
        if (!duration.matches()) {
            return null;
        }
        double seconds =
                Double.parseDouble(duration.group(1)) * (duration.group(2).startsWith("m") ? 60 : 1);
        if (seconds < LiveChoice.MIN_SECONDS || seconds > LiveChoice.MAX_SECONDS) {
            throw new MemberException(
                    "A question can be open for {} to {} seconds. For no timer, type `hosted`.",
                    LiveChoice.MIN_SECONDS,
                    LiveChoice.MAX_SECONDS);
        }
        return (int) seconds;
    }

    /** The last whole number, unless it follows a word like "domain". An earlier one is a topic's. */
    private static Optional<Integer> size(List<String> words) {
        for (int at = words.size() - 1; at >= 0; at--) {
            boolean namesTopic = at > 0 && words.get(at - 1).matches("domain|topic|section|objective");
            if (NUMBER.matcher(words.get(at)).matches() && !namesTopic) {
                double size = Double.parseDouble(words.remove(at));
                if (size < 1 || size > LiveChoice.MAX_SIZE) {
                    throw new MemberException(
                            "A round has 1 to {} questions. Type a number like `/quiz live 10`.", LiveChoice.MAX_SIZE);
                }
                return Optional.of((int) size);
            }
        }
        return Optional.empty();
    }

    private static MemberException needsDayAndTime() {
        return new MemberException(
                "A round starts now, or every week. A weekly one takes a day and one time, like `/quiz live friday 16:00`.");
    }
}
