package dev.studyhall.platform.database;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The workspaces that have data here. */
public final class WorkspaceTable {
    /** Holds the built-in banks. */
    public static final String BUILT_IN = "";

    /** Holds what is imported before the bot has first met Slack, and becomes the first workspace that it meets. */
    public static final String UNCLAIMED = "unclaimed";

    private final Handle handle;

    public WorkspaceTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** A new one takes over what is {@link #UNCLAIMED}. */
    public void add(String workspace) {
        handle.execute(
                "update workspaces set id = ? where id = ? and not exists (select from workspaces where id = ?)",
                workspace,
                UNCLAIMED,
                workspace);
        addBare(workspace);
    }

    public void addBare(String workspace) {
        handle.execute("insert into workspaces (id) values (?) on conflict do nothing", workspace);
    }

    public Optional<Instant> uninstalledAt(String workspace) {
        return handle.select(
                        "select uninstalled_at from workspaces where id = ? and uninstalled_at is not null", workspace)
                .mapTo(Instant.class)
                .findOne();
    }

    public void setUninstalledAt(String workspace, @Nullable Instant at) {
        handle.execute("update workspaces set uninstalled_at = ? where id = ?", at, workspace);
    }

    /** With every row that belongs to it. Its tasks find nothing to do, and end by themselves. */
    public void deleteIfUninstalledBy(String workspace, Instant latest) {
        handle.execute("delete from workspaces where id = ? and uninstalled_at <= ?", workspace, latest);
    }

    public List<String> ids() {
        return handle.select("select id from workspaces where id <> ? order by id", BUILT_IN)
                .mapTo(String.class)
                .list();
    }

    /** Keeps an erasure apart from other work on the workspace's history. It is taken before the lock on the keys. */
    public void lock(String workspace) {
        handle.execute("select from workspaces where id = ? for no key update", workspace);
    }
}
