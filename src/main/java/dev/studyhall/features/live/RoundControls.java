package dev.studyhall.features.live;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.features.live.store.VoteTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.route.Origin;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The buttons of a round, other than its letters. */
public final class RoundControls {
    /** The names are on buttons. */
    public enum Control {
        /** Start, Reveal or Next: whatever the timer would do. */
        ADVANCE,
        DISCUSS,
        TWIN,
        END
    }

    private final Services services;
    private final Context context;

    public RoundControls(Services services) {
        this.services = services;
        this.context = services.context();
    }

    /** Returns the round as it stands. */
    public LiveRound join(Member member, Origin origin, UUID roundId) {
        LiveRound round = running(member, origin, roundId);
        change(round, origin, (tx, flow) -> new VoteTable(tx).join(flow.round(), List.of(member.id())));
        return round;
    }

    /** For the host, or an organiser, who then takes over. Returns whether they did. */
    public boolean use(Member member, Origin origin, LiveRound.Stage stage, Control control) {
        LiveRound round = running(member, origin, stage.roundId());
        boolean takesOver = !member.id().equals(round.host());
        if (takesOver) {
            requireOrganiser(member, round);
        }
        change(round, origin, (tx, flow) -> {
            if (control != Control.END) {
                requireOffered(flow.round(), stage, control);
            }
            if (takesOver && control != Control.END) {
                flow.setHost(member.id());
            }
            switch (control) {
                case ADVANCE -> flow.advance();
                case DISCUSS -> flow.callSecondVote();
                case TWIN -> flow.askTwin();
                case END -> flow.end(requireNonNullElse(flow.round().ending(), LiveRound.Ending.STOPPED));
            }
        });
        return takesOver && control != Control.END;
    }

    public RoundResults.Own resultOf(Member member, UUID roundId) {
        return context.database().get(tx -> new RoundResults(tx, find(tx, member, roundId), context.now()).of(member));
    }

    public Optional<LiveRound> runningIn(Group group) {
        return context.database().get(tx -> new RoundTable(tx).runningIn(group.id()));
    }

    public boolean isInLobby(Group group) {
        return runningIn(group).filter(round -> round.phase() == Phase.LOBBY).isPresent();
    }

    /** For a typed control, which works only in the phases that have its button. */
    public void useIn(Member member, Group group, Control control, Predicate<Phase> offered) {
        LiveRound round = runningIn(group)
                .orElseThrow(
                        () -> new MemberException(
                                "This channel has no live round running. `/quiz live` starts one, and `/quiz live off` stops a weekly one."));
        if (!offered.test(round.phase())) {
            throw new MemberException(
                    "The round is not at that step, so nothing was changed. Its latest message has the buttons.");
        }
        use(member, Origin.ELSEWHERE, round.stage(), control);
    }

    private void change(LiveRound seen, Origin origin, BiConsumer<Tx, RoundFlow> change) {
        context.database()
                .run(tx -> RoundFlow.run(services, tx, seen.id(), flow -> {
                    LiveRound round = requireRunning(flow.round());
                    if (round.lobbyTs() == null && origin.messageTs() != null) {
                        // Until the lobby is known to have arrived, it is the only message that can be tapped.
                        flow.arrived(round.stage(), origin.messageTs());
                    }
                    flow.tapped();
                    change.accept(tx, flow);
                }));
    }

    private LiveRound running(Member member, Origin origin, UUID roundId) {
        return context.database().get(tx -> {
            LiveRound round = find(tx, member, roundId);
            if (origin.channel() != null
                    && !origin.channel()
                            .equals(new GroupTable(tx).get(round.groupId()).channel())) {
                throw MemberException.stale();
            }
            return requireRunning(round);
        });
    }

    private static LiveRound find(Tx tx, Member member, UUID roundId) {
        return new RoundTable(tx)
                .find(roundId)
                .filter(it -> it.workspace().equals(member.workspace()))
                .orElseThrow(MemberException::stale);
    }

    private void requireOrganiser(Member member, LiveRound round) {
        Group group = context.database().get(tx -> new GroupTable(tx).get(round.groupId()));
        if (!new Organisers(services).includes(member, group)) {
            String host = round.host();
            throw new MemberException(
                    "Only {} can do that, so nothing was changed.",
                    host == null
                            ? "this channel's organisers"
                            : Phrase.of("the host, {}, and this channel's organisers", new Phrase.Mention(host)));
        }
    }

    private static void requireOffered(LiveRound round, LiveRound.Stage stage, Control control) {
        boolean offered = switch (control) {
            case DISCUSS -> round.phase() == Phase.OFFER;
            case TWIN -> round.twinOffered();
            case ADVANCE, END -> round.lobbyTs() != null;
        };
        if (!offered || !round.stage().equals(stage)) {
            throw new MemberException(
                    "The round has moved on, so nothing was changed. Its latest message has the buttons.");
        }
    }

    private static LiveRound requireRunning(LiveRound round) {
        if (round.isOver()) {
            throw new MemberException("This round is over, so nothing was changed.");
        }
        return round;
    }
}
