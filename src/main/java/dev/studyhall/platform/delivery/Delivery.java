package dev.studyhall.platform.delivery;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One message that must reach Slack exactly once.
 *
 * @param groupId the channel that it is for or about, if any
 * @param subject the JSON of its {@link MessageSpec}
 * @param attempts how often it has been taken up; also guards against two workers taking it at once
 * @param attemptedAt when it was last handed to Slack, or for a closing reply that has yet to be, put off for its turn
 * @param messageTs Slack's id for the message, once it has arrived
 */
public record Delivery(
        UUID id,
        String workspace,
        @Nullable Long groupId,
        String kind,
        String subject,
        State state,
        int attempts,
        @Nullable Instant attemptedAt,
        @Nullable String messageTs,
        Instant expiresAt) {

    public enum State {
        /** Certainly not in Slack yet. */
        PENDING,
        /** Handed to Slack with no reply so far: it may or may not be there. */
        UNCERTAIN,
        /** Uncertain, and the history cannot be read, so only a person can tell. */
        IN_DOUBT,
        DELIVERED,
        /** Refused by Slack, or no longer wanted. */
        DROPPED
    }

    /** For a message that always has a channel. */
    public long group() {
        return requireNonNull(groupId);
    }
}
