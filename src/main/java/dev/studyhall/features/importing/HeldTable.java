package dev.studyhall.features.importing;

import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** One workspace's imported questions that are held back, because their keys are in doubt. */
final class HeldTable {
    /** {@code last} is the newest one's number. */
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
                        "select exam_id as exam, rule, count(*), max(q.id) as last" + HELD
                                + "group by 1, 2 order by 1, 2",
                        workspace)
                .map(ConstructorMapper.of(Held.class))
                .list();
    }

    int count(String exam) {
        return all().stream()
                .filter(held -> held.exam().equals(exam))
                .mapToInt(Held::count)
                .sum();
    }

    /** Up to that question's number, in the order of their files. */
    List<Doubt> of(String exam, KeyRule rule, long last) {
        return handle.select(
                        "select d.question_id, revision_id, line, quote" + HELD
                                + "and exam_id = ? and rule = ? and q.id <= ? order by q.id",
                        workspace,
                        exam,
                        rule,
                        last)
                .map(ConstructorMapper.of(Doubt.class))
                .list();
    }
}
