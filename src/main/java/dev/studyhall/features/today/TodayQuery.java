package dev.studyhall.features.today;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** A daily set is not stored. How far it has come follows from the day's answers. */
final class TodayQuery {
    record Done(long questionId, boolean correct, boolean counts) {}

    private final Handle handle;

    TodayQuery(Tx tx) {
        this.handle = tx.handle();
    }

    /** Answers to the set's own questions, and to open posts wherever they were given. */
    List<Done> since(Member member, Instant start) {
        return handle.createQuery("""
            select a.question_id, is_right(a.picked, k.option_ids) as correct,
                not k.retracted and not coalesce(post.voided, false) as counts
            from answers a
            join keys_in(:workspace) k on k.revision_id = a.revision_id
            left join posts post on post.id = a.post_id
            where a.workspace_id = :workspace and a.user_id = :id and a.answered_at >= :start
                and (a.ranked or exists (select from practices where id = a.practice_id and mode = 'TODAY'))
            order by a.id""")
                .bindMethods(member)
                .bind("start", start)
                .map(ConstructorMapper.of(Done.class))
                .list();
    }
}
