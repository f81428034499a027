package dev.studyhall.features.cohort;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A member's place in a plan's cohort. */
public record Membership(
        String member,
        State state,
        @Nullable LocalDate joinedOn,
        @Nullable String invitedBy) {
    /** The names are stored. */
    public enum State {
        INVITED,
        /** Organisers only count them. */
        FOLLOWING,
        SHARING,
        LEFT;

        public boolean hasJoined() {
            return this == FOLLOWING || this == SHARING;
        }
    }
}
