package dev.studyhall.store;

import dev.studyhall.domain.Candidate;
import dev.studyhall.domain.Group;
import dev.studyhall.domain.Member;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** An exam's current questions, with what a draw needs to know of each. */
public final class CandidateQuery {
    /** Questions open in a channel that the member has yet to answer there, with when they close. */
    static final String AWAITED = """
            select question_id, closes_at from posts p
            where workspace_id = :workspace and closes_at > :now and not dropped and not voided
              and not exists (select from answers where post_id = p.id and user_id = :user)
            """;

    /** The questions of the workspace's running mocks, likewise. */
    static final String IN_MOCKS = """
            select p.question_id, m.ends_at from mocks m join practices p on p.mock_id = m.id
            where m.workspace_id = :workspace and m.finished_at is null
            """;

    static final String HELD_BACK = AWAITED + "union all " + IN_MOCKS + "and m.user_id = :user";

    private final Handle handle;

    CandidateQuery(Handle handle) {
        this.handle = handle;
    }

    /** A channel's members are those who have answered one of its posts. */
    public List<Candidate> forChannel(Group group, Instant now) {
        return handle.createQuery("with held as (" + IN_MOCKS + """
                            union all
                            select question_id, closes_at from posts
                            where workspace_id = :workspace and closes_at > :now and not dropped and not voided),
                        open as (select question_id, max(ends_at) as open_until from held group by 1),
                        used as (
                            select question_id, max(made_at) as last_used, max(round) as last_round from posts
                            where group_id = :group and not dropped group by 1),
                        met as (
                            select question_id, count(distinct user_id) as met_by from answers
                            where workspace_id = :workspace and user_id in (
                                select a.user_id from posts p join answers a on a.post_id = p.id where p.group_id = :group)
                            group by 1)
                        select q.*, open_until, last_used, last_round, met_by
                        from questions_in(:workspace, :exam) q
                        left join open on open.question_id = q.id
                        left join used on used.question_id = q.id
                        left join met on met.question_id = q.id
                        where q.state = 'LIVE' order by q.id""")
                .bind("workspace", group.workspace())
                .bind("group", group.id())
                .bind("exam", group.plan().exam())
                .bind("now", now)
                .map(CandidateQuery::candidate)
                .list();
    }

    /** Here a question counts as open only while this member has yet to answer its post, or has it in a mock. */
    public List<Candidate> forMember(Member member, String exam, Instant now) {
        return handle.createQuery("with held as (" + HELD_BACK + """
                        ),
                        open as (select question_id, max(closes_at) as open_until from held group by 1),
                        used as (
                            select question_id, max(answered_at) as last_used from answers
                            where workspace_id = :workspace and user_id = :user group by 1)
                        select q.*, open_until, last_used, 0 as last_round, 0 as met_by
                        from questions_in(:workspace, :exam) q
                        left join open on open.question_id = q.id
                        left join used on used.question_id = q.id
                        where q.state = 'LIVE' order by q.id""")
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("exam", exam)
                .bind("now", now)
                .map(CandidateQuery::candidate)
                .list();
    }

    private static Candidate candidate(ResultSet row, StatementContext context) throws SQLException {
        return new Candidate(
                row.getLong("id"),
                row.getLong("revision_id"),
                row.getString("domain"),
                row.getString("objective"),
                Columns.difficulty(row),
                row.getBoolean("own"),
                Columns.instantOrNull(row, "open_until"),
                Columns.instantOrNull(row, "last_used"),
                row.getInt("last_round"),
                row.getInt("met_by"));
    }
}
