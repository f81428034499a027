package dev.studyhall.domain;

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
            return picked.equals(newKey) ? NOW_RIGHT : picked.equals(oldKey) ? NOW_WRONG : STILL_WRONG;
        }
    }
}
