package dev.studyhall.study;

import dev.studyhall.domain.Subject;
import dev.studyhall.store.Tx;
import dev.studyhall.study.delivery.Outbox;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A workspace's life, from its install to the deletion of its data. Each step may be reported more than once. */
public final class Workspaces {
    /** How long an uninstalled workspace's data waits for it to come back. */
    public static final Duration GRACE = Duration.ofDays(30);

    private final Context context;
    private final Agenda agenda;
    private final Outbox outbox;

    public Workspaces(Context context, Agenda agenda, Outbox outbox) {
        this.context = context;
        this.agenda = agenda;
        this.outbox = outbox;
    }

    /** The installer, where one is known, is welcomed at the first install and at the first after an uninstall. */
    public void installed(Tx tx, String workspace, @Nullable String installer) {
        tx.workspaces().add(workspace);
        Optional<Instant> away = tx.workspaces().uninstalledAt(workspace);
        tx.workspaces().setUninstalledAt(workspace, null);
        if (installer != null) {
            outbox.tell(tx, workspace, new Subject.Welcome(installer, away.orElse(null)));
        }
    }

    public void installed(String workspace) {
        context.database().run(tx -> installed(tx, workspace, null));
    }

    /** Nothing more is sent, and its schedules idle until it comes back or its data goes. */
    public void uninstalled(Tx tx, String workspace) {
        if (tx.workspaces().uninstalledAt(workspace).isEmpty()) {
            Instant now = context.now();
            tx.workspaces().setUninstalledAt(workspace, now);
            agenda.add(tx, Agenda.Chore.PURGE, workspace, now.plus(GRACE));
        }
    }

    /** Slack gives a channel a new id when it is shared with another organisation, or stops being. */
    public void channelMoved(String workspace, String oldId, String newId) {
        context.database().run(tx -> tx.groups().move(workspace, oldId, newId));
    }

    public void purge(String workspace) {
        context.database()
                .run(tx -> tx.workspaces()
                        .deleteIfUninstalledBy(workspace, context.now().minus(GRACE)));
    }
}
