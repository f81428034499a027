package dev.studyhall.features.disputes;

import dev.studyhall.core.question.Question;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** One workspace's queue of doubts about questions. */
public final class ReportTable {
    /** Those that a member may act on: all for an admin, a bank's for its owners, a post's for its organisers. */
    private static final String VISIBLE = """
            from reports r
            join questions q on q.id = r.question_id
            join exams_in(:workspace) e on e.id = q.exam_id
            left join lateral (select group_id from showings(:workspace) where id = r.post_id limit 1) p on true
            left join groups g on g.id = p.group_id
            where r.workspace_id = :workspace and r.state <> 'CLOSED' and (
                :admin or :user = any(e.owners) or (r.state = 'OPEN' and (
                    (:user = q.writer and r.reason not in ('PROPOSED', 'EDIT_PROPOSED')) or :user = g.founder or :user = any(g.organisers))))
            """;

    private final Handle handle;
    private final String workspace;

    public ReportTable(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Lets those who report one question at the same moment take turns. */
    public void lock(long questionId) {
        Locks.exclusive(handle, "reports", workspace + " " + questionId);
    }

    /** A member's second report on a version replaces their first. The bot raises each doubt once for good. */
    public boolean add(Report report, Instant now) {
        return handle.execute(
                        """
                        insert into reports (workspace_id, question_id, revision_id, post_id, option_order, user_id, reason, note, proposal, made_at)
                        values (?, ?, ?, cast(? as uuid), ?, ?, ?, ?, cast(? as jsonb), ?) on conflict\s""" + (report.reporter() == null ? "do nothing" : """
                                (workspace_id, revision_id, user_id, (proposal is null)) where user_id is not null do update
                                set post_id = excluded.post_id, option_order = excluded.option_order,
                                    reason = excluded.reason, note = excluded.note, proposal = excluded.proposal,
                                    state = 'OPEN', made_at = excluded.made_at"""),
                        workspace,
                        report.questionId(),
                        report.revisionId(),
                        report.showingId(),
                        report.order().toArray(String[]::new),
                        report.reporter(),
                        report.reason(),
                        report.note(),
                        report.proposal() == null ? null : StoredJson.write(report.proposal()),
                        now)
                > 0;
    }

    /** Their reports, and the questions that they proposed. */
    public int madeSince(String member, Instant since) {
        return handle.select("""
                        select count(*) from reports r join questions q on q.id = r.question_id
                        where r.workspace_id = ? and made_at > ? and ? = case when reason = 'PROPOSED' then q.writer else user_id end""", workspace, since, member).mapTo(Integer.class).one();
    }

    /** Those about a question that are not closed, oldest first. */
    public List<Report> about(long questionId) {
        return handle.select(
                        "select * from reports where workspace_id = ? and question_id = ? and state <> 'CLOSED' order by id",
                        workspace,
                        questionId)
                .map(this::report)
                .list();
    }

    /** Oldest first. */
    public List<Report> visibleTo(String member, boolean admin) {
        return handle.createQuery("select r.* " + VISIBLE + "order by r.id")
                .bind("workspace", workspace)
                .bind("user", member)
                .bind("admin", admin)
                .map(this::report)
                .list();
    }

    /** Takes those made from a channel's showing out of its organisers' queue. */
    public void setSeen(UUID showingId) {
        handle.execute(
                "update reports set state = 'SEEN' where workspace_id = ? and post_id = ? and state = 'OPEN'",
                workspace,
                showingId);
    }

    /** Leaves those about a question that this member sees to the bank's owners and the admins. */
    public void setSeen(long questionId, String member) {
        handle.createUpdate("update reports set state = 'SEEN' where id in (select r.id " + VISIBLE
                        + "and r.question_id = :question)")
                .bind("workspace", workspace)
                .bind("user", member)
                .bind("admin", false)
                .bind("question", questionId)
                .execute();
    }

    /** Returns those that were still open. */
    public List<Report> close(Collection<Long> questionIds) {
        return handle.select("""
                        update reports set state = 'CLOSED'
                        where workspace_id = ? and question_id = any(?) and state <> 'CLOSED' returning *""", workspace, questionIds.toArray(Long[]::new))
                .map(this::report)
                .list();
    }

    private Report report(ResultSet row, StatementContext context) throws SQLException {
        String proposal = row.getString("proposal");
        return new Report(
                row.getLong("question_id"),
                row.getLong("revision_id"),
                row.getObject("post_id", UUID.class),
                Columns.texts(row, "option_order"),
                row.getString("user_id"),
                Report.Reason.valueOf(row.getString("reason")),
                row.getString("note"),
                proposal == null ? null : StoredJson.readOnce(proposal, Question.class));
    }
}
