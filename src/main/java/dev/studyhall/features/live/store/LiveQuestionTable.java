package dev.studyhall.features.live.store;

import dev.studyhall.core.group.Group;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** The questions of live rounds. */
public final class LiveQuestionTable {
    private final Handle handle;

    public LiveQuestionTable(Tx tx) {
        this.handle = tx.handle();
    }

    public void add(LiveRound round, LiveQuestion question, LocalDate date, Instant now) {
        handle.createUpdate("""
                        insert into live_questions (
                            id, workspace_id, round_id, group_id, place, number, twin, question_id, revision_id, option_order,
                            local_date, made_at)
                        values (:id, :workspace, :roundId, :group, :place, :number, :twin, :questionId, :revisionId, :optionOrder,
                            :date, :now)""")
                .bindMethods(question)
                .bind("workspace", round.workspace())
                .bind("group", round.groupId())
                .bind("optionOrder", question.order().toArray(String[]::new))
                .bind("date", date)
                .bind("now", now)
                .execute();
    }

    public Optional<LiveQuestion> find(String workspace, UUID id) {
        return select("id = ? and workspace_id = ?", id, workspace).stream().findFirst();
    }

    public LiveQuestion at(UUID roundId, int place) {
        return select("round_id = ? and place = ?", roundId, place).get(0);
    }

    public List<LiveQuestion> of(UUID roundId) {
        return select("round_id = ? order by place", roundId);
    }

    /** The revealed showings of these questions. */
    public List<LiveQuestion> revealing(String workspace, List<Long> questionIds) {
        return select(
                "workspace_id = ? and question_id = any(?) and revealed", workspace, questionIds.toArray(Long[]::new));
    }

    /** Keeps two rounds from drawing the same question at the same moment. */
    public void lockDraws(String workspace) {
        Locks.exclusive(handle, "live draw", workspace);
    }

    /** The present questions of the other rounds, with their twins. Their reveals may still be on their way. */
    public Set<Long> inOtherRounds(Group group) {
        return handle.select("""
                        select t.question_id from live_rounds r
                        join live_questions q on (q.round_id, q.place) = (r.id, r.place)
                        cross join with_twins(r.workspace_id, q.question_id) t
                        where r.workspace_id = ? and r.phase <> 'ENDED' and r.group_id <> ?""", group.workspace(), group.id())
                .mapTo(Long.class)
                .set();
    }

    public void setDiscussed(UUID id) {
        handle.execute("update live_questions set discussed = true where id = ?", id);
    }

    public void setRevealed(UUID id, boolean voided) {
        handle.execute("update live_questions set revealed = true, voided = voided or ? where id = ?", voided, id);
    }

    public void setVoided(UUID id) {
        handle.execute("update live_questions set voided = true where id = ?", id);
    }

    private List<LiveQuestion> select(String condition, Object... values) {
        return handle.select("select *, option_order as order from live_questions where " + condition, values)
                .map(ConstructorMapper.of(LiveQuestion.class))
                .list();
    }
}
