package dev.studyhall.formats.text;

import static java.util.Objects.requireNonNull;

import dev.studyhall.formats.draft.Choice;
import dev.studyhall.formats.draft.Key;
import dev.studyhall.formats.text.Line.Kind;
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
record Surroundings(List<Line> before, Lines after, List<Choice> previous, int number, boolean inKey) {
    private static final int LOOK_BACK = 60;

    boolean areOptions(OptionRun run) {
        boolean answered = isAnswered(run);
        if (!answered && !run.isMarked() && isFollowedByOptions(run)) {
            return false;
        }
        Line lineAbove = before.isEmpty() ? null : before.get(before.size() - 1);
        Line opening = opening();
        boolean titled = lineAbove != null && lineAbove.is(Kind.OPTIONS_TITLE);
        if (opening != null || titled || (previous.isEmpty() && !inKey)) {
            boolean wholeItem = opening != null && endsItem(run) && (run.isMarked() || !opening.is(Kind.PROSE));
            return !run.isPlainList() || answered || titled || wholeItem;
        }
        boolean previousHasKey = before.stream()
                        .skip(Math.max(0, before.size() - 10 * LOOK_BACK))
                        .anyMatch(line -> line.is(Kind.ANSWER))
                || previous.stream().anyMatch(Choice::isMarkedRight);
        boolean stem = lineAbove != null && !lineAbove.followsOptions();
        if (previousHasKey && answered) {
            return stem || (!run.isPlainList() && !run.repeats(previous));
        }
        if (run.isPlainList() || inKey || (lineAbove != null && !stem)) {
            return false;
        }
        boolean boxed = run.opening().ticked() != null
                && run.opening().family() == Bullet.Family.LIST
                && !lineAbove().endsWithColon();
        boolean explaining =
                before.stream().skip(Math.max(0, before.size() - LOOK_BACK)).anyMatch(line -> line.is(Kind.LABEL))
                        && lineAbove().endsWithColon();
        return boxed || (!explaining && !run.repeats(previous) && (number == 0 || answered || run.isMarked()));
    }

    private Line lineAbove() {
        return before.isEmpty() ? requireNonNull(after.peek(0)) : before.get(before.size() - 1);
    }

    /** The line that announces a question, if one has come since the last answer. */
    private @Nullable Line opening() {
        int prose = 0;
        Line asked = null;
        for (int i = before.size() - 1; i >= 0 && prose < LOOK_BACK && i > before.size() - 10 * LOOK_BACK; i--) {
            Line line = before.get(i);
            boolean entry =
                    inKey && (Key.opensWithLetters(line.rest()) || (line.rest().isEmpty() && i == before.size() - 1));
            boolean numbered = line.is(Kind.NUMBERED)
                    && !line.followsOptions()
                    && (line.count() == number + 1 || line.isQuestion());
            if (!entry && (line.is(Kind.START) || numbered)) {
                return line;
            }
            boolean early = i == before.size() - 1 && line.is(Kind.ANSWER) && !inKey;
            boolean answer = !early && (line.is(Kind.ANSWER) || line.is(Line.Style.HIDDEN));
            if (answer || (entry && line.is(Kind.START, Kind.NUMBERED))) {
                break;
            }
            asked = asked == null && line.isQuestion() && line.is(Kind.PROSE, Kind.HEADING) && prose < 3 ? line : asked;
            prose += line.is(Kind.CODE) ? 0 : 1;
        }
        return asked;
    }

    private boolean isAnswered(OptionRun run) {
        for (int i = 0; i < 4; i++) {
            Line line = after.peek(run.end() + i);
            if (line == null || !(line.followsOptions() || line.isMetadata())) {
                return false;
            }
            if (line.is(Kind.ANSWER)) {
                return line.label() != Label.CARET;
            }
        }
        return false;
    }

    private boolean endsItem(OptionRun run) {
        Line next = after.peek(run.end());
        return next == null || run.isMarked() || next.is(Kind.START, Kind.NUMBERED, Kind.HEADING, Kind.RULE);
    }

    /** Statements "A." to "D." can be followed by the options "(a) A and B only". */
    private boolean isFollowedByOptions(OptionRun run) {
        for (int i = 0; i < 3; i++) {
            Line line = after.peek(run.end() + i);
            if (line == null || !line.is(Kind.PROSE, Kind.OPTION, Kind.OPTIONS_TITLE, Kind.NUMBERED)) {
                return false;
            }
            if (line.is(Kind.OPTION, Kind.NUMBERED)) {
                OptionRun next = OptionRun.at(after, run.end() + i).orElse(null);
                if (next == null || next.opening().looksLike(run.opening())) {
                    return false;
                }
                boolean options = !next.isPlainList() || isAnswered(next);
                return options && (next.opening().family() != Bullet.Family.LIST || run.isPlainList());
            }
        }
        return false;
    }
}
