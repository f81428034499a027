package dev.studyhall.features.disputes;

import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A doubt about a question, waiting for someone who can act on it.
 *
 * @param revisionId the version that it is about
 * @param showingId the channel's showing that it was made from, if any
 * @param order the option ids as the reporter saw them, A first; empty if nobody did
 * @param reporter null when the bot raised it
 * @param proposal the author's new version, for a proposed edit
 */
public record Report(
        long questionId,
        long revisionId,
        @Nullable UUID showingId,
        List<String> order,
        @Nullable String reporter,
        Reason reason,
        @Nullable String note,
        @Nullable Question proposal) {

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
        PROPOSED,
        /** Its author has a new version, which waits for approval while the old one stays in use. */
        EDIT_PROPOSED;

        public static final List<Reason> OF_MEMBERS = List.of(WRONG_ANSWER, SEVERAL_ANSWERS, UNCLEAR, OUT_OF_DATE);

        public boolean isProposal() {
            return this == PROPOSED || this == EDIT_PROPOSED;
        }
    }

    public enum Outcome {
        CORRECTED,
        WITHDRAWN,
        KEPT,
        APPROVED,
        DECLINED,
        EDITED_FOR_AUTHOR,
        EDIT_DECLINED
    }

    /** What was done with the question, as it bears on whoever made this report. */
    public Outcome outcomeOf(Outcome done) {
        return switch (reason) {
            case PROPOSED ->
                done == Outcome.APPROVED || done == Outcome.CORRECTED ? Outcome.APPROVED : Outcome.DECLINED;
            case EDIT_PROPOSED -> done == Outcome.CORRECTED ? Outcome.EDITED_FOR_AUTHOR : Outcome.EDIT_DECLINED;
            default -> done == Outcome.APPROVED ? Outcome.KEPT : done;
        };
    }
}
