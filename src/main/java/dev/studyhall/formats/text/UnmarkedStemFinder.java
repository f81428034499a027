package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.OptionLine;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds where a stem begins when nothing announces it: after whatever still belongs to the question before. */
final class UnmarkedStemFinder {
    private static final Pattern EXPLAINING = Pattern.compile(
            "(?i)\\W{0,3}(?:because\\b|this is (?:because|the|why|correct)|(?:options?|choices?|answers?) \\(?[a-y]\\b|the (?:correct|right|other|remaining) (?:answer|option|choice)|(?:see|note|tip|hint)\\b[: ]|https?://|\\[[^\\[\\]]{1,200}]\\(\\S*+$)");
    private static final int MAX_TITLE_LENGTH = 60;

    private UnmarkedStemFinder() {}

    /** {@code previous} are the options of the question that the first lines may still belong to. */
    static int in(List<TextLine> lines, List<DraftOption> previous) {
        int end = lines.size();
        while (end > 0 && (lines.get(end - 1).is(Kind.OPTIONS_TITLE) || isEarlyAnswer(lines, end - 1))) {
            end--;
        }
        int from = end;
        while (from > 0 && !endsQuestion(lines.get(from - 1))) {
            from--;
        }
        if (from == end) {
            boolean endsInLabel = end > 1
                    && lines.get(end - 1).is(Kind.LABEL)
                    && lines.get(end - 1).gap() == 0;
            return endsInLabel && lines.get(end - 2).is(Kind.PROSE) ? end - 2 : lines.size();
        }
        TextLine before = from == 0 ? null : lines.get(from - 1);
        if (before != null && !before.is(Kind.RULE)) {
            boolean awaited =
                    before.is(Kind.LABEL, Kind.ANSWER) && before.rest().isEmpty();
            int next = nextParagraph(lines, from, end);
            if (next < end && (awaited || lines.get(from).gap() == 0)) {
                from = next;
            } else if (awaited && from + 1 < end) {
                from++;
            }
        }
        for (int next = nextParagraph(lines, from, end); next < end; next = nextParagraph(lines, from, end)) {
            TextLine line = lines.get(from);
            boolean title = next == from + 1
                    && line.is(Kind.PROSE)
                    && line.text().length() < MAX_TITLE_LENGTH
                    && line.text().matches(".*[\\p{L}\\p{N})*]")
                    && !lines.get(next).is(Kind.CODE);
            boolean apart = before != null
                    && line.gap() < 2
                    && lines.subList(next, Math.min(end, next + 40)).stream()
                            .anyMatch(it -> it.gap() > 1 && !it.is(Kind.CODE));
            boolean beforeStem = previous.isEmpty() ? title : explains(line, previous);
            if (!apart && !beforeStem) {
                break;
            }
            from = next;
        }
        return from;
    }

    /** Whether a stem opens with a statement that ends its line, and has more prose after it. */
    static boolean hasPreamble(List<TextLine> stem) {
        return preamble(stem) > 0;
    }

    private static int preamble(List<TextLine> stem) {
        for (int i = 1;
                i < stem.size()
                        && stem.get(i - 1).is(Kind.PROSE)
                        && !stem.get(i - 1).isQuestion();
                i++) {
            if (stem.get(i).is(Kind.PROSE)
                    && (stem.get(i).gap() > 0 || stem.get(i - 1).text().endsWith("."))) {
                return i;
            }
        }
        return 0;
    }

    /**
     * Whether the opening of a stem, which is the end of {@code lines}, could as well explain the question before.
     * {@code usual} says that the file's first stem has such an opening too.
     */
    static boolean isDoubtful(List<TextLine> lines, List<TextLine> stem, List<DraftOption> previous, boolean usual) {
        int preamble = preamble(stem);
        int start = lines.size() - stem.size();
        if (preamble == 0 || start <= 0) {
            return false;
        }
        TextLine above = lines.get(start - 1);
        if (above.is(Kind.RULE) || above.is(TextLine.Style.HIDDEN)) {
            return false;
        }
        boolean ownParagraph = stem.get(0).gap() > stem.get(preamble).gap();
        String opening = stem.get(0).text().toLowerCase(Locale.ROOT);
        return !ownParagraph
                && (!usual
                        || previous.stream()
                                .map(option -> option.text().toLowerCase(Locale.ROOT))
                                .anyMatch(option -> option.length() > 3 && opening.contains(option)));
    }

    private static boolean isEarlyAnswer(List<TextLine> lines, int index) {
        TextLine line = lines.get(index);
        return index > 0 && line.is(Kind.ANSWER) && (line.rest().isEmpty() || line.label() == LineLabel.CARET);
    }

    private static boolean endsQuestion(TextLine line) {
        OptionLine bullet = line.bullet();
        return line.followsOptions()
                || line.is(Kind.RULE)
                || (!line.is(Kind.CODE) && OptionReason.opens(line.text()))
                || (bullet != null
                        && bullet.family() == OptionLine.Family.LETTER
                        && OptionReason.verdict(bullet.text()).isPresent());
    }

    private static boolean explains(TextLine line, List<DraftOption> previous) {
        String text = line.text().toLowerCase(Locale.ROOT);
        return line.is(Kind.OPTION)
                || (line.isMetadata() && line.gap() == 0)
                || EXPLAINING.matcher(text).lookingAt()
                || (line.is(Kind.PROSE)
                        && !line.isQuestion()
                        && previous.stream()
                                .map(DraftOption::text)
                                .anyMatch(option ->
                                        option.length() > 3 && text.startsWith(option.toLowerCase(Locale.ROOT))));
    }

    private static int nextParagraph(List<TextLine> lines, int from, int end) {
        int next = from + 1;
        while (next < end
                && (lines.get(next).gap() == 0 || lines.get(next).is(Kind.CODE, Kind.OPTION, Kind.NUMBERED))) {
            next++;
        }
        return next;
    }
}
