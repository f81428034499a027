package dev.studyhall.features.live;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.features.daily.message.ChannelOutbox;
import dev.studyhall.features.live.message.NoRoundNotice;
import dev.studyhall.features.live.store.LiveScheduleTable;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.time.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A channel's weekly round. Its lobby is posted early, as the notice. */
public final class WeeklyRounds implements Upkeep.Daily {
    static final String TASK = "WEEKLY_ROUND";

    public static final Duration NOTICE = Duration.ofMinutes(30);

    /** After this, the meeting has gone on without it. */
    static final Duration LATEST = Duration.ofMinutes(15);

    private static final Duration WHILE_ANOTHER_RUNS = Duration.ofMinutes(1);

    private final Services services;
    private final Context context;
    private final Organisers organisers;
    private final Lobbies lobbies;

    public WeeklyRounds(Services services) {
        this.services = services;
        this.context = services.context();
        this.organisers = new Organisers(services);
        this.lobbies = new Lobbies(services);
    }

    /** Returns when the next round starts. */
    public Instant set(Member member, Group group, Schedule schedule, LiveChoice choice) {
        organisers.check(member, group);
        if (group.state() == Group.State.STOPPED) {
            throw new MemberException(
                    "This channel is stopped, so it gets no weekly round. Type `/quiz setup` to start it again.");
        }
        return context.database().get(tx -> {
            lock(tx, group.workspace(), group.id());
            lobbies.fitted(tx, group, choice.with(false, choice.size()), true);
            // A lobby that is already waiting is not posted again for the same time.
            Instant from = new RoundTable(tx)
                    .runningIn(group.id())
                    .map(LiveRound::startsAt)
                    .filter(context.now()::isBefore)
                    .orElse(context.now());
            LiveScheduleTable.Weekly weekly = new LiveScheduleTable.Weekly(schedule, choice, from);
            new LiveScheduleTable(tx).set(group, weekly);
            return planNext(tx, group, weekly);
        });
    }

    /** Returns whether the channel had one. */
    public boolean stop(Member member, String channel) {
        Group group = organisers.require(member, channel);
        return context.database().get(tx -> {
            new GroupTable(tx).lock(group.id());
            return new LiveScheduleTable(tx).delete(group);
        });
    }

    public Optional<LiveScheduleTable.Weekly> of(Group group) {
        return context.database().get(tx -> new LiveScheduleTable(tx).find(group));
    }

    /** Follows a change of the channel's zone, or of the clock. */
    @Override
    public void runDaily(String workspace) {
        context.database()
                .get(tx -> new LiveScheduleTable(tx).groups(workspace))
                .forEach(this::run);
    }

    /** Run by the scheduler. A run that is early, or repeated, only plans the next. */
    void run(long groupId) {
        context.database()
                .run(tx -> new LiveScheduleTable(tx).workspaceOf(groupId).ifPresent(workspace -> {
                    Group group = lock(tx, workspace, groupId);
                    new LiveScheduleTable(tx).find(group).ifPresent(weekly -> run(tx, group, weekly));
                }));
    }

    /** The keys first, as an erasure takes them. */
    private static Group lock(Tx tx, String workspace, long groupId) {
        new AnswerTable(tx).lockKeysForReading(workspace);
        return new GroupTable(tx).lock(groupId);
    }

    private void run(Tx tx, Group group, LiveScheduleTable.Weekly weekly) {
        Instant now = context.now();
        Instant startsAt = nextStart(weekly);
        if (now.isBefore(startsAt.minus(NOTICE))) {
            planNext(tx, group, weekly);
        } else if (isResting(tx, group, startsAt) || open(tx, group, weekly.choice(), startsAt)) {
            LiveScheduleTable.Weekly held = new LiveScheduleTable.Weekly(weekly.schedule(), weekly.choice(), startsAt);
            new LiveScheduleTable(tx).set(group, held);
            planNext(tx, group, held);
        } else {
            services.tasks().add(tx, TASK, group.id(), now.plus(WHILE_ANOTHER_RUNS));
        }
    }

    /** Returns false while another round is in its way. A week without misses gets an ordinary round. */
    private boolean open(Tx tx, Group group, LiveChoice wanted, Instant startsAt) {
        int misses = wanted.misses() ? new LiveDraw(tx, group, wanted, context.now()).available() : 0;
        try {
            return lobbies.open(tx, group, wanted.with(misses > 0, wanted.size()), false, null, startsAt);
        } catch (MemberException tooFew) {
            new ChannelOutbox(services).tellOrganisers(tx, group, organiser -> new NoRoundNotice(organiser, null));
            return true;
        }
    }

    private Instant planNext(Tx tx, Group group, LiveScheduleTable.Weekly weekly) {
        Instant startsAt = nextStart(weekly);
        services.tasks().add(tx, TASK, group.id(), startsAt.minus(NOTICE));
        return startsAt;
    }

    private Instant nextStart(LiveScheduleTable.Weekly weekly) {
        Instant earliest = context.now().minus(LATEST);
        boolean clockWasAhead = weekly.heldUntil().isAfter(context.now().plus(Duration.ofDays(1)));
        return weekly.schedule()
                .next(clockWasAhead || weekly.heldUntil().isBefore(earliest) ? earliest : weekly.heldUntil(), null)
                .at();
    }

    private static boolean isResting(Tx tx, Group group, Instant at) {
        return group.state() == Group.State.STOPPED
                || group.isPausedAt(at)
                || new WorkspaceTable(tx).uninstalledAt(group.workspace()).isPresent();
    }
}
