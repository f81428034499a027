package dev.studyhall.features.cohort;

import dev.studyhall.core.Help;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.cohort.plan.PlanMovedMessage;
import dev.studyhall.features.cohort.plan.PlanRunner;
import dev.studyhall.features.cohort.plan.WeekMessage;
import dev.studyhall.features.cohort.plan.slack.PlanHandlers;
import dev.studyhall.features.cohort.report.MonthlySummaries;
import dev.studyhall.features.cohort.report.PlanReview;
import dev.studyhall.features.cohort.report.SummaryNotice;
import dev.studyhall.features.cohort.result.ExamResults;
import dev.studyhall.features.cohort.result.PassMessage;
import dev.studyhall.features.cohort.result.ResultQuestion;
import dev.studyhall.features.cohort.result.slack.ResultHandlers;
import dev.studyhall.features.cohort.slack.CohortHandlers;
import dev.studyhall.features.cohort.slack.JoinHandlers;
import dev.studyhall.features.leaderboard.WeeklySection;
import dev.studyhall.features.today.TodayTopics;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** A channel's study plan, the members who follow it, and their results. */
public final class CohortFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        addPlan(registry, services);
        addCohort(registry, services);
        addResults(registry, services);
    }

    private static void addPlan(Registry registry, Services services) {
        PlanHandlers handlers = new PlanHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new PlanRunner(services));
        registry.addMessage(WeekMessage.class);
        registry.addMessage(PlanMovedMessage.class);
        registry.add(new Help(
                Help.Section.TOGETHER,
                "Study plan",
                "Your channel's weeks up to the exam. Join to follow them; you choose whether organisers see your progress.",
                "plan",
                "See the channel's study plan: `/quiz plan`",
                "Your place in it: `/quiz cohort join`, `/quiz cohort leave`"));
        registry.add(new Help(
                Help.Section.RUN_A_CHANNEL,
                "Lead a study plan",
                "Plan the weeks to the exam, see who is behind, and nudge them.",
                "cohort",
                "Plan the weeks to the exam: `/quiz plan until 15 March`, `/quiz plan off`",
                "See who is behind: `/quiz cohort`, `/quiz cohort csv`"));
    }

    private static void addCohort(Registry registry, Services services) {
        JoinHandlers joins = new JoinHandlers(services);
        joins.addTo(registry.routes());
        registry.add(joins);
        registry.add(TodayTopics.class, new Joining(services)::uncovered);
        CohortHandlers cohorts = new CohortHandlers(services);
        cohorts.addTo(registry.routes());
        registry.add(cohorts);
        registry.add(
                WeeklySection.class,
                (tx, group, week) ->
                        PlanReview.lines(tx, group, week, services.context().now()));
        registry.add(new MonthlySummaries(services));
        registry.add(Eraser.class, (tx, member) -> new MembershipTable(tx).erase(member));
        registry.add(Eraser.class, (tx, member) -> new NudgeTable(tx).erase(member));
        registry.add(Eraser.ofRowsIn("summary_readers"));
        registry.addMessage(InviteNotice.class);
        registry.addMessage(NudgeNotice.class);
        registry.addMessage(SummaryNotice.class);
    }

    private static void addResults(Registry registry, Services services) {
        ResultHandlers handlers = new ResultHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new ExamResults(services));
        registry.add(Upkeep.Daily.class, workspace -> ResultQuestion.plan(services, workspace));
        registry.addMessage(ResultQuestion.class);
        registry.addMessage(PassMessage.class);
        registry.add(new Help(
                Help.Section.GET_READY,
                "Your result",
                "Record a pass, or set a new date.",
                "passed",
                "Say how your exam went: `/quiz passed`"));
    }
}
