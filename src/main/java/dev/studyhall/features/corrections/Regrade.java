package dev.studyhall.features.corrections;

import dev.studyhall.core.answer.Verdict;
import java.util.Set;
import java.util.UUID;

/** What a correction did to one answer. */
public record Regrade(UUID showingId, long questionId, long revisionId, boolean ranked, Change change) {
    public enum Change {
        NOW_RIGHT,
        NOW_WRONG,
        /** Wrong under both keys, but the member was taught the old one. */
        STILL_WRONG,
        VOIDED;

        public static Change of(Set<String> picked, Set<String> oldKey, Set<String> newKey) {
            if (Verdict.isRight(picked, newKey)) {
                return NOW_RIGHT;
            }
            return Verdict.isRight(picked, oldKey) ? NOW_WRONG : STILL_WRONG;
        }
    }
}
