package dev.studyhall.features.live.message;

import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.slack.StageView;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.features.live.store.VoteTable;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;
import java.util.UUID;

/** How many have voted, and the deadline. It is a message of its own, so that its edits never touch the question. */
@StoredAs("LiveCounter")
public record CounterMessage(UUID roundId, int place, Phase phase) implements RoundMessage, Amendment.Amendable {
    @Override
    public Step step(Sending sending) {
        return isRunning(round(sending)) ? sending.send(write(sending)) : Step.drop();
    }

    @Override
    public Card write(Sending sending) {
        LiveRound round = round(sending);
        LiveQuestion question = new LiveQuestionTable(sending.tx()).at(roundId, place);
        StageView view = new StageView(sending.render(), round, question);
        return isRunning(round)
                ? view.counter(new GroupTable(sending.tx())
                        .get(round.groupId())
                        .schedule()
                        .zone())
                : view.closed(new VoteTable(sending.tx()).votes(question, phase).total());
    }

    @Override
    public Optional<String> once() {
        return Optional.of("counter " + roundId + " " + place + " " + phase);
    }

    private boolean isRunning(LiveRound round) {
        return round.place() == place && round.phase() == phase;
    }
}
