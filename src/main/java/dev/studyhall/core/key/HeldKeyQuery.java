package dev.studyhall.core.key;

import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Reads whose keys are held back from whom. The SQL function {@code open_questions} says what is open. */
public final class HeldKeyQuery {
    /** The workspace's open questions and their twins, with when they close. */
    public static final String IN_WORKSPACE =
            "select t.question_id, open_until from open_questions(:workspace, :now) o, with_twins(:workspace, o.question_id) t";

    /** Those of them that are open to one member. */
    public static final String FROM_MEMBER = IN_WORKSPACE + " where (o.user_id is null or o.user_id = :user)"
            + " and not exists (select from answers where post_id = o.post_id and user_id = :user)";

    /** The same without those of their own mock. */
    public static final String SHARED = FROM_MEMBER + " and o.user_id is null";

    private final Handle handle;
    private final String workspace;

    public HeldKeyQuery(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Until when each of these members can score with this question's key. With {@code onlyPost}, other posts are ignored. */
    Map<String, Instant> until(List<String> members, long questionId, @Nullable UUID onlyPost, Instant now) {
        return handle.createQuery("""
                        select member, max(open_until) as held_until
                        from open_questions(:workspace, :now) o join unnest(:members) member on member = coalesce(o.user_id, member)
                        where question_id = any(array(select question_id from with_twins(:workspace, :question)))
                          and (o.user_id is null or o.user_id = any(:members)) and coalesce(o.post_id = cast(:post as uuid), true)
                          and not exists (select from answers where post_id = o.post_id and user_id = member offset 0)
                        group by 1""")
                .bind("workspace", workspace)
                .bind("members", members.toArray(String[]::new))
                .bind("question", questionId)
                .bindByType("post", onlyPost, UUID.class)
                .bind("now", now)
                .map((row, context) -> Map.entry(row.getString("member"), Columns.instant(row, "held_until")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** All the questions whose keys are held back from the member. */
    public Set<Long> from(String member, Instant now) {
        return questions(FROM_MEMBER, member, now);
    }

    /** Only those that are open to other members too. */
    public Set<Long> shared(String member, Instant now) {
        return questions(SHARED, member, now);
    }

    private Set<Long> questions(String sql, String member, Instant now) {
        return handle.createQuery(sql)
                .bind("workspace", workspace)
                .bind("user", member)
                .bind("now", now)
                .mapTo(Long.class)
                .set();
    }

    /** Whether this question or its twin is open to more than one member. */
    public boolean isOpen(long questionId, Instant now) {
        return openUntil(questionId, now).isPresent();
    }

    /** The same, with when that is expected to end. */
    public Optional<Instant> openUntil(long questionId, Instant now) {
        return openUntil(questionId, now, "true");
    }

    /** The same for the places other than posts, which are open only for minutes. */
    public Optional<Instant> openOutsidePostsUntil(long questionId, Instant now) {
        return openUntil(questionId, now, "post_id is null");
    }

    /** All that are open in those places, with their twins. */
    public Set<Long> openOutsidePosts(Instant now) {
        return open(" where o.user_id is null and o.post_id is null", now);
    }

    /** All that are open to more than one member, with their twins. */
    public Set<Long> allOpen(Instant now) {
        return open(" where o.user_id is null", now);
    }

    private Set<Long> open(String condition, Instant now) {
        return handle.createQuery(IN_WORKSPACE + condition)
                .bind("workspace", workspace)
                .bind("now", now)
                .mapTo(Long.class)
                .set();
    }

    private Optional<Instant> openUntil(long questionId, Instant now, String condition) {
        return handle.select("""
                select open_until from with_twins(?, ?) join open_questions(?, ?) using (question_id)
                where user_id is null and %s order by 1 desc limit 1""".formatted(condition), workspace, questionId, workspace, now)
                .mapTo(Instant.class)
                .findOne();
    }
}
