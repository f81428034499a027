package dev.studyhall.features.cohort.plan;

import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Study plans and proposals. Whatever changes one locks its group first. */
public final class StudyPlanTable {
    private final Handle handle;

    public StudyPlanTable(Tx tx) {
        this.handle = tx.handle();
    }

    public Optional<StudyPlan> find(String workspace, UUID id) {
        return select("workspace_id = ? and id = ?", workspace, id).stream().findFirst();
    }

    public Optional<StudyPlan> startedIn(long groupId) {
        return select("group_id = ? and started", groupId).stream().findFirst();
    }

    Optional<StudyPlan> proposedIn(long groupId) {
        return select("group_id = ? and not started", groupId).stream().findFirst();
    }

    public List<StudyPlan> started(String workspace) {
        return select("workspace_id = ? and started order by group_id", workspace);
    }

    void save(String workspace, StudyPlan plan) {
        handle.execute(
                """
                insert into study_plans (id, workspace_id, group_id, exam_id, started, content)
                values (?, ?, ?, ?, ?, cast(? as jsonb))
                on conflict (id) do update set started = excluded.started, content = excluded.content""", plan.id(), workspace, plan.groupId(), plan.exam(), plan.hasStarted(), StoredJson.write(plan));
    }

    /** With its cohort. */
    void delete(StudyPlan plan) {
        handle.execute("delete from study_plans where id = ?", plan.id());
    }

    /** Whether a message that was due then may have been sent by a bot whose backup has since been restored. */
    public boolean wasRestoredAfter(StudyPlan plan, Instant due) {
        return handle.select("select exists (select from study_plans where id = ? and restored_at > ?)", plan.id(), due)
                .mapTo(Boolean.class)
                .one();
    }

    /** Moves the exam dates that members took from the plan and have neither changed nor given a result for. */
    void moveMembersDates(StudyPlan plan, LocalDate oldDate) {
        handle.execute("""
                update goals g set exam_date = ? from cohort_members m
                where m.plan_id = ? and m.date_from_plan and m.state in ('FOLLOWING', 'SHARING')
                    and (g.workspace_id, g.user_id, g.exam_id, g.exam_date) = (m.workspace_id, m.user_id, ?, ?)
                    and not exists (
                        select from exam_results r where (r.workspace_id, r.user_id, r.exam_id) = (g.workspace_id, g.user_id, g.exam_id)
                            and (outcome = 'PASSED' or recorded_on >= g.exam_date))""", plan.examDate(), plan.id(), plan.exam(), oldDate);
    }

    private List<StudyPlan> select(String condition, Object... values) {
        return handle.select("select content from study_plans where " + condition, values)
                .map((row, context) -> StoredJson.readOnce(row.getString("content"), StudyPlan.class))
                .list();
    }
}
