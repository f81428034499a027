package dev.studyhall.core.answer;

import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** Reads answers in bulk. */
public final class ResultQuery {
    /**
     * One answer, with all that a spreadsheet wants to know of it.
     *
     * @param channel null for practice
     * @param order the option ids as they were shown, A first
     * @param voided whether its showing was voided or its key retracted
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

    private static final int ROWS_AT_ONCE = 1_000;

    private final Handle handle;

    public ResultQuery(Tx tx) {
        this.handle = tx.handle();
    }

    /** Oldest first, without holding them in memory. */
    public void forEach(String workspace, Consumer<Row> action) {
        handle.createQuery("""
                        select a.workspace_id as workspace, a.user_id as member, a.answered_at as at, a.picked, a.ranked,
                            q.exam_id as exam, q.code as question, l.domain, g.channel_id as channel, t.name as team, k.option_ids as key,
                            s.option_order as order, s.voided or k.retracted as voided
                        from answers a
                        join questions q on q.id = a.question_id
                        join listings_in(:workspace) l on l.question_id = a.question_id
                        join keys_in(:workspace) k on k.revision_id = a.revision_id
                        join showings(:workspace) s on s.id = %s
                        left join groups g on g.id = s.group_id
                        left join teams t on t.id = a.team_id
                        where a.workspace_id = :workspace order by a.id""".formatted(AnswerTable.SHOWING_ID))
                .bind("workspace", workspace)
                .setFetchSize(ROWS_AT_ONCE)
                .map(ConstructorMapper.of(Row.class))
                .forEach(action);
    }
}
