package dev.studyhall.features.cohort;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** Each member's latest nudge, and whether they take any. */
final class NudgeTable {
    /** {@code sender} is null once they have been erased. */
    record Nudge(@Nullable String sender, @Nullable String line) {}

    private final Handle handle;

    NudgeTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Returns those who take nudges and have had none since {@code quietFrom}. */
    List<String> add(Member sender, Set<String> members, String line, Instant now, Instant quietFrom) {
        return handle.select("""
                insert into nudges as last (workspace_id, user_id, nudged_at, sender, line) select ?, unnest(?), ?, ?, nullif(?, '')
                on conflict (workspace_id, user_id) do update
                set nudged_at = excluded.nudged_at, sender = excluded.sender, line = excluded.line
                where not last.turned_off and (last.nudged_at is null or last.nudged_at <= ?)
                returning user_id""", sender.workspace(), Columns.sorted(members), now, sender.id(), line, quietFrom)
                .mapTo(String.class)
                .list();
    }

    /** Empty if they have turned nudges off, or had a later one. */
    Optional<Nudge> find(Member member, Instant at) {
        return handle.select(
                        "select sender, line from nudges where workspace_id = ? and user_id = ? and nudged_at = ? and not turned_off",
                        member.workspace(),
                        member.id(),
                        at)
                .map(ConstructorMapper.of(Nudge.class))
                .findOne();
    }

    /** The wait for the next one runs from its arrival, and its line is no longer needed. */
    void setArrived(Member member, Instant now) {
        handle.execute(
                "update nudges set nudged_at = greatest(nudged_at, ?), sender = null, line = null where workspace_id = ? and user_id = ?",
                now,
                member.workspace(),
                member.id());
    }

    void clearLine(Member member, Instant at) {
        handle.execute(
                "update nudges set sender = null, line = null where workspace_id = ? and user_id = ? and nudged_at = ?",
                member.workspace(),
                member.id(),
                at);
    }

    boolean isOff(Member member) {
        return handle.select(
                        "select exists (select from nudges where workspace_id = ? and user_id = ? and turned_off)",
                        member.workspace(),
                        member.id())
                .mapTo(Boolean.class)
                .one();
    }

    void setOff(Member member, boolean off) {
        handle.execute("""
                insert into nudges (workspace_id, user_id, turned_off) values (?, ?, ?)
                on conflict (workspace_id, user_id) do update set turned_off = excluded.turned_off""", member.workspace(), member.id(), off);
    }

    void erase(Member member) {
        handle.execute("delete from nudges where workspace_id = ? and user_id = ?", member.workspace(), member.id());
        handle.execute(
                "update nudges set sender = null, line = null where workspace_id = ? and sender = ?",
                member.workspace(),
                member.id());
    }
}
