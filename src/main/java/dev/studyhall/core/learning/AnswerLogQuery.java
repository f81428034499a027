package dev.studyhall.core.learning;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Reads a member's answers for review and readiness. */
public final class AnswerLogQuery {

    /** The number orders the answers of one second. A blank has none, and takes 0. */
    private record Numbered(long number, AnswerLog.Entry entry) {}

    private final Handle handle;

    public AnswerLogQuery(Tx tx) {
        this.handle = tx.handle();
    }

    /**
     * A blank in a finished mock is a wrong answer here.
     *
     * <p>Leaves out answers that were voided, and those to questions that have left their bank. Also those to a question
     * that the member can still answer for a point, since a figure that moved would give its verdict away.
     */
    public List<AnswerLog.Entry> entries(Member member, Instant now) {
        return entries(member, now, true);
    }

    /** For someone else's eyes, {@code withoutOpen} is false: there a figure that moved as a question opened would show its answer. */
    public List<AnswerLog.Entry> entries(Member member, Instant now, boolean withoutOpen) {
        // Equal answers are taken together, so that their key and listing are looked up once.
        List<List<Numbered>> groups = handle.createQuery(
                        "with awaited as (" + HeldKeyQuery.SHARED + """
                        ),
                        own as (select * from answers where workspace_id = :workspace and user_id = :user),
                        given as (
                            select id, question_id, revision_id, picked, answered_at,
                                guessed or id in (select coalesce(guessed_through, id) from own where guessed) as guessed
                            from own
                            where %s not in (select id from showings(:workspace) where voided)
                            union all
                            select 0, question_id, revision_id, '{}', finished_at, false from left_blank(:workspace, :user)),
                        alike as (
                            select question_id, revision_id, picked, guessed, array_agg(id) as numbers,
                                array_agg(cast(date_part('epoch', answered_at) as bigint)) as seconds
                            from given where not :withoutOpen or question_id not in (select question_id from awaited)
                            group by 1, 2, 3, 4)
                        select a.question_id, q.exam_id, l.revision_id, l.domain, l.difficulty, l.twin_set, a.guessed, a.numbers, a.seconds,
                            is_right(a.picked, k.option_ids) as correct
                        from alike a
                        join keys_in(:workspace) k on k.revision_id = a.revision_id
                        join listings_in(:workspace) l on l.question_id = a.question_id
                        join questions q on q.id = a.question_id
                        where l.state = 'LIVE' and not k.retracted""".formatted(AnswerTable.SHOWING_ID))
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("now", now)
                .bind("withoutOpen", withoutOpen)
                .map((row, context) -> alike(row))
                .list();
        return groups.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(
                                (Numbered it) -> it.entry().attempt().at())
                        .thenComparingLong(Numbered::number))
                .map(Numbered::entry)
                .toList();
    }

    private static List<Numbered> alike(ResultSet row) throws SQLException {
        Long[] numbers = (Long[]) row.getArray("numbers").getArray();
        Long[] seconds = (Long[]) row.getArray("seconds").getArray();
        String exam = row.getString("exam_id");
        long revision = row.getLong("revision_id");
        long question = row.getLong("question_id");
        String domain = row.getString("domain");
        String set = row.getString("twin_set");
        Difficulty level = Difficulty.named(row.getString("difficulty")).orElse(Difficulty.MEDIUM);
        boolean correct = row.getBoolean("correct");
        boolean guessed = row.getBoolean("guessed");
        return IntStream.range(0, numbers.length)
                .mapToObj(index -> new Numbered(
                        numbers[index],
                        new AnswerLog.Entry(
                                exam,
                                revision,
                                new Attempt(
                                        question, set, domain, level, correct, Instant.ofEpochSecond(seconds[index])),
                                guessed)))
                .toList();
    }

    /** One live twin for each of these questions that has any, in their order. */
    public List<Due> twins(String workspace, List<Long> questionIds) {
        return handle.createQuery("""
                        select distinct on (place) l.question_id, l.revision_id, q.exam_id as exam, 'TWIN' as cause
                        from unnest(:ids) with ordinality as asked (id, place)
                        cross join with_twins(:workspace, asked.id) t
                        join listings_in(:workspace) l using (question_id)
                        join questions q on q.id = l.question_id
                        where l.question_id <> asked.id and l.state = 'LIVE' order by place, l.question_id""")
                .bind("workspace", workspace)
                .bind("ids", questionIds.toArray(Long[]::new))
                .map(ConstructorMapper.of(Due.class))
                .list();
    }
}
