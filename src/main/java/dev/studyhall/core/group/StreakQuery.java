package dev.studyhall.core.group;

import dev.studyhall.platform.database.Tx;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Works streaks out from {@code answered_days}, which has a bit for each date. */
public final class StreakQuery {
    private static final int ROWS_AT_ONCE = 1_000;

    private final Handle handle;

    public StreakQuery(Tx tx) {
        this.handle = tx.handle();
    }

    public int of(Group group, String member, Instant now) {
        return current(group, List.of(member), now).getOrDefault(member, 0);
    }

    /** Not cut off at today: after a move to an earlier zone, the latest post can be dated tomorrow. */
    public Map<String, Integer> current(Group group, Collection<String> members, Instant now) {
        return until(LocalDate.MAX, group, members, now);
    }

    /** As they stood at the end of {@code last}. */
    public Map<String, Integer> until(LocalDate last, Group group, Collection<String> members, Instant now) {
        return handle.createQuery("""
                with binding as (
                    select day / 64 as block, bit_or(cast(1 as bigint) << (day % 64)) as bits
                    from (
                        select local_date - date '1970-01-01' as day from posts
                        where group_id = :group and message_ts is not null
                        group by local_date
                        having bool_or(scheduled and not excused and not voided) and max(closes_at) <= :now) days
                    group by 1)
                select user_id, array_agg(block) as answered_blocks, array_agg(bits) as answered_bits,
                    array(select block from binding) as binding_blocks, array(select bits from binding) as binding_bits
                from answered_days where group_id = :group and user_id = any(:members) group by 1""")
                .bind("group", group.id())
                .bind("now", now)
                .bind("members", members.toArray(String[]::new))
                .setFetchSize(ROWS_AT_ONCE)
                .map((row, context) -> Map.entry(
                        row.getString("user_id"), Streak.length(days(row, "binding"), days(row, "answered"), last)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static BitSet days(ResultSet row, String name) throws SQLException {
        Integer[] blocks = (Integer[]) row.getArray(name + "_blocks").getArray();
        Long[] bits = (Long[]) row.getArray(name + "_bits").getArray();
        long[] words = new long[Arrays.stream(blocks).reduce(0, Math::max) + 1];
        for (int index = 0; index < blocks.length; index++) {
            words[blocks[index]] = bits[index];
        }
        return BitSet.valueOf(words);
    }
}
