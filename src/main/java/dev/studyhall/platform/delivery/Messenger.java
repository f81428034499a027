package dev.studyhall.platform.delivery;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Sends to Slack and reads back from it. Never called inside a transaction. */
public interface Messenger {
    /** The refusal of a reply to a message that is gone. */
    String PARENT_DELETED = "thread_not_found";

    /**
     * Where a message goes.
     *
     * @param conversation a channel's id, or a member's for a direct message
     */
    record Address(
            String workspace,
            String conversation,
            boolean direct,
            @Nullable String threadTs,
            ThreadCheck check) {
        public Address(String workspace, String conversation, boolean direct, @Nullable String threadTs) {
            this(workspace, conversation, direct, threadTs, ThreadCheck.REQUIRED);
        }
    }

    /** Whether a reply first makes sure that its thread has not been deleted. */
    enum ThreadCheck {
        REQUIRED,
        /** For a reply that cannot wait until Slack has time for the check. */
        IF_POSSIBLE,
        NONE
    }

    enum Kind {
        ARRIVED,
        /** Certainly not in Slack: it was never sent, or the whole history since does not have it. */
        ABSENT,
        /** Slack could not tell us this time. */
        UNKNOWN,
        /** Slack will not do it until somebody changes something. */
        REFUSED
    }

    /** Only an arrival has a {@code messageTs}, and only a refusal an {@code error}. */
    record Outcome(Kind kind, String messageTs, String error, Duration retryAfter) {
        public static Outcome arrived(String messageTs) {
            return new Outcome(Kind.ARRIVED, messageTs, "", Duration.ZERO);
        }

        public static Outcome absent(Duration retryAfter) {
            return new Outcome(Kind.ABSENT, "", "", retryAfter);
        }

        public static Outcome unknown(Duration retryAfter) {
            return new Outcome(Kind.UNKNOWN, "", "", retryAfter);
        }

        public static Outcome refused(String error) {
            return new Outcome(Kind.REFUSED, "", error, Duration.ZERO);
        }

        /** Whether the bot may not post in the channel at all. */
        public boolean isLostAccess() {
            return Set.of("not_in_channel", "channel_not_found", "is_archived").contains(error)
                    || error.startsWith("restricted_action");
        }
    }

    /** Makes one attempt, and marks the message with the id. */
    Outcome send(Address to, UUID id, Card card);

    /** Replaces what a message says. An attempt that may have failed counts as absent, never as unknown. */
    Outcome rewrite(Address in, String messageTs, Card card);

    /** A deletion that Slack interrupted, with the known messages that are left. */
    record Unfinished(List<String> messageTs, Duration retryAfter) {}

    /** Deletes the bot's direct messages to a member: these, and all up to a time that the history shows. */
    Optional<Unfinished> deleteDirect(Member member, List<String> messageTs, Instant until);

    /** Makes one attempt to upload a chart, and returns whether that worked. */
    boolean upload(Address to, Chart chart);

    /** Looks for the message with that id among those sent since then. */
    Outcome find(Address in, UUID id, Instant since);
}
