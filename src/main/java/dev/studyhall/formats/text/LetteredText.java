package dev.studyhall.formats.text;

import dev.studyhall.domain.Exam;
import dev.studyhall.formats.draft.Choice;
import dev.studyhall.formats.draft.Draft;
import dev.studyhall.formats.draft.Harvest;
import dev.studyhall.formats.draft.Key;
import dev.studyhall.formats.draft.Limits;
import dev.studyhall.formats.draft.Part;
import dev.studyhall.formats.draft.Skip;
import dev.studyhall.formats.draft.Source;
import dev.studyhall.formats.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads questions that are typed as text or Markdown. Options are the one thing that every layout has, so they are
 * found first; the lines between two sets of them are then divided between the two questions.
 */
public final class LetteredText {
    private static final int MAX_BETWEEN = 2_000;
    private static final Pattern SECTION = Pattern.compile(
            "(?i)(?:domain|topic|section|chapter|module|category)(?: [\\w.]{1,5})? ?[:.–—-] ?([^(]{2,200}).*");

    private final Lines lines;
    private final Harvest collector;
    private final AnswerSheet answerKey;
    private final List<Line> pending = new ArrayList<>();
    private Draft previous = new Draft(0);
    private int number;
    private String section = "";
    private boolean inKey;
    private boolean previousHadNoKey;
    private boolean longStems;
    private KeyTable table = KeyTable.NO_HEADER;
    private String format = "";

    private LetteredText(Lines lines, Harvest collector) {
        this.lines = lines;
        this.collector = collector;
        answerKey = new AnswerSheet(collector);
    }

    /** Returns the name of the layout, or nothing if the text has neither options nor answers. */
    public static Optional<String> read(Source source, Harvest collector) {
        source.limitLines(Limits.LINE);
        LetteredText text = new LetteredText(new Lines(source.reader()), collector);
        for (Line line = text.lines.peek(0); line != null; line = text.lines.peek(0)) {
            text.step(line);
        }
        text.assignPendingLines(false);
        text.answerKey.assignEntries(true);
        text.lines
                .openFence()
                .ifPresent(line -> collector.add(new Draft(line)
                        .add(Part.STEM, "```")
                        .skip(new Skip("a code block is never closed, so nothing after it was read"))));
        return Optional.of(text.format).filter(name -> !name.isEmpty());
    }

    private void step(Line line) {
        answerKey.noteTitle(line, lines.peek(1));
        Optional<List<Line>> frontMatter = line.raw().equals("---") ? FrontMatter.take(lines) : Optional.empty();
        if (frontMatter.isPresent()) {
            pending.addAll(frontMatter.get());
        } else if (Section.areNext(line, lines)) {
            readPage(line);
        } else if (!takeKeyLine(line)) {
            Optional<OptionRun> run = OptionRun.at(lines, 0);
            if (run.isPresent()
                    && new Surroundings(pending, lines, previous.choices(), number, inKey).areOptions(run.get())) {
                List<Line> answers = Foreword.read(begin(line), previous);
                run.get().addTo(previous);
                Afterword.read(answers, previous);
                lines.take(run.get().end());
                format = format.isEmpty() ? "lettered text" : format;
            } else {
                // A list that is not options is passed whole, unless its numbers may be those of questions.
                pending.addAll(lines.take(
                        run.isEmpty() || line.is(Kind.NUMBERED) ? 1 : run.get().end()));
            }
        }
        if (pending.size() > MAX_BETWEEN) {
            List<Line> kept = assignPendingLines(true);
            pending.addAll(kept.subList(Math.max(0, kept.size() - MAX_BETWEEN / 2), kept.size()));
        }
    }

    private void readPage(Line line) {
        List<Line> head = begin(line);
        Foreword.read(head, previous);
        PracticePage.read(head, lines, previous).ifPresent(exam -> {
            Exam earlier = collector.exam();
            if (earlier == null) {
                collector.setExam(exam);
            } else if (!earlier.id().equals(exam.id())) {
                previous.flag("its page is about " + exam.label() + ", but the first is about " + earlier.label());
            }
        });
        format = "practice page";
    }

    /** Opens the next question, and returns the lines of its stem. */
    private List<Line> begin(Line options) {
        List<Line> waiting = List.copyOf(pending);
        List<Line> head = assignPendingLines(true);
        boolean first = format.isEmpty();
        longStems |= first && UnmarkedStart.hasPreamble(head);
        boolean doubtful = !first && !inKey && UnmarkedStart.isDoubtful(waiting, head, previous.choices(), longStems);
        if (inKey) {
            answerKey.assignEntries(false);
            inKey = false;
        }
        open(head.isEmpty() ? options.number() : head.get(0).number(), Foreword.number(head));
        if (doubtful) {
            previous.flag("its opening may belong to the explanation before it; number the questions to settle it");
        }
        return head;
    }

    private void open(int line, int itsNumber) {
        previousHadNoKey = !previous.choices().isEmpty() && !previous.hasKey();
        previous = new Draft(line, Draft.Trait.TYPED).add(Part.DOMAIN, section);
        number = itsNumber;
        collector.add(previous);
        answerKey.question(number, previous);
    }

    /** Takes the line if it is the title or an entry of an answer key. */
    private boolean takeKeyLine(Line line) {
        int picked = KeyLines.pickedAnswerLines(line, lines);
        if (picked > 0) {
            lines.take(picked + 1);
            return true;
        }
        table = table.after(line);
        boolean titled = !pending.isEmpty()
                && Label.namesKey(pending.get(pending.size() - 1).text());
        List<Line> across = inKey || (titled && number > 0) ? KeyTable.across(line, lines) : List.of();
        if (!across.isEmpty()) {
            enterKey();
            pending.addAll(across);
            return true;
        }
        List<Line> entries = inKey || line.is(Kind.ANSWER) || (number > 0 && pending.size() < 4)
                ? KeyLines.unpacked(line, table)
                : List.of();
        boolean title = !inKey && KeyLines.isTitle(line, lines, number, pending.isEmpty());
        if (!inKey && (title || (!entries.isEmpty() && isUntitledKey(line, entries)))) {
            enterKey();
        }
        if (title || (inKey && !entries.isEmpty())) {
            pending.addAll(entries);
            lines.take(1);
            return true;
        }
        return false;
    }

    private void enterKey() {
        if (!inKey) {
            assignPendingLines(false);
            previous = new Draft(0);
            inKey = true;
        }
    }

    /** "1. B" cannot be a question, once a question of that number has gone by without an answer. */
    private boolean isUntitledKey(Line line, List<Line> entries) {
        if (line.is(Kind.ANSWER)) {
            return entries.stream().filter(it -> it.count() > 0).count() > 1
                    || (entries.get(0).count() == number && Label.namesKey(line.text()));
        }
        Line lead = pending.isEmpty() ? null : pending.get(pending.size() - 1);
        return entries.get(0).count() <= number
                && !previous.hasKey()
                && pending.stream().noneMatch(it -> it.is(Kind.ANSWER, Kind.START, Kind.NUMBERED))
                && (lead == null || !lead.isQuestion())
                && Key.opensWithLetters(entries.get(0).rest());
    }

    /** Gives the waiting lines to the items that they belong to, and returns those of a stem whose options come next. */
    private List<Line> assignPendingLines(boolean optionsFollow) {
        List<Line> all = List.copyOf(pending);
        pending.clear();
        List<Integer> starts = new ArrayList<>(Starts.in(all, inKey ? 0 : number, inKey, optionsFollow));
        int last = starts.isEmpty() ? 0 : starts.get(starts.size() - 1);
        if (optionsFollow && (starts.isEmpty() || isFinished(all.subList(last, all.size())))) {
            starts.add(last + UnmarkedStart.in(all.subList(last, all.size()), previous.choices()));
        }
        starts.add(all.size());
        List<Line> first = all.subList(0, starts.get(0));
        if (previous.line() == 0) {
            first.stream()
                    .filter(line -> line.isMetadata() && line.label().part() == Part.DOMAIN)
                    .forEach(line -> section = line.rest());
        }
        if (collector.isKeeping()) {
            Afterword.read(first, previous);
            if (previousHadNoKey && KeyLines.isUnnumbered(first, previous)) {
                previous.skip(new Skip(
                        "the answers under it may be those of several questions; number them, as in 1-B, 2-C"));
            }
        }
        int items = starts.size() - (optionsFollow ? 2 : 1);
        for (int i = 0; i < items; i++) {
            readItemWithoutOptions(all.subList(starts.get(i), starts.get(i + 1)));
        }
        return optionsFollow ? all.subList(starts.get(items), all.size()) : List.of();
    }

    /** Whether an item has had its answer or its rule, and other text has come since. */
    private boolean isFinished(List<Line> item) {
        boolean entry = inKey
                && item.get(0).count() > 0
                && Key.opensWithLetters(item.get(0).rest())
                && item.size() > 1
                && item.get(item.size() - 1).isQuestion();
        return entry
                || item.stream()
                        .dropWhile(line -> !line.is(Kind.ANSWER, Kind.RULE))
                        .anyMatch(line -> line.is(Kind.PROSE));
    }

    private void readItemWithoutOptions(List<Line> item) {
        if (item.isEmpty()) {
            return;
        }
        Line first = item.get(0);
        if (inKey && Foreword.number(item) > 0) {
            answerKey.entry(item);
            return;
        }
        Matcher named = SECTION.matcher(first.text());
        if (first.is(Kind.HEADING) && named.matches()) {
            section = named.group(1).strip();
        }
        int answer =
                (int) item.stream().takeWhile(line -> !line.is(Kind.ANSWER)).count();
        boolean answered = answer < item.size()
                && item.subList(answer, item.size()).stream()
                        .anyMatch(line -> line.is(Kind.ANSWER) && !line.rest().isEmpty());
        boolean titled = first.is(Kind.HEADING) || (first.is(Line.Style.HEADING) && first.label() == Label.NUMBER);
        boolean ownsAnswer = answered && (answer > 1 || previous.hasKey());
        if (titled && !first.isQuestion() && !ownsAnswer) {
            // A heading above the last question's answer.
            Afterword.read(answered ? item.subList(answer, item.size()) : List.of(), previous);
            return;
        }
        open(first.number(), Foreword.number(item));
        List<Line> head = item.subList(0, answer);
        int stem = answered ? Foreword.unlabelledOptions(head, item.get(answer).rest()) : answer;
        Foreword.read(item.subList(0, stem), previous);
        item.subList(stem, answer).forEach(line -> previous.add(Choice.of(line.text())));
        if (stem < answer) {
            previous.add(Key.of(item.get(answer).rest(), Key.Form.TEXT));
        }
        Afterword.read(item.subList(answer, item.size()), previous);
        if (head.stream().anyMatch(line -> line.is(Kind.OPTION))) {
            previous.skip(new Skip("it does not have two or more options that run A, B, C…"));
        }
        format = format.isEmpty() && answered ? "lettered text" : format;
    }
}
