package dev.studyhall.platform.delivery;

import dev.studyhall.platform.slack.blocks.Card;
import java.time.Duration;
import java.util.UUID;

/** Rewrites the message of an earlier delivery to what it would say today. */
@StoredAs("Amendment")
public record Amendment(UUID deliveryId) implements MessageSpec {
    /** A message that can be amended at any age. */
    public interface Amendable extends MessageSpec.Kept {
        /** As it would read now. */
        Card write(Sending sending);
    }

    /** Longer than it takes from wording a message to knowing that it was sent. */
    private static final Duration IN_FLIGHT = Duration.ofMinutes(1);

    /** A message that is still unsent well after the change will be worded afresh, and needs no amendment. */
    @Override
    public Step step(Sending sending) {
        Delivery sent = new DeliveryTable(sending.tx()).find(deliveryId).orElseThrow();
        String messageTs = sent.messageTs();
        if (messageTs != null) {
            return new Step.Rewrite(
                    address(sending), messageTs, original(sending).write(sending));
        }
        boolean justBegun = sent.state() == Delivery.State.PENDING
                && sending.now().isBefore(sending.dueAt().plus(IN_FLIGHT));
        return justBegun || sent.state() == Delivery.State.UNCERTAIN
                ? Step.waitUntil(sending.now().plus(IN_FLIGHT))
                : Step.drop();
    }

    @Override
    public Messenger.Address address(Sending sending) {
        return original(sending).address(sending);
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.REWRITES;
    }

    @Override
    public String label() {
        return "corrected reply";
    }

    @Override
    public void inDoubt(Sending sending) {
        original(sending).inDoubt(sending);
    }

    private Amendable original(Sending sending) {
        return new DeliveryTable(sending.tx())
                .find(deliveryId)
                .flatMap(sending.services().registry()::specOf)
                .map(Amendable.class::cast)
                .orElseThrow();
    }
}
