package dev.studyhall.store;

import dev.studyhall.domain.learning.WrongKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Reads answers in bulk. */
public final class ResultQuery {
    /**
     * One answer, with all that a spreadsheet wants to know of it.
     *
     * @param channel null for practice
     * @param order the option ids as they were shown, A first
     * @param voided whether its post was voided or its key retracted
     */
    public record Row(
            String workspace,
            String member,
            Instant at,
            String exam,
            String question,
            @Nullable String domain,
            @Nullable String channel,
            @Nullable String team,
            List<String> order,
            Set<String> picked,
            Set<String> key,
            boolean ranked,
            boolean voided) {}

    /** A live question that most members got wrong at their first try. */
    public record Missed(long questionId, long revisionId, List<WrongKey.Response> responses) {}

    private static final int ROWS_AT_ONCE = 1_000;

    private final Handle handle;

    ResultQuery(Handle handle) {
        this.handle = handle;
    }

    /** Oldest first, without holding them in memory. */
    public void forEach(String workspace, Consumer<Row> action) {
        handle.createQuery("""
                        select a.*, q.exam_id, q.code, l.domain, g.channel_id, t.name as team, k.option_ids,
                            coalesce(p.option_order, own.option_order) as option_order,
                            coalesce(p.voided, k.retracted) as voided
                        from answers a
                        join questions q on q.id = a.question_id
                        join listings_in(:workspace) l on l.question_id = a.question_id
                        join keys_in(:workspace) k on k.revision_id = a.revision_id
                        left join posts p on p.id = a.post_id
                        left join groups g on g.id = p.group_id
                        left join practices own on own.id = a.practice_id
                        left join teams t on t.id = a.team_id
                        where a.workspace_id = :workspace order by a.id""")
                .bind("workspace", workspace)
                .setFetchSize(ROWS_AT_ONCE)
                .map((row, context) -> new Row(
                        workspace,
                        row.getString("user_id"),
                        Columns.instant(row, "answered_at"),
                        row.getString("exam_id"),
                        row.getString("code"),
                        row.getString("domain"),
                        row.getString("channel_id"),
                        row.getString("team"),
                        Columns.texts(row, "option_order"),
                        Set.copyOf(Columns.texts(row, "picked")),
                        Set.copyOf(Columns.texts(row, "option_ids")),
                        row.getBoolean("ranked"),
                        row.getBoolean("voided")))
                .forEach(action);
    }

    /** Leaves out those whose present wording has been flagged before. */
    public List<Missed> mostlyMissed(String workspace, int leastAnswers) {
        Map<Long, Missed> missed = new LinkedHashMap<>();
        handle.createQuery("""
                        with firsts as (
                            select distinct on (a.user_id, a.question_id) a.user_id, a.question_id, a.picked, k.source_id,
                                cast(a.picked @> k.option_ids and a.picked <@ k.option_ids as integer) as point
                            from answers a join keys_in(:workspace) k on k.revision_id = a.revision_id
                            where a.workspace_id = :workspace and not k.retracted
                            order by a.user_id, a.question_id, a.id),
                        scores as (select user_id, sum(point) as points, count(*) as answered from firsts group by 1),
                        missed as (
                            select source_id from firsts group by 1 having count(*) >= :least and 2 * sum(point) < count(*)
                            intersect
                            select revision_id from listings_in(:workspace) where state = 'LIVE'
                            except
                            select k.source_id from reports r join keys_in(:workspace) k on k.revision_id = r.revision_id
                            where r.workspace_id = :workspace and r.reason = 'OUTVOTED')
                        select question_id, source_id, picked, points - point as points, answered - 1 as answered
                        from firsts join missed using (source_id) join scores using (user_id) order by source_id""")
                .bind("workspace", workspace)
                .bind("least", leastAnswers)
                .map((row, context) -> Map.entry(
                        new Missed(row.getLong("question_id"), row.getLong("source_id"), new ArrayList<>()),
                        new WrongKey.Response(
                                Set.copyOf(Columns.texts(row, "picked")),
                                row.getInt("points"),
                                row.getInt("answered"))))
                .forEach(it -> missed.computeIfAbsent(it.getKey().revisionId(), unseen -> it.getKey())
                        .responses()
                        .add(it.getValue()));
        return List.copyOf(missed.values());
    }
}
