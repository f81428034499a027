package dev.studyhall.features.cohort;

import static java.util.Objects.requireNonNull;

import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.PlanTopic;
import dev.studyhall.features.cohort.result.ExamResult;
import dev.studyhall.features.cohort.result.ExamResultTable;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plan's members as organisers see them. Nothing in it is worked out from those who do not share.
 *
 * @param rows those who share or were invited; whoever needs help most comes first
 * @param notSharing how many follow the plan in private
 */
public record Cohort(ChannelPlan plan, List<Row> rows, int notSharing) {
    /** {@code result} is only ever a pass, or a "not yet" that the member chose to share. */
    public record Row(
            String member,
            Standing standing,
            Coverage coverage,
            int covered,
            @Nullable LocalDate lastAnswer,
            @Nullable ExamResult result) {}

    /** Fewer would let a reader of a total guess who is meant. */
    public static final int LEAST_FOR_TOTALS = 5;

    public static Cohort of(Tx tx, ChannelPlan plan) {
        List<Membership> all = new MembershipTable(tx).all(plan.id());
        List<Row> rows = new ArrayList<>(rowsOf(tx, plan, in(all, Membership.State.SHARING)));
        in(all, Membership.State.INVITED)
                .forEach(it -> rows.add(new Row(it.member(), Standing.INVITED, Coverage.NONE, 0, null, null)));
        rows.sort(Comparator.comparing(Row::standing)
                .thenComparingInt(Row::covered)
                .thenComparing(Row::member));
        return new Cohort(plan, rows, in(all, Membership.State.FOLLOWING).size());
    }

    /** For members who have joined. */
    public static List<Row> rowsOf(Tx tx, ChannelPlan shown, List<Membership> members) {
        List<String> ids = members.stream().map(Membership::member).toList();
        CohortQuery query = new CohortQuery(tx, shown, ids);
        Map<String, Coverage> coverages = query.coverage();
        Map<String, LocalDate> lastAnswers = query.lastAnswers();
        Map<String, ExamResult> results = new ExamResultTable(tx)
                .seenByOrganisers(shown.group().workspace(), shown.exam().id(), ids);
        List<PlanTopic> topics = shown.topics(shown.plan().topics());
        int planned = Coverage.planned(shown);
        List<Row> rows = new ArrayList<>();
        for (Membership membership : members) {
            String id = membership.member();
            Coverage coverage = coverages.getOrDefault(id, Coverage.NONE);
            int covered = coverage.percentOf(topics);
            ExamResult result = results.get(id);
            Standing standing = result != null && result.isPass()
                    ? Standing.PASSED
                    : Standing.of(
                            shown.plan(),
                            shown.today(),
                            requireNonNull(membership.joinedOn()),
                            lastAnswers.get(id),
                            covered,
                            planned);
            rows.add(new Row(id, standing, coverage, covered, lastAnswers.get(id), result));
        }
        return rows;
    }

    public List<Row> with(Standing standing) {
        return rows.stream().filter(row -> row.standing() == standing).toList();
    }

    public List<Row> sharing() {
        return rows.stream().filter(row -> row.standing() != Standing.INVITED).toList();
    }

    public int meanCoverage() {
        return (int)
                Math.round(sharing().stream().mapToInt(Row::covered).average().orElse(0));
    }

    private static List<Membership> in(List<Membership> all, Membership.State state) {
        return all.stream().filter(it -> it.state() == state).toList();
    }
}
