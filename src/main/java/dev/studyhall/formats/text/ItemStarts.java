package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.formats.text.line.TextLine.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds where items start in the lines between one question's options and the next's. */
final class ItemStarts {
    private final List<TextLine> lines;
    private final boolean inKey;
    private final List<Integer> starts = new ArrayList<>();
    private int expected;
    private int lastListNumber = -1;
    private boolean listHasNoGaps;

    /** The line that opened an item whose answer has not come yet. */
    private @Nullable TextLine open;

    private ItemStarts(List<TextLine> lines, int previous, boolean inKey) {
        this.lines = lines;
        this.inKey = inKey;
        expected = previous + 1;
    }

    /** {@code previous} is the number of the question before these lines, or 0; {@code optionsFollow} says that options follow them. */
    static List<Integer> in(List<TextLine> lines, int previous, boolean inKey, boolean optionsFollow) {
        ItemStarts found = new ItemStarts(lines, previous, inKey);
        IntStream.range(0, lines.size()).forEach(found::line);
        if (optionsFollow && found.starts.isEmpty() && previous > 0) {
            // The next question's number can happen to continue a list in the explanation.
            IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).is(Kind.NUMBERED)
                            && lines.get(i).count() == previous + 1
                            && !lines.get(i).is(Style.HIDDEN))
                    .filter(i -> lines.subList(i, lines.size()).stream().noneMatch(TextLine::followsOptions))
                    .max()
                    .ifPresent(found.starts::add);
        }
        return found.starts;
    }

    private void line(int index) {
        TextLine line = lines.get(index);
        switch (line.kind()) {
            case START -> {
                if (open == null
                        || line.count() > 0
                        || (open.count() == 0 && !open.rest().isEmpty() && open.is(Kind.START))) {
                    start(index);
                }
            }
            case HEADING -> {
                if (!line.is(Style.HIDDEN) && (open == null || !open.is(Kind.START) || inKey)) {
                    start(index);
                }
            }
            case NUMBERED -> {
                if (isQuestionNumber(index)) {
                    start(index);
                }
            }
            case ANSWER -> {
                if (open == null
                        && !inKey
                        && line.label().requiresKey()
                        && !line.rest().isEmpty()) {
                    startWithoutOptions(index);
                }
                open = null;
                lastListNumber = -1;
            }
            case RULE -> open = null;
            default -> {}
        }
    }

    private void start(int index) {
        int from = index;
        int earliest = starts.isEmpty() ? 0 : starts.get(starts.size() - 1) + 1;
        while (from > earliest
                && lines.get(from).gap() == 0
                && lines.get(from - 1).isMetadata()) {
            from--;
        }
        starts.add(lines.get(from).gap() > 0 || from == 0 ? from : index);
        open = lines.get(index);
        expected = open.count() > 0 ? open.count() + 1 : expected;
        lastListNumber = -1;
    }

    private boolean isQuestionNumber(int index) {
        TextLine line = lines.get(index);
        if (inKey && StatedKey.opensWithLetters(line.rest())) {
            return true;
        }
        if (line.is(Style.HIDDEN) && !inKey) {
            return false;
        }
        boolean nextInList = lastListNumber >= 0 && line.count() == lastListNumber + 1;
        boolean setApart = line.isQuestion() || (listHasNoGaps && line.gap() > 0);
        if (nextInList && !(line.count() == expected && setApart)) {
            lastListNumber++;
            return false;
        }
        if (opensList(index)) {
            lastListNumber = line.count();
            return false;
        }
        if (open == null || open.is(Kind.HEADING) || (inKey && open.is(Kind.NUMBERED))) {
            return true;
        }
        boolean underSection = index > 0
                && lines.get(index - 1).number() == open.number()
                && open.is(Style.HEADING)
                && !open.isQuestion()
                && open.label() == LineLabel.NUMBER;
        return underSection
                || (open.is(Kind.NUMBERED) && (line.count() == expected || (line.count() == 1 && line.isQuestion())));
    }

    private boolean opensList(int index) {
        TextLine line = lines.get(index);
        TextLine next = lines.subList(index + 1, Math.min(lines.size(), index + 8)).stream()
                .filter(it -> it.is(Kind.NUMBERED, Kind.ANSWER, Kind.START))
                .findFirst()
                .orElse(null);
        if (next == null || !next.is(Kind.NUMBERED) || next.count() != line.count() + 1 || line.isQuestion()) {
            return false;
        }
        listHasNoGaps = next.gap() == 0;
        boolean introduced = index > 0 && lines.get(index - 1).endsWithColon();
        return inKey
                ? line.count() == 1 && open != null && !open.is(Kind.HEADING)
                : introduced || line.count() != expected || (listHasNoGaps && line.count() == 1 && !next.isQuestion());
    }

    /** An answer line under a question of its own must not become the key of the one before. */
    private void startWithoutOptions(int index) {
        int earliest = starts.isEmpty() ? 0 : starts.get(starts.size() - 1) + 1;
        int from = index;
        int asked = -1;
        boolean hasOptions = false;
        while (from > earliest
                && lines.get(from - 1).is(Kind.PROSE, Kind.OPTION, Kind.CODE, Kind.OPTIONS_TITLE)
                && !lines.get(from - 1).is(Style.HIDDEN)) {
            from--;
            asked = asked < 0 && lines.get(from).isQuestion() ? from : asked;
            hasOptions |= lines.get(from).is(Kind.OPTION)
                    && !OptionReason.opens(lines.get(from).text());
        }
        int paragraph = asked < 0 ? index - 1 : asked;
        while (paragraph > from
                && (lines.get(paragraph).gap() == 0 || !lines.get(paragraph).is(Kind.PROSE))) {
            paragraph--;
        }
        if (from == index || !lines.get(paragraph).is(Kind.PROSE)) {
            return;
        }
        boolean explained = paragraph == from
                && from > 0
                && lines.get(from - 1).is(Kind.LABEL)
                && (lines.get(from - 1).rest().isEmpty() || lines.get(from).gap() == 0);
        if (!explained
                && (asked >= 0
                        || hasOptions
                        || !StatedKey.opensWithLetters(lines.get(index).rest()))) {
            starts.add(paragraph);
        }
    }
}
