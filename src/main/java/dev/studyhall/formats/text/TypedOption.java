package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.Choice;
import dev.studyhall.formats.draft.Draft;
import dev.studyhall.formats.draft.Part;
import dev.studyhall.formats.text.Line.Kind;
import dev.studyhall.formats.text.Line.Style;
import java.util.List;
import java.util.Optional;

/** An option's line, with those that continue it or give its reason. */
record TypedOption(Line line, Bullet bullet, List<Line> more) {
    static boolean isReason(Line line) {
        if (line.is(Kind.LABEL)) {
            return line.label().part() == Part.EXPLANATION;
        }
        boolean answer = line.is(Kind.ANSWER) && line.label().requiresKey();
        if (answer || line.is(Kind.CODE) || line.is(Style.HIDDEN)) {
            return false;
        }
        return (line.is(Style.QUOTED) && !line.is(Kind.ANSWER))
                || Reason.verdict(line.text()).isPresent();
    }

    Line lastLine() {
        return more.isEmpty() ? line : more.get(more.size() - 1);
    }

    /** {@code bare} says that the options around it have no punctuation after their letters. */
    void addTo(Draft draft, boolean bare, boolean right) {
        boolean afterSpace = bare && line.text().startsWith(" ", 1);
        Prose text = new Prose().add(0, afterSpace ? line.text().substring(2).strip() : bullet.text());
        Prose why = new Prose();
        boolean explaining = false;
        for (Line next : more) {
            Optional<Reason> verdict = explaining || !isReason(next) ? Optional.empty() : Reason.verdict(next.text());
            verdict.ifPresent(it -> draft.addVerdict(draft.choices().size(), Boolean.TRUE.equals(it.right())));
            explaining |= !text.isEmpty() && isReason(next) && !line.is(Style.QUOTED);
            if (explaining && (verdict.isPresent() || next.is(Kind.LABEL))) {
                why.add(1, verdict.map(Reason::why).orElse(next.rest()));
            } else {
                (explaining ? why : text).add(next);
            }
        }
        Choice choice = new Choice(bullet.label(), text.toString(), null, why.toString());
        draft.add(right || isCrossed() ? choice.marked(right) : choice);
    }

    /** An empty box is no verdict: a page prints one beside every option, and gives the answer below. */
    private boolean isCrossed() {
        return Boolean.FALSE.equals(bullet.ticked()) && Section.mark(line) >= 0;
    }
}
