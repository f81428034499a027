package dev.studyhall.features.daily;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.Post;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Delivery;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** The deliveries of one channel's messages. */
public final class ChannelDeliveryTable {
    private final Handle handle;

    public ChannelDeliveryTable(Tx tx) {
        this.handle = tx.handle();
    }

    public List<Delivery> inDoubt(long groupId, Instant now) {
        return handle.select("""
                        select d.*, d.workspace_id as workspace from deliveries d left join posts p on p.id = d.id
                        where d.group_id = ? and state = 'IN_DOUBT' and user_id is null and coalesce(p.closes_at, d.expires_at) > ?
                        order by attempted_at desc""", groupId, now)
                .map(ConstructorMapper.of(Delivery.class))
                .list();
    }

    /** Those that have been tried, and wait to be tried again. */
    public List<UUID> refused(long groupId, String[] kinds) {
        return handle.select(
                        "select id from deliveries where group_id = ? and state = 'PENDING' and attempts > 0 and kind = any(?)",
                        groupId,
                        kinds)
                .mapTo(UUID.class)
                .list();
    }

    /** Makes those pending again that were dropped untried and have not expired. */
    public List<UUID> reviveUnsent(long groupId, String[] kinds, Instant now) {
        return handle.select("""
                        update deliveries set state = 'PENDING'
                        where group_id = ? and state = 'DROPPED' and attempts = 0 and expires_at > ? and kind = any(?)
                        returning id""", groupId, now, kinds).mapTo(UUID.class).list();
    }

    /** Makes a channel's lately refused messages pending again, if they are still of use, and returns their ids. */
    public List<UUID> reviveRefused(long groupId, String[] kinds, Instant since, Instant now) {
        return handle.select("""
                with revived as (
                    update deliveries set state = 'PENDING'
                    where group_id = ? and state = 'DROPPED' and kind = any(?)
                        and attempted_at > ? and expires_at > ?
                    returning id),
                restored as (update posts set dropped = false where id in (select id from revived))
                select id from revived""", groupId, kinds, since, now).mapTo(UUID.class).list();
    }

    /** The latest time that Slack began to refuse a channel's questions. */
    public Optional<Group.Failure> lastRefusal(long groupId) {
        return handle.select("""
                        select subject ->> 'error' as error, attempted_at as at from deliveries
                        where group_id = ? and kind = 'RefusalNotice' and attempted_at is not null
                        order by attempted_at desc limit 1""", groupId)
                .map(ConstructorMapper.of(Group.Failure.class))
                .findOne();
    }

    /** Whether a post that should come before this one is still on its way. */
    public boolean isBehindAnother(Post post) {
        return handle.select("""
                        select exists (
                            select from posts p join deliveries d on d.id = p.id
                            where p.group_id = ? and p.local_date = ? and p.scheduled = ? and p.ordinal < ?
                              and d.state in ('PENDING', 'UNCERTAIN'))""", post.groupId(), post.date(), post.scheduled(), post.ordinal())
                .mapTo(Boolean.class)
                .one();
    }
}
