package dev.studyhall.store;

import dev.studyhall.domain.Drill;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Practice;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Questions put to one member in private. */
public final class PracticeTable {
    private final Handle handle;

    PracticeTable(Handle handle) {
        this.handle = handle;
    }

    public void add(Member member, Practice practice, Instant now) {
        Optional<Practice.Seat> seat = Optional.ofNullable(practice.seat());
        handle.createUpdate("""
                        insert into practices (id, workspace_id, user_id, exam_id, topic, difficulty, mode, question_id,
                            revision_id, option_order, served_at, mock_id, place)
                        values (:id, :workspace, :user, :exam, :topic, :difficulty, :mode, :questionId,
                            :revisionId, :optionOrder, :now, cast(:mock as uuid), :place)""")
                .bindMethods(practice)
                .bindMethods(practice.drill())
                .bind("optionOrder", practice.order().toArray(String[]::new))
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("now", now)
                .bind("mock", seat.map(it -> it.mockId().toString()).orElse(null))
                .bind("place", seat.map(Practice.Seat::place).orElse(null))
                .execute();
    }

    /** Finds only the member's own, and none that belongs to a mock that is still running. */
    public Optional<Practice> find(Member member, UUID id) {
        return handle.select("""
                        select p.*, m.size from practices p left join mocks m on m.id = p.mock_id
                        where p.id = ? and p.workspace_id = ? and p.user_id = ?
                          and (m.id is null or m.finished_at is not null)""", id, member.workspace(), member.id())
                .map((row, context) -> practice(row))
                .findOne();
    }

    static Practice practice(ResultSet row) throws SQLException {
        UUID mock = row.getObject("mock_id", UUID.class);
        return new Practice(
                row.getObject("id", UUID.class),
                new Drill(
                        row.getString("exam_id"),
                        row.getString("topic"),
                        Columns.difficulty(row),
                        Drill.Mode.valueOf(row.getString("mode"))),
                row.getLong("question_id"),
                row.getLong("revision_id"),
                Columns.texts(row, "option_order"),
                mock == null ? null : new Practice.Seat(mock, row.getInt("place"), row.getInt("size")));
    }
}
