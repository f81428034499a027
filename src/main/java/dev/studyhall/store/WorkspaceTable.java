package dev.studyhall.store;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** The workspaces that have data here. */
public final class WorkspaceTable {
    /** Holds what is imported before the bot has first met Slack, and becomes the first workspace that it meets. */
    public static final String UNCLAIMED = "unclaimed";

    private final Handle handle;

    WorkspaceTable(Handle handle) {
        this.handle = handle;
    }

    public void add(String workspace) {
        handle.execute(
                "update workspaces set id = ? where id = ? and not exists (select from workspaces where id = ?)",
                workspace,
                UNCLAIMED,
                workspace);
        handle.execute("insert into workspaces (id) values (?) on conflict do nothing", workspace);
    }

    public List<String> ids() {
        return handle.select("select id from workspaces where id <> ? order by id", BankSync.BUILT_IN)
                .mapTo(String.class)
                .list();
    }
}
