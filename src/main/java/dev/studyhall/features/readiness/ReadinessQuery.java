package dev.studyhall.features.readiness;

import dev.studyhall.core.draw.QuestionCounts;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** What an estimate needs to know besides the member's own answers. */
final class ReadinessQuery {
    private static final int GROUP_POSTS = 60;
    private static final int ANSWERS_A_POST = 30;

    private final Handle handle;

    ReadinessQuery(Tx tx) {
        this.handle = tx.handle();
    }

    /** The others' answers to the workspace's latest closed posts of an exam: a sample whose cost does not grow. */
    List<Readiness.GroupScore> group(Member member, String exam, Instant now) {
        return handle.createQuery("""
                        select l.domain, l.difficulty, count(*) as answered,
                            count(*) filter (where is_right(a.picked, k.option_ids)) as points
                        from (
                            select p.* from posts p join questions q on q.id = p.question_id
                            where p.workspace_id = :workspace and p.closes_at <= :now and q.exam_id = :exam and not p.voided
                            order by p.closes_at desc limit :posts) p
                        join keys_in(:workspace) k on k.revision_id = p.revision_id
                        join listings_in(:workspace) l on l.question_id = p.question_id
                        cross join lateral (
                            select picked from answers where post_id = p.id and user_id <> :user and ranked limit :answers) a
                        group by 1, 2""")
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("exam", exam)
                .bind("now", now)
                .bind("posts", GROUP_POSTS)
                .bind("answers", ANSWERS_A_POST)
                .map((row, context) -> new Readiness.GroupScore(
                        row.getString("domain"),
                        Difficulty.named(row.getString("difficulty")).orElse(Difficulty.MEDIUM),
                        row.getInt("points"),
                        row.getInt("answered")))
                .list();
    }

    /** The live questions of each domain. Those without one are under the empty id. */
    Map<String, QuestionCounts> counts(String workspace, String exam) {
        return handle.select("""
                        select coalesce(domain, '') as domain, count(*) as questions,
                            count(*) - count(twin_set) + count(distinct twin_set) as sets,
                            count(*) filter (where difficulty = 'EASY') as easy, count(*) filter (where difficulty = 'HARD') as hard
                        from questions_in(?, ?) where state = 'LIVE' group by 1""", workspace, exam)
                .map((row, context) -> Map.entry(
                        row.getString("domain"),
                        new QuestionCounts(
                                row.getInt("questions"), row.getInt("sets"), row.getInt("easy"), row.getInt("hard"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
