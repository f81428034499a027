package dev.studyhall.features.live.message;

import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.store.LiveScoreQuery;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.MessageSpec;
import java.time.Duration;
import java.util.List;

/** Adds a round's messages, and has them rewritten. */
public record RoundOutbox(Services services, Tx tx) {
    private static final Duration LIFE = Duration.ofDays(1);

    /** Adds the message that begins a stage. */
    public void add(LiveRound round, LiveRound.Stage stage) {
        add(round, messageOf(stage), Duration.ZERO);
    }

    /** It follows its question by a second, which is Slack's pace for one channel. */
    public void addCounter(LiveRound round) {
        add(round, counterOf(round), Duration.ofSeconds(1));
    }

    /** For a round that is about to leave its phase. */
    public void closeCounter(LiveRound round) {
        if (round.phase().takesVotes()) {
            services.outbox().amend(tx, round.workspace(), counterOf(round));
        }
    }

    /** Returns false, and adds nothing, while an earlier edit has yet to get through. */
    public boolean amendCountUnlessWaiting(LiveRound round) {
        Amendment.Amendable message = round.phase() == Phase.LOBBY ? new LobbyMessage(round.id()) : counterOf(round);
        boolean free = new DeliveryTable(tx)
                .of(round.workspace(), message)
                .filter(sent -> sent.messageTs() != null && !new DeliveryTable(tx).isBeingAmended(sent))
                .isPresent();
        if (free) {
            services.outbox().amend(tx, round.workspace(), message);
        }
        return free;
    }

    public void amendLobby(LiveRound round) {
        services.outbox().amend(tx, round.workspace(), new LobbyMessage(round.id()));
    }

    /** The podium takes the lobby's place, so it cannot come twice. */
    public void addResults(LiveRound round) {
        amendLobby(round);
        if (round.place() > 0 && round.ending() != LiveRound.Ending.REFUSED) {
            add(round, new RoundOverMessage(round.id()), Duration.ofSeconds(1));
        }
        List<RoundResultNotice> notices = new LiveScoreQuery(tx)
                .scores(round).stream()
                        .map(score -> new RoundResultNotice(score.member(), round.id()))
                        .distinct()
                        .toList();
        services.outbox().tellAll(tx, round.workspace(), RoundResultNotice.class, notices);
    }

    public void setDelivered(LiveRound round, LiveRound.Stage stage, String messageTs) {
        new DeliveryTable(tx)
                .of(round.workspace(), messageOf(stage))
                .ifPresent(sent -> new DeliveryTable(tx).setDelivered(sent.id(), messageTs));
    }

    /** Whether nobody will ever know if the present stage's message arrived. */
    public boolean isInDoubt(LiveRound round) {
        return new DeliveryTable(tx)
                .of(round.workspace(), messageOf(round.stage()))
                .filter(sent -> sent.state() == Delivery.State.IN_DOUBT)
                .isPresent();
    }

    /** To the host, or else the organisers. */
    void tellRefusal(LiveRound round, String error) {
        String host = round.host();
        List<String> told =
                host == null ? new GroupTable(tx).get(round.groupId()).allOrganisers() : List.of(host);
        told.forEach(member -> add(round, new NoRoundNotice(member, error), Duration.ZERO));
    }

    private void add(LiveRound round, MessageSpec message, Duration delay) {
        services.outbox()
                .add(
                        tx,
                        round.workspace(),
                        round.groupId(),
                        message,
                        services.context().now().plus(delay),
                        LIFE);
    }

    private static MessageSpec messageOf(LiveRound.Stage stage) {
        return switch (stage.phase()) {
            case LOBBY, ENDED -> new LobbyMessage(stage.roundId());
            case VOTE, OFFER, SECOND_VOTE -> new StageMessage(stage.roundId(), stage.place(), stage.phase());
            case REVEAL -> new RevealMessage(stage.roundId(), stage.place());
        };
    }

    private static CounterMessage counterOf(LiveRound round) {
        return new CounterMessage(round.id(), round.place(), round.phase());
    }
}
