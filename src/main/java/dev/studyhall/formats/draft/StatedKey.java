package dev.studyhall.formats.draft;

import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.platform.text.Words;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One statement of which options are right. Every statement that a file makes about a question has to agree.
 *
 * @param parts one value, or the items of a list
 * @param line 0 for that of its question
 */
public record StatedKey(List<String> parts, Form form, int line) {
    private static final Pattern WRAPPED =
            Pattern.compile("\\b[A-Ya-y](?:\\s?(?:@AND)\\n|\\n(?:@AND)\\s?)[A-Ya-y](?![\\w'’])"
                            .replace("@AND", "[,&]|\\b" + Vocabulary.of("text.and") + "\\b")
                    + "|\\n" + Vocabulary.of("text.or") + " \\(?[A-Y]\\W{0,3}$");

    /** What the layout says of how the key is written. */
    public enum Form {
        /** Letters, numbers, flags or the option's text. */
        ANY,
        /** The label that the option visibly has, before anything else. */
        LABEL,
        /** A place in the list, which need not be the number in a column's name. */
        INDEX,
        /** A place from 1, as a vendor's template has it. */
        FROM_ONE,
        TEXT
    }

    public StatedKey(List<String> parts, Form form) {
        this(parts, form, 0);
    }

    public static StatedKey of(String value, Form form) {
        return new StatedKey(List.of(value), form);
    }

    /** Whether the text opens with option letters, as "B", "(a), (c)" and "B. Paris" do. */
    public static boolean opensWithLetters(String text) {
        return KeyLetters.leading(text).isPresent();
    }

    /** Whether two texts differ only in the way they were typed or saved. */
    public static boolean sameText(String one, String other) {
        return TextMatcher.loose(one).equals(TextMatcher.loose(other));
    }

    String quoted() {
        return "\"" + quote() + "\"";
    }

    String quote() {
        return Words.echo(String.join(", ", parts).replace('\n', ' '));
    }

    /** Whether an answer goes on in the next line, as "A" does in "and C". */
    public static boolean isWrapped(String answer, String next) {
        return WRAPPED.matcher(answer.substring(Math.max(0, answer.length() - 12)) + "\n"
                        + next.substring(0, Math.min(next.length(), 16)))
                .find();
    }
}
