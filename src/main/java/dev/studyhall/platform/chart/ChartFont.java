package dev.studyhall.platform.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The kinds of text on a chart. Sizes are in points of the {@link Canvas}. */
enum ChartFont {
    TITLE(Font.BOLD, 16, 0x1d1c1d),
    LABEL(Font.PLAIN, 13, 0x1d1c1d),
    FIGURE(Font.BOLD, 13, 0x1d1c1d),
    AXIS(Font.PLAIN, 12, 0x616061);

    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    /** More than any line holds, so that a huge label costs no more to fit than a long one. */
    private static final int LONGEST_LINE = 200;

    private final int style;
    private final int size;
    private final int rgb;

    ChartFont(int style, int size, int rgb) {
        this.style = style;
        this.size = size;
        this.rgb = rgb;
    }

    /** Lato is Slack's own typeface, but only a logical font borrows missing letters from other fonts. */
    Font fontFor(String text) {
        var lato = new Font("Lato", style, size);
        return lato.canDisplayUpTo(text) < 0 ? lato : new Font(Font.SANS_SERIF, style, size);
    }

    Color colour() {
        return new Color(rgb);
    }

    int lineHeight() {
        return size + 3;
    }

    double width(String text) {
        return fontFor(text).getStringBounds(text, SMOOTH).getWidth();
    }

    /** Breaks between words where it can. Text that is left over becomes an ellipsis. */
    List<String> wrap(String text, double width, int mostLines) {
        List<String> lines = new ArrayList<>();
        String rest = text.replaceAll("\\s+", " ").strip();
        while (lines.size() < mostLines - 1 && !fits(rest, width)) {
            int end = fitting(rest, "", width);
            int space = rest.lastIndexOf(' ', end);
            end = space > 0 ? space : end;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        lines.add(
                fits(rest, width)
                        ? rest
                        : rest.substring(0, fitting(rest, "…", width)).strip() + "…");
        return lines;
    }

    private boolean fits(String text, double width) {
        return text.length() <= LONGEST_LINE && width(text) <= width;
    }

    /** The length of the longest start of the text that leaves room for the ending. */
    private int fitting(String text, String ending, double width) {
        BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
        letters.setText(text);
        int end = 0;
        for (int next = letters.next();
                next != BreakIterator.DONE && fits(text.substring(0, next) + ending, width);
                next = letters.next()) {
            end = next;
        }
        return end;
    }
}
