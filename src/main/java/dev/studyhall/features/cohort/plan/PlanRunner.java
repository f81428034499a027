package dev.studyhall.features.cohort.plan;

import dev.studyhall.core.draw.TopicOrder;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostListener;
import dev.studyhall.features.daily.ChannelListener;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Dates;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Locale;

/** Keeps a plan in step with its channel: it opens each week, and moves what is left. Callers hold the lock on the group. */
public final class PlanRunner implements ChannelListener, TopicOrder.Source, PostListener {
    private final Context context;
    private final Outbox outbox;

    public PlanRunner(Services services) {
        this.context = services.context();
        this.outbox = services.outbox();
    }

    /** Returns the plan to save. */
    StudyPlan start(Tx tx, Group group, StudyPlan proposal) {
        new GroupTable(tx).setExamDate(group.id(), proposal.examDate());
        post(tx, group, new WeekMessage(proposal.id(), 1));
        return proposal.inWeek(1);
    }

    static StudyPlan withDate(StudyPlan plan, LocalDate examDate, LocalDate today) {
        if (!Dates.requireAhead(examDate, today).isAfter(today)) {
            throw new MemberException("A plan cannot end today. Give a later date.");
        }
        WeekLayout.requireLength(plan.startsOn(), examDate);
        return plan.until(examDate, today);
    }

    /** Returns the plan to save. */
    StudyPlan moveDate(Tx tx, Group group, StudyPlan plan, LocalDate examDate) {
        if (examDate.equals(plan.examDate())) {
            return plan;
        }
        StudyPlan moved = withDate(plan, examDate, group.schedule().dateAt(context.now()));
        new GroupTable(tx).setExamDate(group.id(), examDate);
        new StudyPlanTable(tx).moveMembersDates(moved, plan.examDate());
        post(tx, group, new PlanMovedMessage(plan.id(), false));
        return moved;
    }

    @Override
    public void changed(Tx tx, Group group) {
        StudyPlanTable plans = new StudyPlanTable(tx);
        plans.proposedIn(group.id())
                .filter(it -> !it.exam().equals(group.plan().exam()))
                .ifPresent(plans::delete);
        LocalDate today = group.schedule().dateAt(context.now());
        StudyPlan plan = plans.startedIn(group.id()).orElse(null);
        if (plan == null || !plan.exam().equals(group.plan().exam())) {
            if (plan != null && !plan.isOverOn(today)) {
                throw new MemberException(
                        "This channel follows a {} study plan, so nothing was changed. To change the exam, first type `/quiz plan off`.",
                        plan.exam().toUpperCase(Locale.ROOT));
            }
            return;
        }
        if (!plan.isOverOn(today) && !plan.examDate().equals(group.plan().examDate())) {
            throw new MemberException(
                    "This channel's study plan ends at the exam on {}, so nothing was changed. To move both, type `/quiz plan until` and the new date.",
                    Phrase.day(plan.examDate()));
        }
        Instant next = group.nextPostAt();
        if (group.state() == Group.State.RUNNING && next != null) {
            plan = resumed(tx, group, plan, group.schedule().dateAt(next));
        } else if (plan.pausedOn() == null && !plan.isOverOn(today)) {
            plan = plan.pausedFrom(
                    group.schedule().next(context.now(), group.served()).date());
        }
        plans.save(group.workspace(), plan);
    }

    /** A week opens with its first question, so never on a day when the channel is not looking. */
    @Override
    public void beforePosts(Tx tx, Group group, LocalDate date) {
        StudyPlanTable plans = new StudyPlanTable(tx);
        StudyPlan stored = plans.startedIn(group.id())
                .filter(it -> it.exam().equals(group.plan().exam()))
                .orElse(null);
        if (stored == null) {
            return;
        }
        StudyPlan plan = resumed(tx, group, stored, date);
        int week = plan.isOverOn(date) ? plan.week() : plan.weekOn(date);
        Instant opens = group.schedule().firstFrom(plan.numbered(week).starts()).at();
        if (week > plan.week() && !plans.wasRestoredAfter(plan, opens)) {
            post(tx, group, new WeekMessage(plan.id(), week));
        }
        plans.save(group.workspace(), plan.inWeek(week));
    }

    @Override
    public TopicOrder topicsOf(Tx tx, Group group, LocalDate date) {
        StudyPlan plan = new StudyPlanTable(tx)
                .startedIn(group.id())
                .filter(it -> !it.isOverOn(date))
                .orElse(null);
        if (plan == null || plan.numbered(plan.week()).topics().isEmpty()) {
            return TopicOrder.NONE;
        }
        return new TopicOrder(plan.numbered(plan.week()).topics(), plan.topicsBefore(plan.week()));
    }

    @Override
    public void arrived(Tx tx, Group group, Post post) {}

    @Override
    public boolean goesFirst(Tx tx, Group group, Post post) {
        return new StudyPlanTable(tx)
                .startedIn(group.id())
                .filter(plan ->
                        new DeliveryTable(tx).isOnItsWay(group.workspace(), new WeekMessage(plan.id(), plan.week())))
                .isPresent();
    }

    private StudyPlan resumed(Tx tx, Group group, StudyPlan plan, LocalDate date) {
        if (plan.pausedOn() == null) {
            return plan;
        }
        StudyPlan moved = plan.resumedOn(date);
        if (!moved.weeks().equals(plan.weeks())) {
            post(tx, group, new PlanMovedMessage(plan.id(), true));
        }
        return moved;
    }

    private void post(Tx tx, Group group, MessageSpec message) {
        outbox.add(tx, group.workspace(), group.id(), message, context.now(), Duration.ofDays(7));
    }
}
