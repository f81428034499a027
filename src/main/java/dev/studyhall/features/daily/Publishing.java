package dev.studyhall.features.daily;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.draw.TopicOrder;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.daily.message.ChannelOutbox;
import dev.studyhall.features.daily.message.LowBankNotice;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.time.Schedule;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Makes a channel's posts when they are due. Callers hold the lock on the group. */
final class Publishing {
    static final String TASK = "POST_DAY";

    private final Context context;
    private final Registry registry;
    private final TaskQueue tasks;
    private final ChannelOutbox outbox;

    Publishing(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.tasks = services.tasks();
        this.outbox = new ChannelOutbox(services);
    }

    /**
     * Run by the scheduler. A run that is repeated, or left over from an older plan, does nothing.
     *
     * @param dueAt counts as the present if the clock has just been set back, so that the schedule does not end here
     */
    void postDay(long groupId, Instant dueAt) {
        context.database().run(tx -> {
            Group group = new GroupTable(tx).lockIfAny(groupId).orElse(null);
            Instant now = Collections.max(List.of(context.now(), dueAt));
            if (group == null || !isDue(group, now)) {
                return;
            }
            new GroupTable(tx).setState(groupId, Group.State.RUNNING, null);
            group.schedule()
                    .due(now, group.served())
                    .filter(slot -> new WorkspaceTable(tx)
                            .uninstalledAt(group.workspace())
                            .isEmpty())
                    .ifPresent(slot -> {
                        new GroupTable(tx).setServed(groupId, slot.date());
                        registry.all(ChannelListener.class).forEach(it -> it.beforePosts(tx, group, slot.date()));
                        postScheduled(tx, group, slot, now);
                        warnIfRunningLow(tx, new GroupTable(tx).get(groupId), now);
                    });
            planNext(tx, new GroupTable(tx).get(groupId), now);
        });
    }

    /** Moves the next post after a change of plan or state. One that is already due still goes out. */
    void replan(Tx tx, long groupId) {
        Group group = new GroupTable(tx).get(groupId);
        Instant now = context.now();
        if (group.state() != Group.State.RUNNING || !isDue(group, now)) {
            planNext(tx, group, now);
        }
        Group planned = new GroupTable(tx).get(groupId);
        registry.all(ChannelListener.class).forEach(listener -> listener.changed(tx, planned));
    }

    Optional<Post> postExtra(Tx tx, Group group, int ordinal) {
        Instant now = context.now();
        LocalDate today = group.schedule().dateAt(now);
        Instant closesAt = group.schedule().next(now, group.served()).at();
        return draw(tx, group, today, 1, now).stream().findFirst().map(drawn -> {
            Post post = post(tx, group, drawn, new Place(today, false, ordinal, 1), closesAt);
            outbox.addPost(tx, group, post, now, closesAt);
            return post;
        });
    }

    private void postScheduled(Tx tx, Group group, Schedule.Slot slot, Instant now) {
        List<UUID> early = new PostTable(tx).scheduledOn(group.id(), slot.date());
        if (!early.isEmpty()) {
            // A wrong clock has had this date already, and nobody will look for its posts today.
            early.forEach(new PostTable(tx)::setExcused);
            return;
        }

        Instant closesAt = group.schedule().next(now, slot.date()).at();
        List<Draw.Drawn> drawn = draw(tx, group, slot.date(), group.plan().perDay(), now);
        if (drawn.isEmpty()
                && new ListingQuery(tx, group.workspace())
                        .topicSizes(group.plan().exam())
                        .isEmpty()) {
            outbox.tellProblem(tx, group, Group.EMPTY_BANK);
        }
        for (int ordinal = 1; ordinal <= drawn.size(); ordinal++) {
            Post post = post(
                    tx, group, drawn.get(ordinal - 1), new Place(slot.date(), true, ordinal, drawn.size()), closesAt);
            // A second apart is Slack's pace for one channel, and lets the weekly post go first.
            outbox.addPost(
                    tx, group, post, now.plusSeconds(ordinal), group.schedule().lastChance(slot));
        }
    }

    /** Once, and again only after the bank has lasted for more than a week. */
    private void warnIfRunningLow(Tx tx, Group group, Instant now) {
        boolean low = group.supply(new CandidateQuery(tx).neverPosted(group), now)
                .isShortOn(group.schedule().dateAt(now));
        if (new GroupTable(tx).setWarnedLow(group.id(), low) && low) {
            outbox.tellOrganisers(tx, group, LowBankNotice::new);
        }
    }

    private record Place(LocalDate date, boolean scheduled, int ordinal, int outOf) {}

    private Post post(Tx tx, Group group, Draw.Drawn drawn, Place place, Instant closesAt) {
        Candidate candidate = drawn.candidate();
        List<String> order = new BankTable(tx, group.workspace())
                .revision(candidate.revisionId())
                .shuffledOrder(context.random());
        Post post = new Post(
                context.newId(),
                group.id(),
                place.date(),
                place.scheduled(),
                place.ordinal(),
                place.outOf(),
                candidate.questionId(),
                candidate.revisionId(),
                order,
                drawn.round(),
                group.season(),
                closesAt,
                null,
                false);
        new PostTable(tx).add(group.workspace(), post, context.now());
        return post;
    }

    /** It leaves out what is open outside posts, since that key is about to be shown and cannot wait. */
    private List<Draw.Drawn> draw(Tx tx, Group group, LocalDate date, int count, Instant now) {
        Set<Long> soonRevealed = new HeldKeyQuery(tx, group.workspace()).openOutsidePosts(now);
        return Draw.forChannel(
                new BankTable(tx, group.workspace()).exam(group.plan().exam()),
                new CandidateQuery(tx)
                        .forChannel(group, group.plan().exam(), now).stream()
                                .filter(it -> !soonRevealed.contains(it.questionId()))
                                .toList(),
                new CandidateQuery(tx).answeredBy(group),
                new PostTable(tx)
                        .open(group.id(), now).stream().map(Post::questionId).collect(Collectors.toSet()),
                TopicOrder.of(registry, tx, group, date),
                count,
                now,
                context.random());
    }

    private void planNext(Tx tx, Group group, Instant now) {
        Optional<Instant> next = group.nextPostAfter(now);
        new GroupTable(tx).setNextPost(group.id(), next.orElse(null));
        next.ifPresent(at -> tasks.add(tx, TASK, group.id(), at));
    }

    private static boolean isDue(Group group, Instant now) {
        Instant next = group.nextPostAt();
        return next != null && !next.isAfter(now);
    }
}
