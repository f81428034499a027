package dev.studyhall.formats.text;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads questions that are typed as text or Markdown. Options are the one thing that every layout has, so they are
 * found first; the lines between two sets of them are then divided between the two questions.
 */
public final class LetteredTextReader {
    private static final int MAX_BETWEEN = 2_000;

    /** In lines. Any more text without a question is taken to have none. */
    private static final int MAX_BEFORE_FIRST = 20_000;

    private static final Pattern SECTION = Pattern.compile(
            "(?i)(?:domain|topic|section|chapter|module|category)(?: [\\w.]{1,5})? ?[:.–—-] ?([^(]{2,200}).*");

    private final LineReader lines;
    private final DraftCollector collector;
    private final SeparateAnswerKey answerKey;
    private final List<TextLine> pending = new ArrayList<>();
    private QuestionDraft previous = new QuestionDraft(0);
    private int number;
    private String section = "";
    private int sectionLevel;
    private int strayBox;
    private boolean inKey;
    private boolean hasQuestion;
    private boolean previousHadNoKey;
    private boolean longStems;
    private AnswerKeyTable table = AnswerKeyTable.NO_HEADER;
    private String format = "";

    private LetteredTextReader(LineReader lines, DraftCollector collector) {
        this.lines = lines;
        this.collector = collector;
        answerKey = new SeparateAnswerKey(collector);
    }

    /** Takes any text that has options or answers. */
    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        LetteredTextReader text = new LetteredTextReader(new LineReader(file.text()), collector);
        for (TextLine line = text.lines.peek(0); line != null; line = text.lines.peek(0)) {
            if (line.number() > MAX_BEFORE_FIRST
                    && !text.hasQuestion
                    && text.previous.keys().isEmpty()) {
                return Optional.empty();
            }
            text.step(line);
        }
        text.assignPendingLines(false);
        text.answerKey.assignEntries(true);
        return Optional.of(text.format).filter(name -> !name.isEmpty());
    }

    private void step(TextLine line) {
        answerKey.noteTitle(line, lines.peek(1));
        Optional<List<TextLine>> frontMatter = line.raw().equals("---") ? FrontMatter.take(lines) : Optional.empty();
        if (frontMatter.isPresent()) {
            pending.addAll(frontMatter.get());
        } else if (PageSection.areNext(line, lines)) {
            readPage(line);
        } else if (!takeKeyLine(line)) {
            Optional<OptionList> run = OptionList.at(lines, 0);
            if (run.isPresent()
                    && new ListContext(pending, lines, previous.choices(), number, inKey).areOptions(run.get())) {
                readQuestion(line, run.get());

            } else {
                // A list that is not options is passed whole, unless its numbers may be those of questions.
                pending.addAll(lines.take(
                        run.isEmpty() || line.is(Kind.NUMBERED) ? 1 : run.get().end()));
            }
        }
        if (pending.size() > MAX_BETWEEN) {
            List<TextLine> kept = assignPendingLines(true);
            pending.addAll(kept.subList(Math.max(0, kept.size() - MAX_BETWEEN / 2), kept.size()));
        }
    }

    private void readQuestion(TextLine first, OptionList options) {
        List<TextLine> head = begin(first);
        List<TextLine> answers = StemReader.read(head, previous);
        options.addTo(previous);
        AnswerReader.read(answers, previous);
        boolean resumed = strayBox == first.number() || head.stream().anyMatch(TextLine::isBox);
        strayBox = options.strayBox();
        List<TextLine> taken = lines.take(options.end());
        if (resumed || strayBox > 0 || hasQuestionInCode(head) || hasQuestionInCode(taken)) {
            previous.doubt(KeyRule.SPLIT_OPTIONS, first.text());
        }
        format = format.isEmpty() ? "lettered text" : format;
    }

    /** Two stray fences make code of everything between them. */
    private static boolean hasQuestionInCode(List<TextLine> item) {
        return item.stream()
                .anyMatch(line -> line.is(Kind.CODE)
                        && line.text().endsWith("?")
                        && line.text().matches("(?:#{2,6}|\\d{1,4}[.)]) .*"));
    }

    private void readPage(TextLine line) {
        List<TextLine> head = begin(line);
        StemReader.read(head, previous);
        PracticePageReader.read(head, lines, previous).ifPresent(exam -> {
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
    private List<TextLine> begin(TextLine options) {
        List<TextLine> waiting = List.copyOf(pending);
        List<TextLine> head = assignPendingLines(true);
        boolean first = format.isEmpty();
        longStems |= first && UnmarkedStemFinder.hasPreamble(head);
        boolean doubtful =
                !first && !inKey && UnmarkedStemFinder.isDoubtful(waiting, head, previous.choices(), longStems);
        if (inKey) {
            answerKey.assignEntries(false);
            inKey = false;
        }
        open(head.isEmpty() ? options.number() : head.get(0).number(), StemReader.number(head));
        if (doubtful) {
            previous.flag("its opening may belong to the explanation before it; number the questions to settle it");
        }
        return head;
    }

    private void open(int line, int itsNumber) {
        previousHadNoKey = !previous.choices().isEmpty() && !previous.hasKey();
        hasQuestion |= !format.isEmpty() && !previous.isSkipped();
        previous = new QuestionDraft(line, QuestionDraft.Trait.TYPED).add(DraftField.DOMAIN, section);
        number = itsNumber;
        collector.add(previous);
        answerKey.question(number, previous);
    }

    /** Takes the line if it is the title or an entry of an answer key. */
    private boolean takeKeyLine(TextLine line) {
        int picked = AnswerKeyLines.pickedAnswerLines(line, lines);
        if (picked > 0) {
            lines.take(picked + 1);
            return true;
        }
        table = table.after(line);
        List<TextLine> across =
                inKey || (number > 0 && !pending.isEmpty()) ? AnswerKeyTable.across(line, lines) : List.of();
        if (!across.isEmpty()
                && (inKey || LineLabel.namesKey(pending.get(pending.size() - 1).text()))) {

            enterKey();
            pending.addAll(across);
            return true;
        }
        List<TextLine> entries = inKey || line.is(Kind.ANSWER) || (number > 0 && pending.size() < 4)
                ? AnswerKeyLines.unpacked(line, table)
                : List.of();
        boolean title = !inKey && AnswerKeyLines.isTitle(line, lines, number, pending.isEmpty());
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
            previous = new QuestionDraft(0);
            inKey = true;
        }
    }

    /** "1. B" cannot be a question, once a question of that number has gone by without an answer. */
    private boolean isUntitledKey(TextLine line, List<TextLine> entries) {
        if (line.is(Kind.ANSWER)) {
            return entries.stream().filter(it -> it.count() > 0).count() > 1
                    || (entries.get(0).count() == number && LineLabel.namesKey(line.text()));
        }
        TextLine lead = pending.isEmpty() ? null : pending.get(pending.size() - 1);
        return entries.get(0).count() <= number
                && !previous.hasKey()
                && pending.stream().noneMatch(it -> it.is(Kind.ANSWER, Kind.START, Kind.NUMBERED))
                && (lead == null || !lead.isQuestion())
                && StatedKey.opensWithLetters(entries.get(0).rest());
    }

    /** Gives the waiting lines to the items that they belong to, and returns those of a stem whose options come next. */
    private List<TextLine> assignPendingLines(boolean optionsFollow) {
        List<TextLine> all = List.copyOf(pending);
        pending.clear();
        List<Integer> starts = new ArrayList<>(ItemStarts.in(all, inKey ? 0 : number, inKey, optionsFollow));
        int last = starts.isEmpty() ? 0 : starts.get(starts.size() - 1);
        if (optionsFollow && (starts.isEmpty() || isFinished(all.subList(last, all.size())))) {
            starts.add(last + UnmarkedStemFinder.in(all.subList(last, all.size()), previous.choices()));
        }
        starts.add(all.size());
        List<TextLine> first = all.subList(0, starts.get(0));
        if (previous.line() == 0) {
            first.stream()
                    .filter(line -> line.isMetadata() && line.label().part() == DraftField.DOMAIN)
                    .forEach(line -> section = line.rest());
        }
        if (collector.isKeeping()) {
            AnswerReader.read(first, previous);
            if (previousHadNoKey && AnswerKeyLines.isUnnumbered(first, previous)) {
                previous.skip(new SkipException(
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
    private boolean isFinished(List<TextLine> item) {
        boolean entry = inKey
                && item.get(0).count() > 0
                && StatedKey.opensWithLetters(item.get(0).rest())
                && item.size() > 1
                && item.get(item.size() - 1).isQuestion();
        return entry
                || item.stream()
                        .dropWhile(line -> !line.is(Kind.ANSWER, Kind.RULE))
                        .anyMatch(line -> line.is(Kind.PROSE));
    }

    private void readItemWithoutOptions(List<TextLine> item) {
        if (item.isEmpty()) {
            return;
        }
        TextLine first = item.get(0);
        if (inKey && StemReader.number(item) > 0) {
            answerKey.entry(item);
            return;
        }
        Matcher named = SECTION.matcher(first.text());
        if (first.is(Kind.HEADING) && named.matches()) {
            section = named.group(1).strip();
            sectionLevel = first.headingLevel();
        } else if (first.is(Kind.HEADING)
                && first.headingLevel() <= sectionLevel
                && item.stream().noneMatch(TextLine::followsOptions)) {
            section = "";
        }
        int answer =
                (int) item.stream().takeWhile(line -> !line.is(Kind.ANSWER)).count();
        boolean answered = answer < item.size()
                && item.subList(answer, item.size()).stream()
                        .anyMatch(line -> line.is(Kind.ANSWER) && !line.rest().isEmpty());
        boolean titled =
                first.is(Kind.HEADING) || (first.is(TextLine.Style.HEADING) && first.label() == LineLabel.NUMBER);
        boolean ownsAnswer = answered && (answer > 1 || previous.hasKey());
        if (titled && !first.isQuestion() && !ownsAnswer) {
            // A heading above the last question's answer.
            AnswerReader.read(answered ? item.subList(answer, item.size()) : List.of(), previous);
            return;
        }
        open(first.number(), StemReader.number(item));
        List<TextLine> head = item.subList(0, answer);
        if (answered && OptionTable.read(head, previous)) {
            AnswerReader.read(item.subList(answer, item.size()), previous);
            format = "lettered text";
            return;
        }
        int stem =
                answered ? StemReader.unlabelledOptions(head, item.get(answer).rest()) : answer;
        StemReader.read(item.subList(0, stem), previous);
        item.subList(stem, answer).forEach(line -> previous.add(DraftOption.of(line.text())));
        if (stem < answer) {
            previous.add(StatedKey.of(item.get(answer).rest(), StatedKey.Form.TEXT));
        }
        AnswerReader.read(item.subList(answer, item.size()), previous);
        if (head.stream().anyMatch(line -> line.is(Kind.OPTION))) {
            previous.skip(new SkipException("it does not have two or more options that run A, B, C…"));
        }
        format = format.isEmpty() && answered ? "lettered text" : format;
    }
}
