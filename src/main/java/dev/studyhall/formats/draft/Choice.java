package dev.studyhall.formats.draft;

import org.jspecify.annotations.Nullable;

/**
 * An option as its file gave it. A blank one is kept, so that positions in a key stay right.
 *
 * @param label the file's own letter, number or id for it, or empty
 * @param right null where the option itself has no mark
 */
public record Choice(String label, String text, @Nullable Boolean right, String why) {
    public static Choice of(String text) {
        return new Choice("", text, null, "");
    }

    public boolean isMarkedRight() {
        return Boolean.TRUE.equals(right);
    }

    public Choice withLabel(String newLabel) {
        return new Choice(newLabel, text, right, why);
    }

    public Choice withText(String newText) {
        return new Choice(label, newText, right, why);
    }

    public Choice marked(@Nullable Boolean isRight) {
        return new Choice(label, text, isRight, why);
    }

    public Choice withReason(String reason) {
        return new Choice(label, text, right, why.isBlank() ? reason : (why + "\n" + reason).strip());
    }
}
