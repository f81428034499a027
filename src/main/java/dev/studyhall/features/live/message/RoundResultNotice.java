package dev.studyhall.features.live.message;

import dev.studyhall.features.live.RoundResults;
import dev.studyhall.features.live.slack.PodiumView;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;
import java.util.UUID;

/** A player's own score and misses. */
@StoredAs("LiveResult")
public record RoundResultNotice(String recipient, UUID roundId) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return new RoundTable(sending.tx())
                .find(roundId)
                .map(round -> new RoundResults(sending.tx(), round, sending.now()).of(sending.recipient()))
                .filter(own -> own.row().isPresent())
                .map(new PodiumView(sending.render())::own);
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.BULK;
    }
}
