package dev.studyhall.features.leaderboard;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostListener;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.corrections.CorrectionListener;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.time.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/** Keeps the weekly posts and the totals of points in step with posts, corrections and erasures. */
final class BoardUpdates implements PostListener, CorrectionListener, Eraser, Upkeep.Daily, Upkeep.AfterClockChange {
    private static final Duration WEEKLY_POST_LIFE = Duration.ofDays(8);

    private final Context context;
    private final Outbox outbox;

    BoardUpdates(Services services) {
        this.context = services.context();
        this.outbox = services.outbox();
    }

    @Override
    public void arrived(Tx tx, Group group, Post post) {
        LocalDate monday = Schedule.weekOf(post.date());
        Instant weekEnd =
                monday.plusWeeks(1).atStartOfDay(group.schedule().zone()).toInstant();
        outbox.add(tx, group.workspace(), group.id(), new WeeklyMessage(group.id(), monday), weekEnd, WEEKLY_POST_LIFE);
    }

    @Override
    public boolean goesFirst(Tx tx, Group group, Post post) {
        WeeklyMessage lastWeek =
                new WeeklyMessage(group.id(), Schedule.weekOf(post.date()).minusWeeks(1));
        return post.scheduled()
                && new DeliveryTable(tx)
                        .of(group.workspace(), lastWeek)
                        .filter(it -> it.state() == Delivery.State.PENDING)
                        .isPresent();
    }

    @Override
    public Runnable before(Tx tx, String workspace, List<Long> questionIds) {
        return new PointTotalsTable(tx, workspace).takeOut(questionIds);
    }

    @Override
    public List<Amendment.Amendable> outdated(Post post, boolean scoresChanged) {
        LocalDate monday = Schedule.weekOf(post.date());
        Amendment.Amendable thread = new WeeklyThreadMessage(post.groupId(), monday, post.id());
        return scoresChanged ? List.of(thread, new WeeklyMessage(post.groupId(), monday)) : List.of(thread);
    }

    @Override
    public void prepare(Tx tx, Member member) {
        new BoardQuery(tx).weeklyPosts(member).forEach(weekly -> outbox.amend(tx, member.workspace(), weekly));
    }

    @Override
    public void erase(Tx tx, Member member) {
        new MemberTable(tx).deleteRows("point_totals", member);
    }

    @Override
    public void runDaily(String workspace) {
        boolean more = true;
        while (more) {
            more = context.database().get(tx -> {
                tx.allowSlowQueries();
                return new PointTotalsTable(tx, workspace).advance(context.now());
            });
        }
    }

    @Override
    public void recover() {
        for (String workspace : context.database().get(tx -> new WorkspaceTable(tx).ids())) {
            context.database().run(tx -> {
                tx.allowSlowQueries();
                new PointTotalsTable(tx, workspace).dropIfAhead(context.now());
            });
        }
    }
}
