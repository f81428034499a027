package dev.studyhall.store;

import dev.studyhall.domain.Member;
import dev.studyhall.domain.learning.Attempt;
import dev.studyhall.domain.learning.Logbook;
import dev.studyhall.domain.learning.Readiness;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** What coaching needs to know of a member, their group and their banks. */
public final class LogbookQuery {
    private static final int GROUP_POSTS = 60;
    private static final int ANSWERS_A_POST = 30;

    private final Handle handle;

    LogbookQuery(Handle handle) {
        this.handle = handle;
    }

    /**
     * Leaves out answers that were voided, and those to questions that have left their bank. Also those to a question
     * that the member can still answer for a point, since a figure that moved would give its verdict away.
     */
    public List<Logbook.Entry> entries(Member member, Instant now) {
        return handle.createQuery("""
                        select a.question_id, q.exam_id, l.revision_id, l.domain, a.guessed,
                            a.picked @> k.option_ids and a.picked <@ k.option_ids as correct,
                            cast(date_part('epoch', a.answered_at) as bigint) as second
                        from answers a
                        join keys_in(:workspace) k on k.revision_id = a.revision_id
                        join listings_in(:workspace) l on l.question_id = a.question_id
                        join questions q on q.id = a.question_id
                        where a.workspace_id = :workspace and a.user_id = :user and l.state = 'LIVE' and not k.retracted
                          and not exists (select from posts p where p.id = a.post_id and p.workspace_id = :workspace and p.voided)
                          and a.question_id not in (select question_id from (
                        """ + CandidateQuery.AWAITED + ") awaited) order by a.id")
                .bind("now", now)
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .map((row, context) -> new Logbook.Entry(
                        row.getString("exam_id"),
                        row.getLong("revision_id"),
                        new Attempt(
                                row.getLong("question_id"),
                                row.getString("domain"),
                                row.getBoolean("correct"),
                                Instant.ofEpochSecond(row.getLong("second"))),
                        row.getBoolean("guessed")))
                .list();
    }

    /** The others' answers to the workspace's latest closed posts of an exam: a sample whose cost does not grow. */
    public List<Readiness.GroupTally> group(Member member, String exam, Instant now) {
        return handle.createQuery("""
                        select l.domain, count(*) as answered,
                            count(*) filter (where a.picked @> k.option_ids and a.picked <@ k.option_ids) as points
                        from (
                            select p.* from posts p join questions q on q.id = p.question_id
                            where p.workspace_id = :workspace and p.closes_at <= :now and q.exam_id = :exam and not p.voided
                            order by p.closes_at desc limit :posts) p
                        join keys_in(:workspace) k on k.revision_id = p.revision_id
                        join listings_in(:workspace) l on l.question_id = p.question_id
                        cross join lateral (
                            select picked from answers where post_id = p.id and user_id <> :user and ranked limit :answers) a
                        group by 1""")
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("exam", exam)
                .bind("now", now)
                .bind("posts", GROUP_POSTS)
                .bind("answers", ANSWERS_A_POST)
                .map((row, context) ->
                        new Readiness.GroupTally(row.getString("domain"), row.getInt("points"), row.getInt("answered")))
                .list();
    }

    /** How many live questions each domain has. Those without one are under the empty id. */
    public Map<String, Integer> domainSizes(String workspace, String exam) {
        return handle.select(
                        "select coalesce(domain, '') as domain, count(*) from questions_in(?, ?) where state = 'LIVE' group by 1",
                        workspace,
                        exam)
                .map((row, context) -> Map.entry(row.getString("domain"), row.getInt("count")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Questions whose key they must not see now: those open in a channel, and if asked those of their running mock. */
    public Set<Long> heldBack(Member member, Instant now, boolean withMock) {
        return handle.createQuery("select question_id from ("
                        + (withMock ? CandidateQuery.HELD_BACK : CandidateQuery.AWAITED) + ") held")
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("now", now)
                .mapTo(Long.class)
                .set();
    }
}
