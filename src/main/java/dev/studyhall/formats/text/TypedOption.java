package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.text.line.MarkdownBuilder;
import dev.studyhall.formats.text.line.OptionLine;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.formats.text.line.TextLine.Style;
import java.util.List;
import java.util.Optional;

/** An option's line, with those that continue it or give its reason. */
record TypedOption(TextLine line, OptionLine bullet, List<TextLine> more) {
    static boolean isReason(TextLine line) {
        if (line.is(Kind.LABEL)) {
            return line.label().part() == DraftField.EXPLANATION;
        }
        boolean answer = line.is(Kind.ANSWER) && line.label().requiresKey();
        if (answer || line.is(Kind.CODE) || line.is(Style.HIDDEN)) {
            return false;
        }
        return (line.is(Style.QUOTED) && !line.is(Kind.ANSWER))
                || OptionReason.verdict(line.text()).isPresent();
    }

    TextLine lastLine() {
        return more.isEmpty() ? line : more.get(more.size() - 1);
    }

    /** {@code bare} says that the options around it have no punctuation after their letters. */
    void addTo(QuestionDraft draft, boolean bare, boolean right) {
        boolean afterSpace = bare && line.text().startsWith(" ", 1);
        MarkdownBuilder text = new MarkdownBuilder()
                .add(0, afterSpace ? line.text().substring(2).strip() : bullet.text());
        MarkdownBuilder why = new MarkdownBuilder();
        boolean explaining = false;
        for (TextLine next : more) {
            Optional<OptionReason> verdict =
                    explaining || !isReason(next) ? Optional.empty() : OptionReason.verdict(next.text());
            verdict.ifPresent(it -> draft.addVerdict(draft.choices().size(), Boolean.TRUE.equals(it.right())));
            explaining |= !text.isEmpty() && isReason(next) && !line.is(Style.QUOTED);
            if (explaining && (verdict.isPresent() || next.is(Kind.LABEL))) {
                why.add(1, verdict.map(OptionReason::why).orElse(next.rest()));
            } else {
                (explaining ? why : text).add(next);
            }
        }
        DraftOption choice = new DraftOption(bullet.label(), text.toString(), null, why.toString());
        draft.add(right || isCrossed() ? choice.marked(right) : choice);
    }

    /** An empty box is no verdict: a page prints one beside every option, and gives the answer below. */
    private boolean isCrossed() {
        return Boolean.FALSE.equals(bullet.ticked()) && PageSection.mark(line) >= 0;
    }
}
