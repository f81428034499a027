package dev.studyhall.platform.delivery;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** Messages on their way to Slack, and what became of them. */
public final class DeliveryTable {

    private final Handle handle;

    public DeliveryTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Returns false when the message may be sent only once, and has a delivery already. */
    public boolean add(UUID id, String workspace, @Nullable Long groupId, MessageSpec spec, Instant expiresAt) {
        return handle.execute(
                        """
                        insert into deliveries (id, workspace_id, group_id, user_id, kind, subject, once, expires_at)
                        values (?, ?, ?, ?, ?, cast(? as jsonb), ?, ?) on conflict do nothing""",
                        id,
                        workspace,
                        groupId,
                        spec.recipient(),
                        MessageSpec.kindOf(spec.getClass()),
                        StoredJson.write(spec),
                        spec.once().orElse(null),
                        expiresAt)
                > 0;
    }

    public void addAll(String workspace, String kind, Map<UUID, Notice> notices, Instant expiresAt) {
        handle.execute("""
                insert into deliveries (id, workspace_id, user_id, kind, subject, expires_at)
                select cast(key as uuid), ?, value ->> 'recipient', ?, value, ?
                from jsonb_each(cast(? as jsonb))""", workspace, kind, expiresAt, StoredJson.write(notices));
    }

    public Optional<Delivery> find(UUID id) {
        return handle.select("select *, workspace_id as workspace from deliveries where id = ?", id)
                .map(ConstructorMapper.of(Delivery.class))
                .findOne();
    }

    /** The delivery of a message that is sent only once. */
    public Optional<Delivery> of(String workspace, MessageSpec spec) {
        return handle.select(
                        "select *, workspace_id as workspace from deliveries where workspace_id = ? and once = ?",
                        workspace,
                        spec.once().orElseThrow())
                .map(ConstructorMapper.of(Delivery.class))
                .findOne();
    }

    /** Whether a message that is sent only once has yet to arrive, and still may. */
    public boolean isOnItsWay(String workspace, MessageSpec spec) {
        return of(workspace, spec)
                .filter(it -> it.state() == Delivery.State.PENDING || it.state() == Delivery.State.UNCERTAIN)
                .isPresent();
    }

    public boolean isBeingAmended(Delivery sent) {
        return handle.select("""
                select exists (
                    select from deliveries
                    where group_id = ? and state = 'PENDING' and kind = 'Amendment' and subject ->> 'deliveryId' = ?)""", sent.groupId(), sent.id().toString())
                .mapTo(Boolean.class)
                .one();
    }

    /** Slack's ids for the direct messages that reached a member. Files have none. */
    public List<String> sentTo(Member member) {
        return handle.createQuery("""
                select message_ts from deliveries
                where workspace_id = :workspace and user_id = :id and message_ts is not null
                union
                select unnest(message_ts) from old_direct_messages where workspace_id = :workspace and user_id = :id
                order by 1 desc""").bindMethods(member).mapTo(String.class).list();
    }

    public void setSpec(UUID id, MessageSpec spec) {
        handle.execute("update deliveries set subject = cast(? as jsonb) where id = ?", StoredJson.write(spec), id);
    }

    public void setTakenUp(UUID id, Instant now) {
        handle.execute("update deliveries set attempted_at = ? where id = ? and attempted_at is null", now, id);
    }

    public void delete(UUID id) {
        handle.execute("delete from deliveries where id = ?", id);
    }

    /** Moves a delivery on, unless someone else has since {@code seen} was read. Returns it as it now stands. */
    public Optional<Delivery> move(Delivery seen, Delivery.State state) {
        return update(seen, "state = ?", state);
    }

    /** Records, before it happens, that the message is being handed to Slack. */
    public Optional<Delivery> beginAttempt(Delivery seen, Instant now) {
        return update(seen, "state = 'UNCERTAIN', attempts = attempts + 1, attempted_at = ?", now);
    }

    public Optional<Delivery> revive(Delivery seen, Instant expiresAt) {
        return update(seen, "state = 'PENDING', expires_at = ?", expiresAt);
    }

    /** Proof of arrival outranks every other state. Returns whether it is news. */
    public boolean setDelivered(UUID id, @Nullable String messageTs) {
        return handle.execute(
                        "update deliveries set state = 'DELIVERED', message_ts = ? where id = ? and state <> 'DELIVERED'",
                        messageTs,
                        id)
                > 0;
    }

    private Optional<Delivery> update(Delivery seen, String assignments, Object value) {
        return handle.select(
                        "update deliveries set " + assignments
                                + " where id = ? and state = ? and attempts = ? returning *, workspace_id as workspace",
                        value,
                        seen.id(),
                        seen.state(),
                        seen.attempts())
                .map(ConstructorMapper.of(Delivery.class))
                .findOne();
    }

    /** The ids of direct messages are kept apart, so that an erasure can still delete them. */
    public void prune(String workspace, Instant expiredBefore, String[] keptKinds) {
        handle.execute("""
                with pruned as (
                    delete from deliveries
                    where workspace_id = ? and expires_at < ? and state in ('DELIVERED', 'DROPPED', 'IN_DOUBT') and kind <> all(?)
                    returning workspace_id, user_id, message_ts)
                insert into old_direct_messages as kept
                select workspace_id, user_id, array_agg(message_ts) from pruned
                where user_id is not null and message_ts is not null group by 1, 2
                on conflict (workspace_id, user_id) do update set message_ts = kept.message_ts || excluded.message_ts""", workspace, expiredBefore, keptKinds);
    }
}
