package dev.studyhall.domain;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A question as it was shown, with the key and reasons that hold for it today in one workspace.
 *
 * @param writer the member who wrote it in the form
 * @param owners those of its bank
 */
public record Revision(
        Exam exam,
        Question question,
        Standing standing,
        @Nullable String writer,
        Set<String> owners) {
    /** How it compares with the bank's present version. */
    public enum Standing {
        CURRENT,
        /** It asks the same, and its key has been corrected. */
        REKEYED,
        /** The wording has changed, and the same options are right. */
        REWORDED,
        /** It was withdrawn, or both its wording and its key have changed, so this key cannot be trusted. */
        RETRACTED
    }

    /** Admins may too, but only Slack knows who they are. */
    public boolean isEditableBy(String member) {
        return member.equals(writer) || owners.contains(member);
    }
}
