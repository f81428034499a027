package dev.studyhall.features.practice;

import dev.studyhall.core.question.Difficulty;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** Questions put to one member in private. A row with a place belongs to a set that has rules of its own. */
final class PracticeTable {
    private final Handle handle;

    PracticeTable(Tx tx) {
        this.handle = tx.handle();
    }

    void add(Member member, Practice practice, Instant now) {
        handle.createUpdate("""
                        insert into practices (
                            id, workspace_id, user_id, exam_id, topic, difficulty, mode, words, question_id, revision_id, option_order, served_at)
                        values (:id, :workspace, :user, :exam, :topic, :difficulty, :mode, :words, :questionId, :revisionId, :optionOrder, :now)""")
                .bindMethods(practice)
                .bindMethods(practice.drill())
                .bind("optionOrder", practice.order().toArray(String[]::new))
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("now", now)
                .execute();
    }

    /** Finds only the member's own. */
    Optional<Practice> find(Member member, UUID id) {
        return handle.select(
                        "select * from practices where id = ? and workspace_id = ? and user_id = ? and place is null",
                        id,
                        member.workspace(),
                        member.id())
                .map(PracticeTable::practice)
                .findOne();
    }

    /** The latest that was served since then and not answered. */
    Optional<Practice> unanswered(Member member, Drill drill, Instant since) {
        return handle.select("""
        select * from practices p
        where workspace_id = ? and user_id = ? and served_at >= ? and mode = ? and exam_id = ?
            and not exists (select from answers where practice_id = p.id)
        order by served_at desc limit 1""", member.workspace(), member.id(), since, drill.mode(), drill.exam())
                .map(PracticeTable::practice)
                .findOne();
    }

    void deleteUnanswered(String workspace, Instant servedBefore) {
        handle.execute("""
                delete from practices p where workspace_id = ? and served_at < ? and place is null
                  and not exists (select from answers where practice_id = p.id)""", workspace, servedBefore);
    }

    private static Practice practice(ResultSet row, StatementContext context) throws SQLException {
        return new Practice(
                row.getObject("id", UUID.class),
                new Drill(
                        row.getString("exam_id"),
                        row.getString("topic"),
                        Difficulty.named(row.getString("difficulty")).orElse(null),
                        Drill.Mode.valueOf(row.getString("mode")),
                        row.getString("words")),
                row.getLong("question_id"),
                row.getLong("revision_id"),
                Columns.texts(row, "option_order"));
    }
}
