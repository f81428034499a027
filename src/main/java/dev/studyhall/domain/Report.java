package dev.studyhall.domain;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A doubt about a question, waiting for someone who can act on it.
 *
 * @param revisionId the version that it is about
 * @param postId the channel post that it was made from, if any
 * @param order the option ids as the reporter saw them, A first; empty if nobody did
 * @param reporter null when the bot raised it
 */
public record Report(
        long questionId,
        long revisionId,
        @Nullable UUID postId,
        List<String> order,
        @Nullable String reporter,
        Reason reason,
        @Nullable String note) {

    public static final int MAX_NOTE = 500;

    public enum Reason {
        WRONG_ANSWER,
        SEVERAL_ANSWERS,
        UNCLEAR,
        OUT_OF_DATE,
        /** The group's answers point to another key. */
        OUTVOTED,
        /** The file that it came from left something in doubt, such as a picture. */
        FLAGGED_ON_IMPORT,
        /** The workspace has its own version of a built-in question whose key a release has since changed. */
        CHANGED_BY_RELEASE,
        /** A member wrote it for a bank that others own. */
        PROPOSED;

        public static final List<Reason> OF_MEMBERS = List.of(WRONG_ANSWER, SEVERAL_ANSWERS, UNCLEAR, OUT_OF_DATE);
    }

    public enum Outcome {
        CORRECTED,
        WITHDRAWN,
        KEPT,
        APPROVED,
        DECLINED
    }
}
