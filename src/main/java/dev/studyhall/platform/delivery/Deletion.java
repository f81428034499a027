package dev.studyhall.platform.delivery;

import java.time.Instant;
import java.util.List;

/**
 * Deletes the bot's direct messages to a member who was erased. Its delivery is itself deleted once it is over.
 *
 * @param messageTs those of the messages that were on record, and are still to be deleted
 * @param until later messages stay
 */
@StoredAs("Deletion")
public record Deletion(String member, List<String> messageTs, Instant until) implements MessageSpec {
    @Override
    public Step step(Sending sending) {
        return attempt -> attempt.delete(this);
    }

    @Override
    public Step expired(Sending sending) {
        return step(sending);
    }

    @Override
    public Messenger.Address address(Sending sending) {
        return new Messenger.Address(sending.workspace(), member, true, null);
    }
}
