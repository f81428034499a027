package dev.studyhall.core.group;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Period;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;

/** Questions put to channels. */
public final class PostTable {
    private final Handle handle;

    public PostTable(Tx tx) {
        this.handle = tx.handle();
    }

    public void add(String workspace, Post post, Instant now) {
        handle.createUpdate("""
                        insert into posts (id, workspace_id, group_id, local_date, scheduled, ordinal, out_of, question_id,
                            revision_id, option_order, round, season, made_at, closes_at)
                        values (:id, :workspace, :groupId, :date, :scheduled, :ordinal, :outOf, :questionId,
                            :revisionId, :optionOrder, :round, :season, :now, :closesAt)""")
                .bindMethods(post)
                .bind("optionOrder", post.order().toArray(String[]::new))
                .bind("workspace", workspace)
                .bind("now", now)
                .execute();
    }

    public Optional<Post> find(String workspace, UUID id) {
        return handle.select("select * from posts where id = ? and workspace_id = ?", id, workspace)
                .map(PostTable::post)
                .findOne();
    }

    /** A channel's open posts, oldest first. */
    public List<Post> open(long groupId, Instant now) {
        return handle.select("""
                        select * from posts where group_id = ? and closes_at > ? and not dropped and not voided
                        order by made_at, ordinal""", groupId, now).map(PostTable::post).list();
    }

    /** The open posts of these groups that the member has yet to answer, oldest first. */
    public List<Post> awaitingIn(Member member, Set<Long> groupIds, Instant now) {
        return handle.select("""
                        select * from posts p
                        where workspace_id = ? and closes_at > ? and group_id = any(?) and message_ts is not null and not voided
                          and not exists (select from answers where post_id = p.id and user_id = ?)
                    and not exists (select from spent_tries where post_id = p.id and digest = try_digest(p.id, ?))
                order by made_at, ordinal""", member.workspace(), now, groupIds.toArray(Long[]::new), member.id(), member.id())
                .map(PostTable::post)
                .list();
    }

    /** When the last post closes that had the same question or its twin open at the same time as this one, itself included. */
    public Instant keySafeFrom(Post post) {
        return handle.select("""
                        select max(other.closes_at) from posts p
                        cross join with_twins(p.workspace_id, p.question_id) t
                        join posts other on other.workspace_id = p.workspace_id and other.question_id = t.question_id
                        where p.id = ? and (other.id = p.id
                            or other.made_at < p.closes_at and not (other.dropped or other.voided or p.voided))""", post.id()).mapTo(Instant.class).one();
    }

    /** The latest post to have reached the channel. */
    public Optional<Post> latest(long groupId) {
        return handle.select("""
                        select * from posts where group_id = ? and message_ts is not null
                        order by message_ts desc limit 1""", groupId).map(PostTable::post).findOne();
    }

    /** The posts of these dates that reached the channel or still may. */
    public List<Post> between(long groupId, Period.Dates dates) {
        return handle.select(
                        "select * from posts where group_id = ? and local_date between ? and ? and not dropped",
                        groupId,
                        dates.first(),
                        dates.last())
                .map(PostTable::post)
                .list();
    }

    /** The posts of these questions that reached a channel or still may, newest first. */
    public List<Post> of(String workspace, Collection<Long> questionIds) {
        return handle.select(
                        "select * from posts where workspace_id = ? and question_id = any(?) and not dropped order by made_at desc",
                        workspace,
                        questionIds.toArray(Long[]::new))
                .map(PostTable::post)
                .list();
    }

    /** The scheduled posts of a date, whatever became of them. */
    public List<UUID> scheduledOn(long groupId, LocalDate date) {
        return handle.select("select id from posts where group_id = ? and local_date = ? and scheduled", groupId, date)
                .mapTo(UUID.class)
                .list();
    }

    /** Closes the posts that would be open although their closing reply, with the key, may be in Slack. */
    public void closeRevealed(String workspace, Instant now) {
        handle.createUpdate("""
                        update posts p set closes_at = :now, excused = excused or made_at <= :now from deliveries d
                        where p.workspace_id = :workspace and p.closes_at > :now
                          and d.workspace_id = :workspace and d.once = 'closing ' || p.id
                          and d.state in ('UNCERTAIN', 'IN_DOUBT', 'DELIVERED')""").bind("workspace", workspace).bind("now", now).execute();
    }

    public void setVoided(UUID id) {
        handle.execute("update posts set voided = true where id = ?", id);
    }

    public int lastExtraOrdinal(long groupId, LocalDate date) {
        return handle.select(
                        "select coalesce(max(ordinal), 0) from posts where group_id = ? and local_date = ? and not scheduled",
                        groupId,
                        date)
                .mapTo(Integer.class)
                .one();
    }

    /** Returns whether this is the first news of its arrival. */
    public boolean setArrived(UUID id, String messageTs) {
        return handle.execute(
                        "update posts set message_ts = ?, dropped = false where id = ? and message_ts is null",
                        messageTs,
                        id)
                > 0;
    }

    public void setExcused(UUID id) {
        handle.execute("update posts set excused = true where id = ?", id);
    }

    public void setDropped(UUID id) {
        handle.execute("update posts set dropped = true where id = ? and message_ts is null", id);
    }

    private static Post post(ResultSet row, StatementContext context) throws SQLException {
        return new Post(
                row.getObject("id", UUID.class),
                row.getLong("group_id"),
                row.getObject("local_date", LocalDate.class),
                row.getBoolean("scheduled"),
                row.getInt("ordinal"),
                row.getInt("out_of"),
                row.getLong("question_id"),
                row.getLong("revision_id"),
                Columns.texts(row, "option_order"),
                row.getInt("round"),
                row.getInt("season"),
                Columns.instant(row, "closes_at"),
                row.getString("message_ts"),
                row.getBoolean("voided"));
    }
}
