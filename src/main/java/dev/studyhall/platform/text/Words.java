package dev.studyhall.platform.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Splits typed text into words and finds the nearest match for a typo. */
public final class Words {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
    private static final int ECHO_LENGTH = 60;

    private Words() {}

    /** Lower case, without the quotes and backticks that come along when a command is copied. */
    public static List<String> of(String text) {
        String bare = text.toLowerCase(Locale.ROOT).replaceAll("[`\"“”]", " ").replaceAll("[–—−]", "-");
        return SPACE.splitAsStream(bare).filter(word -> !word.isEmpty()).toList();
    }

    /** The runs of letters and digits, in lower case, for comparing prose. */
    public static List<String> inProse(String text) {
        return of(text.replaceAll("[^\\p{L}\\p{N}]+", " "));
    }

    /** Only the letters and digits, so that "MLS-C01" and "mlsc01" are one. */
    public static String squeezed(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** Typed text, short enough to quote back. */
    public static String echo(String text) {
        return shortened(text, ECHO_LENGTH);
    }

    public static String shortened(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 1)).stripTrailing() + "…";
    }

    /** PostgreSQL cannot store this one character, so all that members type comes through here. */
    public static String withoutNul(String typed) {
        return typed.replace("\0", "");
    }

    /**
     * The known word that a typo most likely meant: within one slip, or two in a longer word. A number or a very short
     * word is one slip from too many others, so it gets no guess.
     */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String word = squeezed(typed);
        int allowed = word.length() < 3 || word.matches("\\d+") ? 0 : word.length() > 5 ? 2 : 1;
        return known.stream()
                .filter(it -> !word.isEmpty() && distance(word, squeezed(it)) <= allowed)
                .min(Comparator.comparingInt((String it) -> distance(word, squeezed(it)))
                        .thenComparingInt(String::length)
                        .thenComparing(Comparator.naturalOrder()));
    }

    /**
     * Whether they are the same but for a letter that is missing, extra or swapped, after the first. A replaced letter
     * does not count, since that so often makes another real word: "not" and "now", Bolton and Boston.
     */
    public static boolean isSlipOf(String typed, String known) {
        String word = squeezed(typed);
        String other = squeezed(known);
        boolean sameLetters = Arrays.equals(
                word.chars().sorted().toArray(), other.chars().sorted().toArray());
        return word.regionMatches(0, other, 0, 1)
                && distance(word, other) <= 1
                && (sameLetters || word.length() != other.length());
    }

    /** Edits between two words, counting a swap of neighbours as one. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
