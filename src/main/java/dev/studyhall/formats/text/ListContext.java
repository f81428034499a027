package dev.studyhall.formats.text;

import static java.util.Objects.requireNonNull;

import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.OptionLine;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides from the lines around a list whether it is a new question's options. It may instead be statements in a stem,
 * steps in an explanation, or the last question's options repeated.
 *
 * @param before the lines since the last question's options
 * @param previous those options; empty at the top of the file
 * @param number that question's number, or 0
 */
record ListContext(List<TextLine> before, LineReader after, List<DraftOption> previous, int number, boolean inKey) {
    private static final int LOOK_BACK = 60;

    boolean areOptions(OptionList run) {
        boolean answered = isAnswered(run);
        if (!answered && (run.isPlainList() || !run.isMarked()) && isFollowedByOptions(run)) {
            return false;
        }
        TextLine lineAbove = before.isEmpty() ? null : before.get(before.size() - 1);
        TextLine opening = opening();
        boolean titled = lineAbove != null && lineAbove.is(Kind.OPTIONS_TITLE);
        if (opening != null || titled || (previous.isEmpty() && !inKey)) {
            boolean wholeItem = opening != null && endsItem(run) && (run.isMarked() || !opening.is(Kind.PROSE));
            return !run.isPlainList() || answered || titled || wholeItem;
        }
        boolean previousHasKey = before.stream()
                        .skip(Math.max(0, before.size() - 10 * LOOK_BACK))
                        .anyMatch(line -> line.is(Kind.ANSWER))
                || previous.stream().anyMatch(DraftOption::isMarkedRight);
        boolean stem = lineAbove != null && !lineAbove.followsOptions();
        if (previousHasKey && answered) {
            return stem || (!run.isPlainList() && !run.repeats(previous));
        }
        if (run.isPlainList() || inKey || (lineAbove != null && !stem)) {
            return false;
        }
        boolean boxed = run.opening().ticked() != null
                && run.opening().family() == OptionLine.Family.LIST
                && !lineAbove().endsWithColon();
        boolean explaining =
                before.stream().skip(Math.max(0, before.size() - LOOK_BACK)).anyMatch(line -> line.is(Kind.LABEL))
                        && lineAbove().endsWithColon();
        return boxed || (!explaining && !run.repeats(previous) && (number == 0 || answered || run.isMarked()));
    }

    private TextLine lineAbove() {
        return before.isEmpty() ? requireNonNull(after.peek(0)) : before.get(before.size() - 1);
    }

    /** The line that announces a question, if one has come since the last answer. */
    private @Nullable TextLine opening() {
        int prose = 0;
        TextLine asked = null;
        for (int i = before.size() - 1; i >= 0 && prose < LOOK_BACK && i > before.size() - 10 * LOOK_BACK; i--) {
            TextLine line = before.get(i);
            boolean entry = inKey
                    && (StatedKey.opensWithLetters(line.rest()) || (line.rest().isEmpty() && i == before.size() - 1));
            boolean numbered = line.is(Kind.NUMBERED)
                    && !line.followsOptions()
                    && (line.count() == number + 1 || line.isQuestion());
            if (!entry && (line.is(Kind.START) || numbered)) {
                return line;
            }
            boolean early = i == before.size() - 1 && line.is(Kind.ANSWER) && !inKey;
            boolean answer = !early && (line.is(Kind.ANSWER) || line.is(TextLine.Style.HIDDEN));
            if (answer || (entry && line.is(Kind.START, Kind.NUMBERED))) {
                break;
            }
            asked = asked == null && line.isQuestion() && line.is(Kind.PROSE, Kind.HEADING) && prose < 3 ? line : asked;
            prose += line.is(Kind.CODE) ? 0 : 1;
        }
        return asked;
    }

    private boolean isAnswered(OptionList run) {
        for (int i = 0; i < 4; i++) {
            TextLine line = after.peek(run.end() + i);
            if (line == null || !(line.followsOptions() || line.isMetadata())) {
                return false;
            }
            if (line.is(Kind.ANSWER)) {
                return line.label() != LineLabel.CARET;
            }
        }
        return false;
    }

    private boolean endsItem(OptionList run) {
        TextLine next = after.peek(run.end());
        return next == null || run.isMarked() || next.is(Kind.START, Kind.NUMBERED, Kind.HEADING, Kind.RULE);
    }

    /** Statements "A." to "D." can be followed by the options "(a) A and B only". */
    private boolean isFollowedByOptions(OptionList run) {
        for (int i = 0; i < 3; i++) {
            TextLine line = after.peek(run.end() + i);
            if (line == null || !line.is(Kind.PROSE, Kind.OPTION, Kind.OPTIONS_TITLE, Kind.NUMBERED)) {
                return false;
            }
            if (line.is(Kind.OPTION, Kind.NUMBERED)) {
                OptionList next = OptionList.at(after, run.end() + i).orElse(null);
                if (next == null || next.opening().looksLike(run.opening())) {
                    return false;
                }
                boolean options = !next.isPlainList() || isAnswered(next);
                return options && (next.opening().family() != OptionLine.Family.LIST || run.isPlainList());
            }
        }
        return false;
    }
}
