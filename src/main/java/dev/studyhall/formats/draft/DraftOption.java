package dev.studyhall.formats.draft;

import org.jspecify.annotations.Nullable;

/**
 * An option as its file gave it. A blank one is kept, so that positions in a key stay right.
 *
 * @param label the file's own letter, number or id for it, or empty
 * @param right null where the option itself has no mark
 */
public record DraftOption(
        String label, String text, @Nullable Boolean right, String why) {
    public static DraftOption of(String text) {
        return new DraftOption("", text, null, "");
    }

    public boolean isMarkedRight() {
        return Boolean.TRUE.equals(right);
    }

    public DraftOption withLabel(String newLabel) {
        return new DraftOption(newLabel, text, right, why);
    }

    public DraftOption withText(String newText) {
        return new DraftOption(label, newText, right, why);
    }

    public DraftOption marked(@Nullable Boolean isRight) {
        return new DraftOption(label, text, isRight, why);
    }

    public DraftOption withReason(String reason) {
        return new DraftOption(label, text, right, why.isBlank() ? reason : (why + "\n" + reason).strip());
    }
}
