package dev.studyhall.features.cohort.report;

import dev.studyhall.core.group.Group;
import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.Standing;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.features.cohort.plan.StudyPlanTable;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Period;
import java.time.Instant;
import java.util.List;

/**
 * How a cohort stood against its plan when a week was reviewed. Coverage is in percent.
 *
 * @param sharing the members that the other figures count; 0 when they are too few to be counted in a channel
 */
public record PlanReview(int week, int weeks, int planned, int sharing, int covered, int onTrack) {
    /** Later than this, today's figures would not be that week's. */
    private static final int LATEST_DAYS = 7;

    /** The weekly post's lines. */
    public static List<Phrase> lines(Tx tx, Group group, Period.Dates week, Instant now) {
        StudyPlan plan = new StudyPlanTable(tx).startedIn(group.id()).orElse(null);
        if (plan == null || plan.startsOn().isAfter(week.last()) || plan.isOverOn(week.first())) {
            return List.of();
        }
        ReportsTable reports = new ReportsTable(tx);
        boolean recent = !group.schedule().dateAt(now).isAfter(week.last().plusDays(LATEST_DAYS));
        if (recent && reports.review(plan.id(), week.first()).isEmpty()) {
            reports.addReview(
                    group.workspace(), plan.id(), week.first(), of(Cohort.of(tx, ChannelPlan.of(tx, plan, now))));
        }
        return reports.review(plan.id(), week.first()).map(PlanReview::lines).orElse(List.of());
    }

    private static PlanReview of(Cohort cohort) {
        StudyPlan plan = cohort.plan().plan();
        int number = plan.pausedOn() == null ? plan.weekOn(cohort.plan().today()) : plan.week();
        int planned = Coverage.planned(cohort.plan());
        int sharing = cohort.sharing().size();
        return sharing < Cohort.LEAST_FOR_TOTALS
                ? new PlanReview(number, plan.weeks().size(), planned, 0, 0, 0)
                : new PlanReview(
                        number,
                        plan.weeks().size(),
                        planned,
                        sharing,
                        cohort.meanCoverage(),
                        cohort.with(Standing.ON_TRACK).size()
                                + cohort.with(Standing.PASSED).size());
    }

    private List<Phrase> lines() {
        return List.of(
                Phrase.of("**📅 The study plan**"),
                Phrase.of(
                        "It has reached week {} of {}. The target so far is to have covered {}% of it.",
                        week, weeks, planned),
                sharing == 0
                        ? Phrase.of(
                                "Once {} members share their progress, this says how the group is doing.",
                                Cohort.LEAST_FOR_TOTALS)
                        : Phrase.of(
                                "The {} members who share their progress have covered **{}%** on average, and **{}** of them {} on track.",
                                sharing, covered, onTrack, onTrack == 1 ? "is" : "are"));
    }
}
