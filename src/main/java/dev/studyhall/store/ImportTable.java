package dev.studyhall.store;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One workspace's confirmed imports, so that each can be undone. */
public final class ImportTable {
    /**
     * An import that still has questions in its bank.
     *
     * @param member null for one from the command line
     */
    public record Done(UUID id, String exam, @Nullable String member, Instant at, int questions) {}

    private final Handle handle;
    private final String workspace;

    ImportTable(Handle handle, String workspace) {
        this.handle = handle;
        this.workspace = workspace;
    }

    public void add(UUID id, String exam, @Nullable String member, Instant now) {
        handle.execute(
                "insert into imports (id, workspace_id, user_id, exam_id, made_at) values (?, ?, ?, ?, ?)",
                id,
                workspace,
                member,
                exam,
                now);
    }

    /** Newest first. */
    public List<Done> all() {
        return handle.select("""
                        select i.*, count(*) as questions from imports i
                        join questions q on q.import_id = i.id
                        join listings l on l.question_id = q.id and l.state = 'LIVE'
                        where i.workspace_id = ? group by i.id order by i.made_at desc""", workspace)
                .map((row, context) -> new Done(
                        row.getObject("id", UUID.class),
                        row.getString("exam_id"),
                        row.getString("user_id"),
                        Columns.instant(row, "made_at"),
                        row.getInt("questions")))
                .list();
    }

    public List<Long> questions(UUID id) {
        return handle.select("select id from questions where workspace_id = ? and import_id = ?", workspace, id)
                .mapTo(Long.class)
                .list();
    }
}
