package dev.studyhall.features.cohort.report;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.Cohorts;
import dev.studyhall.features.cohort.MemberDetail;
import dev.studyhall.features.cohort.Standing;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.PlanTopic;
import dev.studyhall.features.readiness.MockScores;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.chart.Score;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cohort on one day, without names, so that it can be forwarded.
 *
 * @param week 0 once the plan has ended
 * @param scores null while too few share their progress
 */
public record CohortSummary(
        String examName,
        LocalDate date,
        LocalDate examDate,
        int week,
        int weeks,
        int planned,
        Map<Standing, Integer> counts,
        int notSharing,
        @Nullable Scores scores) {
    /** Means in percent. One that would rest on too few members is null. */
    public record Scores(
            int covered,
            @Nullable Integer readiness,
            @Nullable Integer lastMock,
            int tookMock,
            List<String> weakTopics) {}

    static CohortSummary of(Registry registry, Tx tx, ChannelPlan shown, Member reader, Instant now) {
        tx.allowSlowQueries();
        Cohort cohort = Cohort.of(tx, shown);
        Map<Standing, Integer> counts = new TreeMap<>();
        cohort.rows().forEach(row -> counts.merge(row.standing(), 1, Integer::sum));
        return new CohortSummary(
                shown.exam().name(),
                shown.today(),
                shown.plan().examDate(),
                shown.isOver() ? 0 : shown.plan().week(),
                shown.plan().weeks().size(),
                Coverage.planned(shown),
                counts,
                cohort.notSharing(),
                cohort.sharing().size() < Cohort.LEAST_FOR_TOTALS ? null : scores(registry, tx, cohort, reader, now));
    }

    private static Scores scores(Registry registry, Tx tx, Cohort cohort, Member reader, Instant now) {
        List<MemberDetail> members = MemberDetail.of(registry, tx, cohort.plan(), cohort.sharing(), reader, now);
        List<Integer> mocks = members.stream()
                .flatMap(it -> it.mocks().stream().limit(1))
                .map(MockScores.Taken::percent)
                .toList();
        return new Scores(
                cohort.meanCoverage(),
                mean(members.stream()
                        .flatMap(it -> Stream.ofNullable(it.readiness()))
                        .toList()),
                mean(mocks),
                mocks.size(),
                Cohorts.weakTopics(tx, cohort, now).stream()
                        .map(PlanTopic::name)
                        .toList());
    }

    private static @Nullable Integer mean(List<Integer> percents) {
        return percents.size() < Cohort.LEAST_FOR_TOTALS
                ? null
                : (int) Math.round(
                        percents.stream().mapToInt(it -> it).average().orElseThrow());
    }

    /** None while too few share their progress. */
    static List<Score> coverageByDomain(Cohort cohort) {
        ChannelPlan shown = cohort.plan();
        List<PlanTopic> planned = shown.topics(shown.plan().topics());
        List<Score> scores = new ArrayList<>();
        for (Exam.Domain domain : shown.exam().domains()) {
            List<PlanTopic> topics = planned.stream()
                    .filter(topic -> topic.domain().equals(domain.id()))
                    .toList();
            if (!topics.isEmpty() && cohort.sharing().size() >= Cohort.LEAST_FOR_TOTALS) {
                scores.add(new Score(
                        domain.name(),
                        cohort.sharing().stream()
                                .mapToInt(row -> row.coverage().counted(topics))
                                .sum(),
                        cohort.sharing().size() * Coverage.needed(topics)));
            }
        }
        return scores;
    }
}
