package dev.studyhall.formats.draft;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jsoup.parser.Parser;

/** Compares a key with an option's text. */
public final class TextMatcher {
    private TextMatcher() {}

    /** The options that the text is: exactly, or failing that apart from letter case, quotes, emphasis and a full stop. */
    static List<Integer> find(String text, List<DraftOption> choices) {
        List<Integer> exact = matching(text, choices, String::strip);
        return exact.isEmpty() ? matching(text, choices, TextMatcher::loose) : exact;
    }

    private static List<Integer> matching(String text, List<DraftOption> choices, UnaryOperator<String> form) {
        String wanted = form.apply(text);
        List<Integer> found = new ArrayList<>(1);
        for (int i = 0; i < choices.size() && !wanted.isEmpty(); i++) {
            String option = choices.get(i).text();
            // Most keys are a letter, which a long option cannot be.
            if (option.length() <= 4 * text.length() + 12 && form.apply(option).equals(wanted)) {
                found.add(i);
            }
        }
        return found;
    }

    /** A Mac may save "é" as two characters. */
    static String composed(String text) {
        return text.chars().allMatch(it -> it < 0x300) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    static String loose(String text) {
        String plain = oneLine(text.indexOf('&') < 0 ? composed(text) : Parser.unescapeEntities(text, false))
                .toLowerCase(Locale.ROOT)
                .replace("**", "")
                .replace("`", "")
                .replace('‘', '\'')
                .replace('’', '\'')
                .replace('“', '"')
                .replace('”', '"')
                .replace('–', '-')
                .replace('—', '-');
        plain = plain.length() > 2 && plain.startsWith("\"") && plain.endsWith("\"")
                ? plain.substring(1, plain.length() - 1)
                : plain;
        return plain.length() > 1 && plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain;
    }

    public static String oneLine(String text) {
        StringBuilder line = new StringBuilder(text.length());
        boolean spaced = true;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            boolean space = next <= ' ' || next == '\u00a0';
            if (!space || !spaced) {
                line.append(space ? ' ' : next);
            }
            spaced = space;
        }
        return line.toString().stripTrailing();
    }
}
