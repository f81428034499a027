package dev.studyhall.formats.text.line;

import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.markup.HtmlToMarkdown;
import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.formats.text.line.TextLine.Style;
import java.util.regex.Pattern;

/** Joins lines into CommonMark again. */
public final class MarkdownBuilder {
    /** Only a tag that has its line to itself is a picture. In a sentence it is being asked about. */
    private static final Pattern PICTURE =
            Pattern.compile("(?i)(?:<(?:p|div|a|center)\\b[^<>]*+>\\s?){0,2}<img\\s[^<>]*+>(?:\\s?</\\w{1,6}>){0,2}");

    private final StringBuilder text = new StringBuilder();

    public MarkdownBuilder add(int gap, String line) {
        if (!line.isBlank() && text.length() < FileLimits.BYTES / 4) {
            text.append(text.isEmpty() ? "" : "\n".repeat(1 + gap)).append(line);
        }
        return this;
    }

    public MarkdownBuilder add(TextLine line) {
        if (line.is(Kind.CODE)) {
            return add(line.gap(), line.raw());
        }
        int gap = Math.min(line.gap(), 1);
        if (line.text().startsWith("<")
                && line.text().length() < FileLimits.VALUE
                && PICTURE.matcher(line.text()).matches()) {
            return add(gap, HtmlToMarkdown.toMarkdown(line.text()));
        }
        // Indentation is kept where it cannot start a code block by accident: within a paragraph.
        boolean indented = gap == 0 && !text.isEmpty() && !line.is(Style.QUOTED) && !line.is(Style.HIDDEN);
        return add(gap, indented ? " ".repeat(Math.min(line.indent(), 40)) + line.text() : line.text());
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
