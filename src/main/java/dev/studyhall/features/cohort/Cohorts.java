package dev.studyhall.features.cohort;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.PlanTopic;
import dev.studyhall.features.cohort.plan.Planning;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.features.cohort.plan.StudyPlanTable;
import dev.studyhall.features.home.Overview;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What organisers see of a cohort, and their invitations. */
public final class Cohorts {
    public static final int PAGE_SIZE = 10;
    public static final int MAX_INVITED_AT_ONCE = 100;

    private static final int WEAK_TOPICS = 3;
    private static final int WEAK_UNDER_PERCENT = 80;
    private static final int LEAST_MEMBERS = 3;
    private static final int LEAST_ANSWERS = 10;

    /**
     * One page of the table.
     *
     * @param only the standing that it keeps to, if any
     * @param weakTopics the weakest first
     */
    public record Page(
            Cohort cohort,
            @Nullable Standing only,
            int number,
            int pages,
            List<MemberDetail> members,
            List<PlanTopic> weakTopics) {}

    private final Context context;
    private final Registry registry;
    private final Planning planning;
    private final Outbox outbox;

    public Cohorts(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.planning = new Planning(services);
        this.outbox = services.outbox();
    }

    /** A number past either end gives the page at that end. */
    public Page page(Member organiser, UUID planId, @Nullable Standing only, int wanted) {
        ChannelPlan shown = planning.forOrganiser(organiser, planId);
        return context.database().get(tx -> {
            tx.readOneSnapshot();
            Cohort cohort = Cohort.of(tx, shown);
            List<Cohort.Row> rows = only == null ? cohort.rows() : cohort.with(only);
            int pages = Math.max(1, (rows.size() + PAGE_SIZE - 1) / PAGE_SIZE);
            int number = Math.max(1, Math.min(wanted, pages));
            List<Cohort.Row> onPage = rows.stream()
                    .skip((number - 1L) * PAGE_SIZE)
                    .limit(PAGE_SIZE)
                    .toList();
            return new Page(
                    cohort,
                    only,
                    number,
                    pages,
                    MemberDetail.of(registry, tx, shown, onPage, organiser, context.now()),
                    only == null && number == 1 ? weakTopics(tx, cohort, context.now()) : List.of());
        });
    }

    /** The channels that the member organises, those that they take part in first. */
    public List<Group> organisedBy(Overview overview) {
        return overview.groups().stream()
                .filter(overview::organises)
                .sorted(Comparator.comparing(group -> !overview.ownGroups().contains(group)))
                .toList();
    }

    /** Of those groups that have started a plan. The caller has checked that the member organises them. */
    public List<Cohort> of(List<Group> groups, int limit) {
        return groups.isEmpty()
                ? List.of()
                : context.database().get(tx -> {
                    Map<Long, StudyPlan> plans = new StudyPlanTable(tx)
                            .started(groups.get(0).workspace()).stream()
                                    .collect(Collectors.toMap(StudyPlan::groupId, plan -> plan));
                    return groups.stream()
                            .flatMap(group -> Stream.ofNullable(plans.get(group.id())))
                            .limit(limit)
                            .map(plan -> Cohort.of(tx, ChannelPlan.of(tx, plan, context.now())))
                            .toList();
                });
    }

    /** It does not say who was passed over, since that would show who follows the plan in private. */
    public void invite(Member organiser, UUID planId, Set<String> members) {
        ChannelPlan shown = planning.forOrganiser(organiser, planId);
        if (!shown.plan().hasStarted() || shown.isOver() || members.size() > MAX_INVITED_AT_ONCE) {
            throw new MemberException(
                    "You can invite up to {} members at a time, while the plan is running.", MAX_INVITED_AT_ONCE);
        }
        context.database().run(tx -> {
            new GroupTable(tx).lock(shown.group().id());
            ChannelPlan.require(tx, organiser.workspace(), planId, context.now());
            List<String> invited = new MembershipTable(tx).invite(organiser, planId, members);
            outbox.tellAll(
                    tx,
                    organiser.workspace(),
                    InviteNotice.class,
                    invited.stream()
                            .map(member -> new InviteNotice(member, planId))
                            .toList());
        });
    }

    /** Without figures: beside the weekly post's, which count everyone, they would give away those of a member who does not share. */
    public static List<PlanTopic> weakTopics(Tx tx, Cohort cohort, Instant now) {
        return new CohortQuery(
                        tx,
                        cohort.plan(),
                        cohort.sharing().stream().map(Cohort.Row::member).toList())
                .latestByTopic(now).stream()
                        .filter(score -> score.members() >= LEAST_MEMBERS && score.answered() >= LEAST_ANSWERS)
                        .filter(score -> 100 * score.points() < WEAK_UNDER_PERCENT * score.answered())
                        .sorted(Comparator.comparingDouble(
                                        (CohortQuery.TopicScore score) -> (double) score.points() / score.answered())
                                .thenComparing(CohortQuery.TopicScore::topic))
                        .limit(WEAK_TOPICS)
                        .flatMap(score -> cohort.plan().topics(List.of(score.topic())).stream())
                        .toList();
    }
}
