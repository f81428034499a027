package dev.studyhall.features.daily.message;

import dev.studyhall.features.daily.slack.NoticeView;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;
import java.util.UUID;

/** Asks an organiser whether to send another delivery again. */
@StoredAs("DoubtNotice")
public record DoubtNotice(String recipient, UUID deliveryId) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return new DeliveryTable(sending.tx())
                .find(deliveryId)
                .filter(doubted -> doubted.state() == Delivery.State.IN_DOUBT)
                .map(doubted -> Unconfirmed.of(doubted, sending.services().registry()))
                .map(doubted -> new NoticeView(sending.render())
                        .unconfirmed(ChannelMessage.group(sending).channel(), doubted));
    }
}
