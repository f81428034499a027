package dev.studyhall.features.live.message;

import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.RoundResults;
import dev.studyhall.features.live.slack.LobbyView;
import dev.studyhall.features.live.slack.PodiumView;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A round's one message in the channel: first the lobby, and in the end the podium. */
@StoredAs("Lobby")
public record LobbyMessage(UUID roundId) implements RoundMessage, Amendment.Amendable {
    @Override
    public Step step(Sending sending) {
        return round(sending).isOver() ? Step.drop() : sending.send(write(sending));
    }

    @Override
    public Card write(Sending sending) {
        LiveRound round = round(sending);
        RoundResults results = new RoundResults(sending.tx(), round, sending.now());
        if (round.isOver()) {
            return new PodiumView(sending.render()).of(round, results.exam(), results.podium());
        }
        ZoneId zone =
                new GroupTable(sending.tx()).get(round.groupId()).schedule().zone();
        return new LobbyView(sending.render()).of(round, results.exam(), zone);
    }

    @Override
    public @Nullable String threadTs(LiveRound round) {
        return null;
    }

    @Override
    public Optional<LiveRound.Stage> begins() {
        return Optional.of(new LiveRound.Stage(roundId, 0, Phase.LOBBY));
    }

    @Override
    public Optional<String> once() {
        return Optional.of("lobby " + roundId);
    }
}
