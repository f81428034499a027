package dev.studyhall.features.live.message;

import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.RoundFlow;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A message of a round: its lobby, or a reply in the lobby's thread. */
interface RoundMessage extends MessageSpec {
    UUID roundId();

    default LiveRound round(Sending sending) {
        return new RoundTable(sending.tx()).find(roundId()).orElseThrow();
    }

    /** The stage that begins when it arrives, if any. */
    default Optional<LiveRound.Stage> begins() {
        return Optional.empty();
    }

    /** Slack allows few of these checks, so a message that comes just after another makes none. */
    default Messenger.ThreadCheck threadCheck() {
        return Messenger.ThreadCheck.NONE;
    }

    @Override
    default Messenger.Address address(Sending sending) {
        LiveRound round = round(sending);
        String channel = new GroupTable(sending.tx()).get(round.groupId()).channel();
        return new Messenger.Address(sending.workspace(), channel, false, threadTs(round), threadCheck());
    }

    default @Nullable String threadTs(LiveRound round) {
        return round.lobbyTs();
    }

    @Override
    default MessagePriority priority() {
        return MessagePriority.LIVE;
    }

    @Override
    default String label() {
        return "message of a live round";
    }

    /** The round is locked before its delivery, as it is for a tap. */
    @Override
    default void arrived(Sending sending, String messageTs) {
        begins().ifPresentOrElse(
                        stage -> RoundFlow.run(
                                sending.services(), sending.tx(), roundId(), flow -> flow.arrived(stage, messageTs)),
                        () -> MessageSpec.super.arrived(sending, messageTs));
    }

    /** A round cannot go on without one of its stages. */
    @Override
    default void refused(Sending sending, Messenger.Outcome refusal) {
        LiveRound round = round(sending);
        if (begins().isPresent() && !round.isOver()) {
            RoundFlow.run(sending.services(), sending.tx(), roundId(), flow -> flow.end(LiveRound.Ending.REFUSED));
            new RoundOutbox(sending.services(), sending.tx()).tellRefusal(round, refusal.error());
        }
        sending.drop();
    }
}
