package dev.studyhall.core.learning;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** Members' exam dates. */
public final class GoalTable {

    private static final String OWN = " where workspace_id = ? and user_id = ?";

    private final Handle handle;

    public GoalTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Those that have not passed and whose bank has questions, the nearest first. */
    public List<Goal> from(Member member, LocalDate today) {
        return handle.select(
                        "select exam_id as exam, exam_date as date from goals" + OWN + " and exam_date >= ?"
                                + " and exists (select from questions_in(workspace_id, exam_id) where state = 'LIVE')"
                                + " order by exam_date, exam_id",
                        member.workspace(),
                        member.id(),
                        today)
                .map(ConstructorMapper.of(Goal.class))
                .list();
    }

    public void set(Member member, Goal goal) {
        handle.execute("""
                insert into goals (workspace_id, user_id, exam_id, exam_date) values (?, ?, ?, ?)
                on conflict (workspace_id, user_id, exam_id) do update set exam_date = excluded.exam_date""", member.workspace(), member.id(), goal.exam(), goal.date());
    }

    public void clear(Member member, @Nullable String exam) {
        handle.execute(
                "delete from goals" + OWN + " and exam_id = coalesce(?, exam_id)",
                member.workspace(),
                member.id(),
                exam);
    }
}
