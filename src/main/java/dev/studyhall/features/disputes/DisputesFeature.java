package dev.studyhall.features.disputes;

import dev.studyhall.core.Help;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.features.disputes.slack.CaseHandlers;
import dev.studyhall.features.disputes.slack.ReportHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.jobs.TaskKind;

/** Reports about questions, the search for wrong keys, and what is decided about them. */
public final class DisputesFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        ReportHandlers reports = new ReportHandlers(services);
        reports.addTo(registry.routes());
        registry.add(reports);
        CaseHandlers cases = new CaseHandlers(services);
        cases.addTo(registry.routes());
        registry.add(cases);
        WrongKeySearch search = new WrongKeySearch(services);
        registry.add(search);
        registry.add(Eraser.ofRowsIn("reports"));
        registry.addTask(TaskKind.once(WrongKeySearch.TASK, (workspace, dueAt) -> search.runDaily(workspace)));
        registry.addTask(TaskKind.once(AdminNotices.TASK, new AdminNotices(services)::tell));
        registry.addMessage(ReportNotice.class);
        registry.addMessage(OutcomeNotice.class);
        registry.add(new Help(
                Help.Section.OWN_QUESTIONS,
                "Reported questions",
                "Anyone can tap Report under a breakdown. Owners and organisers decide here.",
                "reports",
                "Review reported questions: `/quiz reports`"));
    }
}
