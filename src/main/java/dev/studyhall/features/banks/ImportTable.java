package dev.studyhall.features.banks;

import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** One workspace's confirmed imports, so that each can be undone. */
public final class ImportTable {
    /**
     * An import of which something is still in its bank.
     *
     * @param member null for one from the command line
     * @param inUse those of the added that are not held back
     * @param updated leaves out those that have been changed again since
     */
    public record Done(UUID id, String exam, @Nullable String member, Instant at, int added, int inUse, int updated) {}

    /** A question as it stood before an import updated it. */
    public record Earlier(long questionId, Question question, Listing.State state, boolean held) {}

    /** The updates that still stand, as {@code u}. */
    private static final String STILL_IN_USE = """
            from import_updates u
            join listings l on l.workspace_id = u.workspace_id and l.question_id = u.question_id
                and l.revision_id = u.revision_after and l.state = 'LIVE'
            """;

    private final Handle handle;
    private final String workspace;

    public ImportTable(Tx tx, String workspace) {
        this.handle = tx.handle();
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

    /** Runs an update of these questions, and notes their versions before and after it. */
    public <T> T noteUpdates(UUID id, List<Long> questionIds, Supplier<T> update) {
        handle.execute("""
                insert into import_updates (workspace_id, import_id, question_id, revision_before, state_before, revision_after)
                select ?, ?, question_id, revision_id, state, revision_id from listings_in(?) where question_id = any(?)""", workspace, id, workspace, questionIds.toArray(Long[]::new));
        T result = update.get();
        handle.execute("""
                update import_updates u set revision_after = l.revision_id from listings l
                where u.import_id = ? and l.workspace_id = u.workspace_id and l.question_id = u.question_id""", id);
        return result;
    }

    /** Newest first. */
    public List<Done> all() {
        return handle.select("""
                        select *, exam_id as exam, user_id as member, made_at as at from imports i, lateral (
                            select count(*) as added, count(*) filter (where l.state = 'LIVE') as in_use from questions q
                            join listings l on l.question_id = q.id and l.state in ('LIVE', 'PROPOSED') where q.import_id = i.id) added,
                        lateral (select count(*) as updated
                        """ + STILL_IN_USE + """
                            where u.import_id = i.id) updated
                        where i.workspace_id = ? and added + updated > 0 order by i.made_at desc""", workspace)
                .map(ConstructorMapper.of(Done.class))
                .list();
    }

    public List<Long> added(UUID id) {
        return handle.select("select id from questions where workspace_id = ? and import_id = ?", workspace, id)
                .mapTo(Long.class)
                .list();
    }

    public List<Long> updated(UUID id) {
        return handle.select(
                        "select u.question_id " + STILL_IN_USE + "where u.workspace_id = ? and u.import_id = ?",
                        workspace,
                        id)
                .mapTo(Long.class)
                .list();
    }

    /** A built-in question comes back as the latest release has it. */
    public List<Earlier> earlier(UUID id, List<Long> questionIds) {
        return handle.select("""
                        select u.question_id, coalesce(built_in.state, u.state_before) as state_before, r.content,
                    u.state_before = 'PROPOSED' and u.question_id in (select question_id from import_doubts) as held
                        from import_updates u
                        join revisions before on before.id = u.revision_before
                        left join listings built_in on built_in.question_id = u.question_id
                            and built_in.workspace_id = '' and before.workspace_id = '' and u.state_before = 'LIVE'
                        join revisions r on r.id = coalesce(built_in.revision_id, before.id)
                        where u.import_id = ? and u.question_id = any(?)""", id, questionIds.toArray(Long[]::new))
                .map((row, context) -> new Earlier(
                        row.getLong("question_id"),
                        StoredJson.readOnce(row.getString("content"), Question.class),
                        Listing.State.valueOf(row.getString("state_before")),
                        row.getBoolean("held")))
                .list();
    }

    void eraseImporter(String member) {
        handle.execute("update imports set user_id = null where workspace_id = ? and user_id = ?", workspace, member);
    }
}
