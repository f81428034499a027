package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.Html;
import dev.studyhall.formats.draft.Limits;
import dev.studyhall.formats.text.Line.Kind;
import dev.studyhall.formats.text.Line.Style;
import java.util.regex.Pattern;

/** Joins lines into CommonMark again. */
final class Prose {
    /** Only a tag that has its line to itself is a picture. In a sentence it is being asked about. */
    private static final Pattern PICTURE =
            Pattern.compile("(?i)(?:<(?:p|div|a|center)\\b[^<>]*+>\\s?){0,2}<img\\s[^<>]*+>(?:\\s?</\\w{1,6}>){0,2}");

    private final StringBuilder text = new StringBuilder();

    Prose add(int gap, String line) {
        if (!line.isBlank() && text.length() < Limits.BYTES / 4) {
            text.append(text.isEmpty() ? "" : "\n".repeat(1 + gap)).append(line);
        }
        return this;
    }

    Prose add(Line line) {
        if (line.is(Kind.CODE)) {
            return add(line.gap(), line.raw());
        }
        int gap = Math.min(line.gap(), 1);
        if (line.text().startsWith("<")
                && line.text().length() < Limits.VALUE
                && PICTURE.matcher(line.text()).matches()) {
            return add(gap, Html.toMarkdown(line.text()));
        }
        // Indentation is kept where it cannot start a code block by accident: within a paragraph.
        boolean indented = gap == 0 && !text.isEmpty() && !line.is(Style.QUOTED) && !line.is(Style.HIDDEN);
        return add(gap, indented ? " ".repeat(Math.min(line.indent(), 40)) + line.text() : line.text());
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
