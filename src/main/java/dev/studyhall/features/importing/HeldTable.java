package dev.studyhall.features.importing;

import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** One workspace's imported questions that are held back, because their keys are in doubt. */
final class HeldTable {
    /** {@code last} is the newest of their revisions, so that a button confirms no later edit or import. */
    record Held(String exam, KeyRule rule, int count, long last) {}

    record Doubt(long questionId, long revisionId, int line, String quote) {}

    private static final String HELD = """
             from import_doubts d join questions q on q.id = d.question_id
            join listings l on (l.question_id, l.workspace_id) = (d.question_id, d.workspace_id)
            where d.workspace_id = ? and l.state = 'PROPOSED'
            """;

    private final Handle handle;
    private final String workspace;

    HeldTable(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    void add(Map<Long, Evidence> byQuestion) {
        handle.execute("""
                insert into import_doubts (workspace_id, question_id, rule, line, quote)
                select ?, cast(key as bigint), value ->> 'rule', cast(value ->> 'line' as integer), value ->> 'quote'
                from jsonb_each(cast(? as jsonb))""", workspace, StoredJson.write(byQuestion));
    }

    List<Held> all() {
        return handle.select(
                        "select exam_id as exam, rule, count(*), max(revision_id) as last" + HELD
                                + "group by 1, 2 order by 1, 2",
                        workspace)
                .map(ConstructorMapper.of(Held.class))
                .list();
    }

    Set<Long> numbers(String exam) {
        return handle.select("select q.id" + HELD + "and exam_id = ?", workspace, exam)
                .mapTo(Long.class)
                .set();
    }

    /** A doubt quotes its file, so it goes when its question does. */
    void prune() {
        handle.execute("""
          delete from import_doubts d using listings l
          where d.workspace_id = ? and (l.question_id, l.workspace_id) = (d.question_id, d.workspace_id) and l.state = 'UNDONE'""", workspace);
    }

    /** Up to that revision, in the order of their files. */
    List<Doubt> of(String exam, KeyRule rule, long last) {
        return handle.select(
                        "select d.question_id, revision_id, line, quote" + HELD
                                + "and exam_id = ? and rule = ? and revision_id <= ? order by q.id",
                        workspace,
                        exam,
                        rule,
                        last)
                .map(ConstructorMapper.of(Doubt.class))
                .list();
    }
}
