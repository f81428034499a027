package dev.studyhall.features.disputes;

import dev.studyhall.platform.database.Tx;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** What the search for wrong keys reads in one workspace. It takes samples, so its cost does not grow with history. */
final class WrongKeyQuery {
    /**
     * Answers that the search has yet to see.
     *
     * @param through the number of the last of them
     * @param complete whether no later ones are left
     */
    public record Batch(List<Long> questionIds, long through, boolean complete) {}

    /** A live question that most members got wrong at their first try. */
    public record Missed(long questionId, long revisionId) {}

    private static final int ANSWERS_A_QUESTION = 200;
    private static final int ANSWERS_ELSEWHERE = 50;

    /** Each member's first among the earliest answers to the present wording of listing {@code l}. */
    private static final String FIRSTS = """
            select distinct on (user_id) user_id, picked, is_right(picked, option_ids) as correct
            from (
                select a.*, k.option_ids
                from revisions r join keys_in(:workspace) k on k.revision_id = r.id, lateral (
                    select * from answers
                    where workspace_id = :workspace and question_id = l.question_id and revision_id = r.id
                    order by id limit %1$d) a
                where r.question_id = l.question_id and k.source_id = l.revision_id and not k.retracted
                order by a.id limit %1$d) earliest
            order by user_id, id""".formatted(ANSWERS_A_QUESTION);

    private final Handle handle;
    private final String workspace;

    WrongKeyQuery(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    Batch next(int answers) {
        long seen = handle.select(
                        "select coalesce(max(answer_id), 0) from key_watches where workspace_id = ?", workspace)
                .mapTo(Long.class)
                .one();
        return handle.createQuery("""
                select coalesce(array_agg(distinct question_id), '{}') as question_ids, count(*) < :limit as complete,
                    case when count(*) < :limit then (select max(id) from answers) else max(id) end as through
                from (
                    select id, question_id from answers where workspace_id = :workspace and id > :seen
                    order by id limit :limit) batch""")
                .bind("workspace", workspace)
                .bind("seen", seen)
                .bind("limit", answers)
                .map(ConstructorMapper.of(Batch.class))
                .one();
    }

    void setSeen(Batch batch) {
        handle.execute("""
                insert into key_watches as old select id, ? from workspaces where id = ?
                on conflict (workspace_id) do update set answer_id = excluded.answer_id
                where old.answer_id < excluded.answer_id""", batch.through(), workspace);
    }

    /** Leaves out those whose present wording has been flagged before. */
    List<Missed> mostlyMissed(Batch batch, int leastAnswers) {
        return handle.createQuery("""
                select question_id, revision_id from listings_in(:workspace) l
                where question_id = any(:ids) and state = 'LIVE'
                    and revision_id not in (
                        select k.source_id from reports r join keys_in(:workspace) k on k.revision_id = r.revision_id
                        where r.workspace_id = :workspace and r.reason = 'OUTVOTED')
                    and (select count(*) >= :least and 2 * count(*) filter (where correct) < count(*) from (%s) firsts)
                order by 1""".formatted(FIRSTS))
                .bind("workspace", workspace)
                .bind("ids", batch.questionIds().toArray(Long[]::new))
                .bind("least", leastAnswers)
                .map(ConstructorMapper.of(Missed.class))
                .list();
    }

    /** A member's strength is judged by their first tries among their latest answers. */
    List<WrongKey.Response> responses(Missed missed) {
        return handle.createQuery("""
                with firsts as (
                    select firsts.* from listings_in(:workspace) l, lateral (%s) firsts where l.question_id = :question),
                elsewhere as materialized (
                    select user_id, a.* from firsts, lateral (
                        select distinct on (question_id) revision_id, picked
                        from (
                            select * from answers where workspace_id = :workspace and user_id = firsts.user_id
                            order by id desc limit :latest) latest
                        where question_id <> :question order by question_id, id) a),
                scores as (
                    select user_id, count(*) as answered,
                        count(*) filter (where is_right(picked, k.option_ids)) as points
                    from elsewhere join keys_in(:workspace) k using (revision_id) where not k.retracted group by 1)
                select picked, points as right_elsewhere, answered as answered_elsewhere
                        from firsts left join scores using (user_id)""".formatted(FIRSTS))
                .bind("workspace", workspace)
                .bind("question", missed.questionId())
                .bind("latest", ANSWERS_ELSEWHERE)
                .map(ConstructorMapper.of(WrongKey.Response.class))
                .list();
    }

    /** Whether the member owns a bank or organises a channel. */
    boolean concerns(String member) {
        return handle.createQuery("""
                select exists (select from exams where workspace_id = :workspace and :user = any(owners))
                    or exists (
                        select from groups
                        where workspace_id = :workspace and (founder = :user or :user = any(organisers)))""")
                .bind("workspace", workspace)
                .bind("user", member)
                .mapTo(Boolean.class)
                .one();
    }
}
