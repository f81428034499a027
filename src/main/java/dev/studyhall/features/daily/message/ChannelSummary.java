package dev.studyhall.features.daily.message;

import dev.studyhall.core.group.Post;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import java.time.Duration;

/** What a channel is told of questions that have closed. It is still worth reading days later. */
public interface ChannelSummary extends ChannelMessage, Amendment.Amendable {
    /** Slack tells the app nothing when it is let back into a channel, so it has to try. */
    Duration RETRY_REFUSED = Duration.ofHours(1);

    Duration WHILE_OPEN_AGAIN = Duration.ofMinutes(15);

    /** A reply that comes well after its post closed may find the question, or its twin, open in some channel. */
    default Step sendUnlessOpenAgain(Sending sending, Post post) {
        boolean open = !post.voided()
                && new HeldKeyQuery(sending.tx(), sending.workspace()).isOpen(post.questionId(), sending.now());
        return open ? Step.waitUntil(sending.now().plus(WHILE_OPEN_AGAIN)) : sending.send(write(sending));
    }

    @Override
    default MessagePriority priority() {
        return MessagePriority.REPLIES;
    }

    /** Whatever refuses these will refuse the channel's questions too, and is reported with them. */
    @Override
    default void refused(Sending sending, Messenger.Outcome refusal) {
        if (!refusal.isLostAccess()) {
            sending.drop();
        } else if (new DeliveryTable(sending.tx())
                .move(sending.delivery(), Delivery.State.PENDING)
                .isPresent()) {
            sending.services()
                    .outbox()
                    .schedule(
                            sending.tx(), sending.delivery().id(), sending.now().plus(RETRY_REFUSED));
        }
    }
}
