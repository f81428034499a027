package dev.studyhall.formats.text;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Question;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.MarkdownBuilder;
import dev.studyhall.formats.text.line.OptionLine;
import dev.studyhall.formats.text.line.PageTitle;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A practice question copied from a web page that goes through the options one by one, each with a tick or a cross
 * and its reason. The page's fixed phrases divide it into sections.
 */
final class PracticePageReader {

    private static final Pattern AUTHOR =
            Pattern.compile("(?i)(?:written|reviewed)(?: and (?:reviewed|checked))? by:? (.{2,200})");
    private static final Pattern LAST = Pattern.compile("(?i)this \\S{1,30} practice question is part of");
    private static final Pattern BOILERPLATE = Pattern.compile("(?i)^last reviewed| · |practice questions");
    private static final int LOOK_AHEAD = 60;

    private final QuestionDraft draft;
    private final MarkdownBuilder explanation = new MarkdownBuilder();
    private final List<String> summaryAnswers = new ArrayList<>();
    private MarkdownBuilder prose = new MarkdownBuilder();
    private Consumer<String> destination = dropped -> {};
    private boolean titleNext;

    private PracticePageReader(QuestionDraft draft) {
        this.draft = draft;
    }

    /** Takes the page's sections into a draft that has its stem, and returns the exam that its title names. */
    static Optional<Exam> read(List<TextLine> head, LineReader lines, QuestionDraft draft) {
        PracticePageReader page = new PracticePageReader(draft);
        PageSection section = PageSection.CHOICES;
        for (TextLine line = lines.peek(0); line != null && !line.is(Kind.START); line = lines.peek(0)) {
            PageSection opened = PageSection.openedBy(line);
            boolean inReason = section == PageSection.WHY_RIGHT || section == PageSection.WHY_WRONG;
            if (opened == PageSection.FOOTER
                    || (inReason && AUTHOR.matcher(line.text()).matches())) {
                page.readFooter(lines);
                break;
            }
            boolean plain = opened == null && PageSection.mark(line) < 0 && !line.is(Kind.CODE);
            boolean newParagraph = !page.prose.isEmpty() && !page.titleNext && line.gap() > 0;
            if (inReason && plain && newParagraph && !pageContinues(lines)) {
                break;
            }
            section = page.line(line, opened, section, lines);
            lines.take(1);
        }
        page.finish();
        return PageTitle.read(head, draft);
    }

    /** Whether more of this page comes before anything that opens another question. */
    private static boolean pageContinues(LineReader lines) {
        for (int i = 0; i < 8; i++) {
            TextLine line = lines.peek(i);
            if (line == null || PageSection.mark(line) >= 0 || PageSection.openedBy(line) == PageSection.FOOTER) {
                return true;
            }
            if (!line.is(Kind.PROSE, Kind.CODE) || line.isQuestion()) {
                return false;
            }
        }
        return false;
    }

    private PageSection line(TextLine line, @Nullable PageSection opened, PageSection section, LineReader lines) {
        int mark = PageSection.mark(line);
        if (PageSection.opensReason(line) && !draft.choices().isEmpty()) {
            int place = draft.choices().size() - 1;
            sendTextTo(text ->
                    draft.choices().set(place, draft.choices().get(place).withReason(text)));
            draft.addVerdict(place, opened == PageSection.WHY_RIGHT);
        } else if (opened != null || line.is(Kind.OPTIONS_TITLE)) {
            sendTextTo(
                    opened == PageSection.TRAP
                            ? text -> draft.add(DraftField.TRAP, text)
                            : opened == PageSection.SUMMARY ? text -> explanation.add(1, text) : dropped -> {});
            return requireNonNullElse(opened, PageSection.CHOICES);
        } else if (mark >= 0) {
            String text = line.text().substring(mark + 1).replace("\uFE0F", "").strip();
            boolean right = "✓✔✅".indexOf(line.text().charAt(mark)) >= 0;
            if (section == PageSection.SUMMARY && !isExplained(lines)) {
                titleNext = text.isEmpty();
                summaryAnswers.add(text);
                return section;
            }
            int place = draft.choices().size();
            // Its text may be on the lines to come; until then its mark stands in, so that it counts.
            draft.add(DraftOption.of(line.text()).marked(right));
            sendTextTo(words -> draft.choices()
                    .set(
                            Math.min(place, draft.choices().size() - 1),
                            DraftOption.of(words).marked(right)));
            prose.add(0, text);
            return PageSection.BREAKDOWN;
        } else if (titleNext) {
            titleNext = false;
            summaryAnswers.add(line.text());
        } else {
            prose.add(line);
        }
        return requireNonNullElse(opened, section);
    }

    private static boolean isExplained(LineReader lines) {
        return IntStream.of(1, 2).mapToObj(lines::peek).anyMatch(line -> line != null && PageSection.opensReason(line));
    }

    /** Boilerplate, but for the author and links. It ends at its last known line, since another layout may follow. */
    private void readFooter(LineReader lines) {
        int known = 0;
        for (int i = 0; i < LOOK_AHEAD; i++) {
            TextLine line = lines.peek(i);
            if (line == null || line.is(Kind.START) || LAST.matcher(line.text()).lookingAt()) {
                known = line == null || line.is(Kind.START) ? i : i + 1;
                break;
            }
            OptionLine bullet = line.bullet();
            boolean nextQuestion = line.is(Kind.OPTIONS_TITLE, Kind.ANSWER)
                    || PageSection.mark(line) >= 0
                    || PageSection.openedBy(line) == PageSection.TRAP
                    || (bullet != null && bullet.family() == OptionLine.Family.LETTER);
            if (nextQuestion) {
                break;
            }
            boolean boilerplate = PageSection.openedBy(line) != null
                    || AUTHOR.matcher(line.text()).matches()
                    || BOILERPLATE.matcher(line.text()).find();
            known = boilerplate ? i + 1 : known;
        }
        for (TextLine line : lines.take(known)) {
            Matcher author = AUTHOR.matcher(line.text());
            if (author.matches() && draft.get(DraftField.AUTHOR).isEmpty()) {
                draft.add(DraftField.AUTHOR, author.group(1));
            }
            draft.add(DraftField.REFERENCES, line.text().contains("http") ? line.text() : "");
        }
    }

    private void sendTextTo(Consumer<String> next) {
        if (!prose.isEmpty()) {
            destination.accept(prose.toString());
        }
        prose = new MarkdownBuilder();
        destination = next;
    }

    private void finish() {
        sendTextTo(dropped -> {});
        draft.add(DraftField.EXPLANATION, explanation.toString());
        for (String answer : summaryAnswers.subList(0, Math.min(summaryAnswers.size(), 2 * Question.MAX_OPTIONS))) {
            IntStream.range(0, draft.choices().size())
                    .filter(place -> StatedKey.sameText(
                            answer, draft.choices().get(place).text()))
                    .forEach(place -> draft.addVerdict(place, true));
        }
    }
}
