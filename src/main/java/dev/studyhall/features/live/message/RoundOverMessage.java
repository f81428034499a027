package dev.studyhall.features.live.message;

import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.slack.PodiumView;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** The last reply in a round's thread, for the players who are still looking there. */
@StoredAs("LiveOver")
public record RoundOverMessage(UUID roundId) implements RoundMessage {
    private static final Duration AFTER_THE_REVEAL = Duration.ofSeconds(2);

    @Override
    public Step step(Sending sending) {
        LiveRound round = round(sending);
        if (new DeliveryTable(sending.tx())
                .isOnItsWay(sending.workspace(), new RevealMessage(roundId, round.place()))) {
            return Step.waitUntil(sending.now().plus(AFTER_THE_REVEAL));
        }
        return sending.send(new PodiumView(sending.render()).over(round));
    }

    @Override
    public Messenger.ThreadCheck threadCheck() {
        return Messenger.ThreadCheck.REQUIRED;
    }

    @Override
    public Optional<String> once() {
        return Optional.of("over " + roundId);
    }
}
