package dev.studyhall.formats.draft;

import dev.studyhall.platform.text.Words;
import java.util.List;

/**
 * One statement of which options are right. Every statement that a file makes about a question has to agree.
 *
 * @param parts one value, or the items of a list
 */
public record StatedKey(List<String> parts, Form form) {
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
        return "\"" + Words.echo(String.join(", ", parts).replace('\n', ' ')) + "\"";
    }
}
