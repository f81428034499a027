package dev.studyhall.features.install;

import dev.studyhall.platform.Context;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A workspace's life, from its install to the deletion of its data. Each step may be reported more than once. */
public final class Workspaces {
    static final String PURGE = "PURGE";

    /** How long an uninstalled workspace's data waits for it to come back. */
    public static final Duration GRACE = Duration.ofDays(30);

    private final Context context;
    private final TaskQueue tasks;
    private final Outbox outbox;

    public Workspaces(Context context, TaskQueue tasks, Outbox outbox) {
        this.context = context;
        this.tasks = tasks;
        this.outbox = outbox;
    }

    /** The installer, where one is known, is welcomed at the first install and at the first after an uninstall. */
    public void installed(Tx tx, String workspace, @Nullable String installer) {
        if (installer == null) {
            new WorkspaceTable(tx).add(workspace);
        } else {
            // Anyone can be the first through OAuth, and must not get what the operator imported beforehand.
            new WorkspaceTable(tx).addBare(workspace);
        }
        Optional<Instant> away = new WorkspaceTable(tx).uninstalledAt(workspace);
        new WorkspaceTable(tx).setUninstalledAt(workspace, null);
        if (installer != null) {
            outbox.tell(tx, workspace, new WelcomeNotice(installer, away.orElse(null)));
        }
    }

    /** Nothing more is sent, and its schedules idle until it comes back or its data goes. */
    public void uninstalled(Tx tx, String workspace) {
        if (new WorkspaceTable(tx).uninstalledAt(workspace).isEmpty()) {
            Instant now = context.now();
            new WorkspaceTable(tx).setUninstalledAt(workspace, now);
            tasks.add(tx, PURGE, workspace, now.plus(GRACE));
        }
    }

    public void purge(String workspace) {
        context.database().run(tx -> {
            tx.allowSlowQueries();
            new WorkspaceTable(tx)
                    .deleteIfUninstalledBy(workspace, context.now().minus(GRACE));
        });
    }
}
