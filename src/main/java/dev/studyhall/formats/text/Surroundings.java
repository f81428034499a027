package dev.studyhall.formats.text;

import static java.util.Objects.requireNonNull;

import dev.studyhall.formats.draft.Choice;
import dev.studyhall.formats.draft.Key;
import dev.studyhall.formats.text.Line.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides from the lines around a list whether it is a new question's options. It may instead be statements in a stem,
 * steps in an explanation, or the last question's options gone over again.
 *
 * @param before the lines since the last question's options
 * @param previous those options; empty at the top of the file
 * @param number that question's number, or 0
 */
record Surroundings(List<Line> before, Lines after, List<Choice> previous, int number, boolean inKey) {
    private static final int REACH = 60;

    boolean offer(OptionRun run) {
        boolean answered = isAnswered(run);
        if (!answered && !run.isMarked() && isFollowedByOptions(run)) {
            return false;
        }
        Line lead = before.isEmpty() ? null : before.get(before.size() - 1);
        Line opening = opening();
        boolean titled = lead != null && lead.is(Kind.OPTIONS_TITLE);
        if (opening != null || titled || (previous.isEmpty() && !inKey)) {
            return !run.isPlainList()
                    || answered
                    || titled
                    || (opening != null && endsItem(run) && (run.isMarked() || !opening.is(Kind.PROSE)));
        }
        boolean keyed =
                before.stream().skip(Math.max(0, before.size() - 10 * REACH)).anyMatch(line -> line.is(Kind.ANSWER))
                        || previous.stream().anyMatch(Choice::isMarkedRight);
        boolean stem = lead != null && !lead.isAfterword();
        if (keyed && answered) {
            return stem || (!run.isPlainList() && !run.echoes(previous));
        }
        if (run.isPlainList() || inKey || (lead != null && !stem)) {
            return false;
        }
        boolean boxed =
                run.opening().ticked() != null && run.opening().family() == Bullet.Family.LIST && !lead().introduces();
        boolean explaining =
                before.stream().skip(Math.max(0, before.size() - REACH)).anyMatch(line -> line.is(Kind.LABEL))
                        && lead().introduces();
        return boxed || (!explaining && !run.echoes(previous) && (number == 0 || answered || run.isMarked()));
    }

    private Line lead() {
        return before.isEmpty() ? requireNonNull(after.peek(0)) : before.get(before.size() - 1);
    }

    /** The line that announces a question, if one has come since the last answer. */
    private @Nullable Line opening() {
        int prose = 0;
        Line asked = null;
        for (int i = before.size() - 1; i >= 0 && prose < REACH && i > before.size() - 10 * REACH; i--) {
            Line line = before.get(i);
            boolean entry =
                    inKey && (Key.opensWithLetters(line.rest()) || (line.rest().isEmpty() && i == before.size() - 1));
            if (!entry
                    && (line.is(Kind.START)
                            || (line.is(Kind.NUMBERED)
                                    && !line.isAfterword()
                                    && (line.count() == number + 1 || line.asks())))) {
                return line;
            }
            boolean early = i == before.size() - 1 && line.is(Kind.ANSWER) && !inKey;
            if ((entry && line.is(Kind.START, Kind.NUMBERED))
                    || (!early && (line.is(Kind.ANSWER) || line.is(Line.Setting.HIDDEN)))) {
                break;
            }
            asked = asked == null && line.asks() && line.is(Kind.PROSE, Kind.HEADING) && prose < 3 ? line : asked;
            prose += line.is(Kind.CODE) ? 0 : 1;
        }
        return asked;
    }

    private boolean isAnswered(OptionRun run) {
        for (int i = 0; i < 4; i++) {
            Line line = after.peek(run.end() + i);
            if (line == null || !(line.isAfterword() || line.isFiling())) {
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
                return OptionRun.at(after, run.end() + i)
                        .filter(next ->
                                !next.opening().looksLike(run.opening()) && (!next.isPlainList() || isAnswered(next)))
                        .filter(next -> next.opening().family() != Bullet.Family.LIST || run.isPlainList())
                        .isPresent();
            }
        }
        return false;
    }
}
