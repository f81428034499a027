package dev.studyhall.features.privacy;

import dev.studyhall.core.member.Eraser;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Takes a member out of the tables that all features share. Each feature has an {@link Eraser} for its own. */
final class ErasureTable {
    private static final List<String> OWN_ROWS =
            List.of("answers", "answered_days", "answered_questions", "deliveries", "members");

    private static final List<String> MENTIONS = List.of(
            "update exams set owners = array_remove(owners, :user) where workspace_id = :workspace and :user = any(owners)",
            "update exams set started_by = null where workspace_id = :workspace and started_by = :user",
            "update questions set writer = null where workspace_id = :workspace and writer = :user");

    private final Handle handle;

    ErasureTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** The banks that have this member as their only owner. */
    List<String> banksOwnedAlone(Member member) {
        return handle.select(
                        "select id from exams where workspace_id = ? and owners = array[cast(? as text)] order by id",
                        member.workspace(),
                        member.id())
                .mapTo(String.class)
                .list();
    }

    /** Returns when each post closes that they had answered and that is still open. */
    Set<Instant> erase(Member member, Instant now) {
        Set<Instant> closing = handle.select("""
                        with open as (
                            select p.id, p.closes_at from answers a join posts p on p.id = a.post_id
                            where a.workspace_id = ? and a.user_id = ? and p.closes_at > ?),
                        spent as (
                            insert into spent_tries (workspace_id, post_id, digest)
                            select ?, id, try_digest(id, ?) from open on conflict do nothing)
                        select closes_at from open""", member.workspace(), member.id(), now, member.workspace(), member.id())
                .mapTo(Instant.class)
                .set();
        Stream.concat(
                        OWN_ROWS.stream()
                                .map(table -> "delete from " + table
                                        + " where workspace_id = :workspace and user_id = :user"),
                        MENTIONS.stream())
                .forEach(sql -> handle.createUpdate(sql)
                        .bind("workspace", member.workspace())
                        .bind("user", member.id())
                        .execute());
        return closing;
    }

    /** Comes last: deleting a feature's row waits for whoever holds it, and they may add a message or a task meanwhile. */
    void eraseMessagesAndTasks(Member member) {
        handle.execute(
                "delete from deliveries where workspace_id = ? and user_id = ?", member.workspace(), member.id());
        handle.execute(
                "delete from old_direct_messages where workspace_id = ? and user_id = ?",
                member.workspace(),
                member.id());
        handle.execute(
                "delete from scheduled_tasks where starts_with(task_instance, ?)",
                member.workspace() + " " + member.id() + "@");
    }

    /** Deletes the marks of tries at posts that have closed. */
    void sweep(String workspace, Instant now) {
        handle.execute(
                "delete from spent_tries s using posts p where s.workspace_id = ? and p.id = s.post_id and p.closes_at <= ?",
                workspace,
                now);
    }
}
