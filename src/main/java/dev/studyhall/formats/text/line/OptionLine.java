package dev.studyhall.formats.text.line;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line read as an option.
 *
 * @param label its letter or number as written, or empty
 * @param style the punctuation after the label
 * @param sign the dash, star or plus before it, or empty
 * @param ticked what its box or its tick says; null if it has neither
 * @param text with any emphasis that covered the whole line
 */
public record OptionLine(
        Family family,
        String label,
        String style,
        String sign,
        @Nullable Boolean ticked,
        String text) {
    public enum Family {
        LETTER,
        /** "A Paris", which only its neighbours tell from a sentence. */
        BARE_LETTER,
        NUMBER,
        LIST
    }

    private static final Pattern LEAD = Pattern.compile(
            "(?:([-+•◦▪‣–]|\\*(?!\\*)|=(?=\\w[.)]))\\s*+|\\d{1,2}[.)]\\s(?=\\[[ xX]]))?(?:(\\[[xX✓✔*]]|\\([xX*]\\)|[✓✔✅☑☒]\\uFE0F?)|(\\[ ?]|\\( \\)|[☐✗✘❌]))?\\s*+");
    private static final Pattern LABEL = Pattern.compile(
            "(\\*\\*|__)?(?i:option |choice )?[(（\\[]?([A-Za-z]|\\d{1,2})(\\*\\*|__)?"
                    + "(\\\\?\\.\\)?(?![A-Za-z]\\.(?:\\s|,|$))(?!(?<=\\d\\.)\\d)|[)\\]]\\.?|:(?![\\\\/:])|[、．：）]|\\s?[-–—](?=\\s)|\\t|(?<=\\*\\*)\\s)(\\*\\*(?=\\s|$)|__(?=\\s))?\\s*+");

    public static @Nullable OptionLine of(String line) {
        // By far the commonest spelling, and far cheaper than the patterns.
        boolean commonForm = line.length() > 3
                && line.charAt(2) == ' '
                && line.charAt(3) > ' '
                && ".)".indexOf(line.charAt(1)) >= 0
                && line.charAt(0) < 128
                && Character.isLetter(line.charAt(0));
        if (commonForm) {
            return new OptionLine(
                    Family.LETTER, line.substring(0, 1), line.substring(1, 2), "", null, line.substring(3));
        }
        boolean ordinaryWord = line.length() > 2
                && Character.isLetter(line.charAt(0))
                && Character.isLetter(line.charAt(1))
                && !line.regionMatches(true, 0, "option ", 0, 7)
                && !line.regionMatches(true, 0, "choice ", 0, 7);
        if (ordinaryWord) {
            return null;
        }
        Matcher lead = LEAD.matcher(line);
        int from = !Character.isLetter(line.charAt(0)) && lead.lookingAt() ? lead.end() : 0;
        String sign = from == 0 ? "" : requireNonNullElse(lead.group(1), "");
        boolean boxed = from > 0 && (lead.group(2) != null || lead.group(3) != null);
        Boolean ticked = boxed ? Boolean.valueOf(lead.group(2) != null) : null;
        Matcher label = LABEL.matcher(line).region(from, line.length());
        boolean labelled = label.lookingAt();
        boolean numeric = labelled && Character.isDigit(label.group(2).charAt(0));
        if (labelled && !(numeric && from > 0 && line.charAt(from - 1) == ' ')) {
            boolean open = label.group(1) != null && label.group(3) == null && label.group(5) == null;
            String text = (open ? "**" : "") + line.substring(label.end());
            return new OptionLine(
                    numeric ? Family.NUMBER : Family.LETTER,
                    label.group(2),
                    label.group(4).strip(),
                    sign,
                    ticked,
                    text);
        }
        if (ticked != null || (!sign.isEmpty() && (line.charAt(from - 1) <= ' ' || sign.equals("•")))) {
            return new OptionLine(Family.LIST, "", "", sign, ticked, line.substring(from));
        }
        boolean bare = line.charAt(0) >= 'A' && line.charAt(0) <= 'Z' && (line.length() == 1 || line.charAt(1) == ' ');
        return bare
                ? new OptionLine(
                        Family.BARE_LETTER,
                        line.substring(0, 1),
                        "",
                        "",
                        null,
                        line.substring(1).strip())
                : null;
    }

    /** From 0; meaningless in a plain list. */
    public int place() {
        return switch (family) {
            case LETTER, BARE_LETTER -> Character.toLowerCase(label.charAt(0)) - 'a';
            case NUMBER -> Integer.parseInt(label) - 1;
            case LIST -> 0;
        };
    }

    public boolean isLettered() {
        return family == Family.LETTER || family == Family.BARE_LETTER;
    }

    public boolean looksLike(OptionLine other) {
        return family == other.family
                && (family != Family.LETTER
                        || Character.isUpperCase(label.charAt(0)) == Character.isUpperCase(other.label.charAt(0)));
    }
}
