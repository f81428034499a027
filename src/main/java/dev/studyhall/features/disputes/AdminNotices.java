package dev.studyhall.features.disputes;

import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Instant;
import java.util.List;

/** Tells admins of a proposal that no owner hears of. Only Slack knows who they are, so it is a task of its own. */
final class AdminNotices {
    static final String TASK = "TELL_ADMINS";

    private static final int ADMINS_TOLD = 10;

    private final Context context;
    private final Directory directory;
    private final Outbox outbox;

    AdminNotices(Services services) {
        this.context = services.context();
        this.directory = services.directory();
        this.outbox = services.outbox();
    }

    static void plan(Tx tx, TaskQueue tasks, String workspace, Report proposal, Instant now) {
        tasks.add(tx, TASK, workspace + " " + proposal.questionId() + " " + proposal.reason(), now);
    }

    /** Run by the scheduler. A run that is repeated tells nobody twice. */
    void tell(String subject, Instant plannedAt) {
        List<String> parts = List.of(subject.split(" ", -1));
        String workspace = parts.get(0);
        List<String> admins = directory.admins(workspace, ADMINS_TOLD);
        context.database()
                .run(tx -> admins.forEach(admin -> outbox.tell(
                        tx,
                        workspace,
                        new ReportNotice(
                                admin, Long.parseLong(parts.get(1)), Report.Reason.valueOf(parts.get(2)), plannedAt))));
    }
}
