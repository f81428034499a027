package dev.studyhall.features.live.message;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.slack.StageView;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import java.util.Optional;
import java.util.UUID;

/** A question to vote on, or the offer of a second vote. It is never edited. */
@StoredAs("LiveStage")
public record StageMessage(UUID roundId, int place, Phase phase) implements RoundMessage {
    @Override
    public Step step(Sending sending) {
        LiveRound round = round(sending);
        if (!begins().equals(Optional.of(round.stage()))) {
            return Step.drop();
        }
        StageView view = new StageView(sending.render(), round, new LiveQuestionTable(sending.tx()).at(roundId, place));
        if (phase == Phase.OFFER) {
            return sending.send(view.offer());
        }
        Revision revision = new BankTable(sending.tx(), sending.workspace())
                .revision(view.question().revisionId());
        return sending.send(
                view.vote(revision.exam(), revision.asked(view.question().order())));
    }

    @Override
    public Messenger.ThreadCheck threadCheck() {
        return phase == Phase.VOTE ? Messenger.ThreadCheck.IF_POSSIBLE : Messenger.ThreadCheck.NONE;
    }

    @Override
    public Optional<LiveRound.Stage> begins() {
        return Optional.of(new LiveRound.Stage(roundId, place, phase));
    }

    @Override
    public Optional<String> once() {
        return Optional.of("stage " + roundId + " " + place + " " + phase);
    }
}
