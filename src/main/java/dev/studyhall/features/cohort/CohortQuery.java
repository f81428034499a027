package dev.studyhall.features.cohort;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.Query;

/** Reads some members' work on a plan's exam. No query here grows with their history. */
final class CohortQuery {
    /** The answers that a search for weak topics shares out among the members, and the least that each gets. */
    private static final int SAMPLE = 5_000;

    private static final int LEAST_EACH = 10;

    record TopicScore(String topic, int members, int answered, int points) {}

    private final Handle handle;
    private final ChannelPlan shown;
    private final List<String> members;

    CohortQuery(Tx tx, ChannelPlan shown, List<String> members) {
        this.handle = tx.handle();
        this.shown = shown;
        this.members = members;
    }

    Map<String, Coverage> coverage() {
        Map<String, Coverage> byMember = new HashMap<>();
        query("""
                with masks as materialized (
                    select topic, id / 64 as block, bit_or(cast(1 as bigint) << cast(id % 64 as integer)) as bits
                    from questions_in(:workspace, :exam), lateral (values (domain), (nullif(objective, domain))) filed (topic)
                    where state = 'LIVE' and topic = any(:topics) group by 1, 2)
                select user_id, topic, sum(bit_count(cast(a.bits & m.bits as bit(64)))) as answered
                from answered_questions a join masks m on m.block = a.block
                where a.workspace_id = :workspace and a.user_id = any(:members) group by 1, 2""")
                .bindArray("topics", String.class, shown.plan().topics())
                .map((row, context) ->
                        Map.entry(row.getString("user_id"), Map.entry(row.getString("topic"), row.getInt("answered"))))
                .forEach(count -> byMember.computeIfAbsent(count.getKey(), member -> new Coverage(new HashMap<>()))
                        .answeredByTopic()
                        .put(count.getValue().getKey(), count.getValue().getValue()));
        return byMember;
    }

    /** In the channel's zone. */
    Map<String, LocalDate> lastAnswers() {
        return query("""
                select member, answered_at from unnest(:members) member, lateral (
                    select answered_at from answers a
                    where workspace_id = :workspace and user_id = member
                        and (select exam_id from questions where id = a.question_id) = :exam
                    order by workspace_id desc, user_id desc, id desc limit 1) last""")
                .map((row, context) -> Map.entry(
                        row.getString("member"), shown.group().schedule().dateAt(Columns.instant(row, "answered_at"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** From each member's latest answers, without the questions that are open now. */
    List<TopicScore> latestByTopic(Instant now) {
        return query("with open as (" + HeldKeyQuery.IN_WORKSPACE + """
                 where o.user_id is null),
                latest as materialized (
                    select a.* from unnest(:members) member, lateral (
                        select user_id, question_id, revision_id, picked, %s as showing from answers
                        where workspace_id = :workspace and user_id = member order by id desc limit :each) a)
                select topic, count(distinct user_id) as members, count(*) as answered,
                    count(*) filter (where is_right(a.picked, k.option_ids)) as points
                from latest a
                join questions_in(:workspace, :exam) q on q.id = a.question_id
                join keys_in(:workspace) k on k.revision_id = a.revision_id,
                lateral (values (domain), (nullif(objective, domain))) filed (topic)
                where q.state = 'LIVE' and not k.retracted and topic = any(:topics)
                    and a.question_id not in (select question_id from open)
                    and a.showing not in (select id from showings(:workspace) where voided)
                group by 1""".formatted(AnswerTable.SHOWING_ID))
                .bindArray("topics", String.class, shown.plan().topics())
                .bind("each", Math.max(LEAST_EACH, SAMPLE / Math.max(1, members.size())))
                .bind("now", now)
                .map(ConstructorMapper.of(TopicScore.class))
                .list();
    }

    private Query query(String sql) {
        return handle.createQuery(sql)
                .bind("workspace", shown.group().workspace())
                .bind("exam", shown.exam().id())
                .bindArray("members", String.class, members);
    }
}
