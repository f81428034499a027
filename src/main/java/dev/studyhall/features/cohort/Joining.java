package dev.studyhall.features.cohort;

import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.learning.GoalTable;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.PlanTopic;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.features.cohort.plan.StudyPlanTable;
import dev.studyhall.features.cohort.result.ExamResult;
import dev.studyhall.features.cohort.result.ExamResultTable;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A member's own place in a plan: joining, sharing and leaving. */
public final class Joining {
    /** {@code own} is there once they have joined. */
    public record Place(
            ChannelPlan plan, Membership.@Nullable State state, Optional<Cohort.Row> own, Optional<Goal> goal) {
        public boolean isSharing() {
            return state == Membership.State.SHARING;
        }
    }

    private final Context context;
    private final Practising practising;

    public Joining(Services services) {
        this.context = services.context();
        this.practising = new Practising(services);
    }

    public Place place(Member member, UUID planId) {
        return context.database().get(tx -> place(tx, member, started(tx, member, planId)));
    }

    /** In the plans that they have joined, the latest first. */
    public List<Place> places(Member member, int limit) {
        return context.database()
                .get(tx -> new MembershipTable(tx)
                        .joinedBy(member).stream()
                                .limit(limit)
                                .flatMap(id -> ChannelPlan.find(tx, member.workspace(), id, context.now()).stream())
                                .map(shown -> place(tx, member, shown))
                                .toList());
    }

    /** Running plans of these groups that the member has neither joined nor left. */
    public List<ChannelPlan> openTo(Member member, List<Group> groups) {
        return context.database()
                .get(tx -> groups.stream()
                        .distinct()
                        .flatMap(group -> new StudyPlanTable(tx)
                                        .startedIn(group.id())
                                        .filter(plan ->
                                                !plan.isOverOn(group.schedule().dateAt(context.now())))
                                        .stream())
                        .filter(plan -> new MembershipTable(tx)
                                .find(plan.id(), member.id())
                                .map(it -> it.state() == Membership.State.INVITED)
                                .orElse(true))
                        .map(plan -> ChannelPlan.of(tx, plan, context.now()))
                        .toList());
    }

    /** Joining sets their exam date, unless they have one or have passed. */
    public Place set(Member member, UUID planId, Membership.State state) {
        return context.database().get(tx -> {
            new GroupTable(tx).lock(started(tx, member, planId).group().id());
            Place before = place(tx, member, started(tx, member, planId));
            ChannelPlan shown = before.plan();
            boolean joins = before.own().isEmpty() && state.hasJoined();
            if (joins && shown.isOver()) {
                throw new MemberException(
                        "This plan has ended, so it cannot be joined. Type `/quiz goal` to set an exam date of your own.");
            }
            if (before.state() == null && !joins) {
                return before;
            }
            new MembershipTable(tx).set(member, planId, state, shown.today());
            boolean passed = new ExamResultTable(tx)
                    .find(member, shown.exam().id())
                    .filter(ExamResult::isPass)
                    .isPresent();
            if (joins && before.goal().isEmpty() && !passed) {
                new GoalTable(tx)
                        .set(member, new Goal(shown.exam().id(), shown.plan().examDate()));
                new MembershipTable(tx).setDateFromPlan(planId, member.id());
            }
            return place(tx, member, shown);
        });
    }

    /** A question on this week's topic that the member has covered least. */
    public Reply.Ask practise(Member member, UUID planId) {
        ChannelPlan shown = context.database().get(tx -> started(tx, member, planId));
        StudyPlan plan = shown.plan();
        Map<String, Integer> answered = context.database().get(tx -> answeredByTopic(tx, member, shown));
        String topic = shown.topics(plan.numbered(plan.week()).topics()).stream()
                .min(Comparator.comparingDouble(
                        it -> (double) answered.getOrDefault(it.id(), 0) / Math.min(Coverage.PER_TOPIC, it.size())))
                .map(PlanTopic::id)
                .orElse(null);
        return practising.start(member, new Drill(plan.exam(), topic, null));
    }

    /** The topics so far that the member has yet to cover, in the running plans that they have joined. */
    List<String> uncovered(Tx tx, Member member, String exam) {
        List<String> topics = new ArrayList<>();
        for (UUID id : new MembershipTable(tx).joinedBy(member)) {
            ChannelPlan shown = ChannelPlan.require(tx, member.workspace(), id, context.now());
            if (shown.exam().id().equals(exam) && !shown.isOver()) {
                Map<String, Integer> answered = answeredByTopic(tx, member, shown);
                shown.topics(shown.plan().topicsBefore(shown.plan().week() + 1)).stream()
                        .filter(it -> answered.getOrDefault(it.id(), 0) < Math.min(Coverage.PER_TOPIC, it.size()))
                        .forEach(it -> topics.add(it.id()));
            }
        }
        return topics;
    }

    private static Map<String, Integer> answeredByTopic(Tx tx, Member member, ChannelPlan shown) {
        return new CohortQuery(tx, shown, List.of(member.id()))
                .coverage()
                .getOrDefault(member.id(), Coverage.NONE)
                .answeredByTopic();
    }

    private ChannelPlan started(Tx tx, Member member, UUID planId) {
        ChannelPlan shown = ChannelPlan.require(tx, member.workspace(), planId, context.now());
        if (!shown.plan().hasStarted()) {
            throw MemberException.stale();
        }
        return shown;
    }

    private static Place place(Tx tx, Member member, ChannelPlan shown) {
        Optional<Membership> membership = new MembershipTable(tx).find(shown.id(), member.id());
        return new Place(
                shown,
                membership.map(Membership::state).orElse(null),
                membership
                        .filter(it -> it.state().hasJoined())
                        .map(it -> Cohort.rowsOf(tx, shown, List.of(it)).get(0)),
                new GoalTable(tx)
                        .from(member, shown.today()).stream()
                                .filter(goal -> goal.exam().equals(shown.exam().id()))
                                .findFirst());
    }
}
