package dev.studyhall.features.live.store;

import dev.studyhall.core.group.Group;
import dev.studyhall.features.live.LiveChoice;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.result.ResultIterable;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Live rounds. Whatever changes one locks its row first. */
public final class RoundTable {
    private static final String COLUMNS = "*, workspace_id as workspace";

    private final Handle handle;

    public RoundTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Returns false when the channel has a round already. */
    public boolean add(
            UUID id, Group group, LiveChoice choice, @Nullable String host, @Nullable Instant startsAt, Instant now) {
        return handle.createUpdate("""
                        insert into live_rounds (
                            id, workspace_id, group_id, choice, host, starts_at, last_tap_at, counted_at, checked_at, check_at)
                        values (:id, :workspace, :group, cast(:choice as jsonb), :host, :startsAt, :now, :now, :now, :now)
                        on conflict do nothing""")
                        .bind("id", id)
                        .bind("workspace", group.workspace())
                        .bind("group", group.id())
                        .bind("choice", StoredJson.write(choice))
                        .bind("host", host)
                        .bind("startsAt", startsAt)
                        .bind("now", now)
                        .execute()
                > 0;
    }

    public Optional<LiveRound> find(UUID id) {
        return select("id = ?", id).findOne();
    }

    public LiveRound lock(UUID id) {
        return select("id = ? for no key update", id).one();
    }

    public Optional<LiveRound> runningIn(long groupId) {
        return select("group_id = ? and phase <> 'ENDED'", groupId).findOne();
    }

    public List<LiveRound> running(String workspace) {
        return select("workspace_id = ? and phase <> 'ENDED'", workspace).list();
    }

    /** The finished rounds that count one of the member's answers. */
    public List<UUID> playedBy(Member member) {
        return handle.createQuery("""
                        select distinct r.id from answers a
                        join live_questions q on q.id = a.live_id join live_rounds r on r.id = q.round_id
                        where a.workspace_id = :workspace and a.user_id = :id and r.phase = 'ENDED'""").bindMethods(member).mapTo(UUID.class).list();
    }

    public LiveRound enter(UUID id, int place, Phase phase) {
        return update(id, "place = ?, phase = ?, shown = false, due_at = null", place, phase);
    }

    public LiveRound setShown(UUID id, @Nullable Instant dueAt) {
        return update(id, "shown = true, due_at = ?", dueAt);
    }

    public LiveRound setLobbyTs(UUID id, String messageTs) {
        return update(id, "lobby_ts = ?", messageTs);
    }

    public LiveRound setHost(UUID id, @Nullable String host) {
        return update(id, "host = ?", host);
    }

    public LiveRound setWhatFollows(UUID id, boolean twinOffered, LiveRound.@Nullable Ending ending) {
        return update(id, "twin_offered = ?, ending = ?", twinOffered, ending);
    }

    public LiveRound setTimes(UUID id, @Nullable Instant dueAt, Instant lastTapAt) {
        return update(id, "due_at = ?, last_tap_at = ?", dueAt, lastTapAt);
    }

    public LiveRound setCount(UUID id, Turnout turnout, Instant now) {
        return update(id, "counted = ?, counted_of = ?, counted_at = ?", turnout.voted(), turnout.players(), now);
    }

    public LiveRound setChecks(UUID id, Instant last, Instant next) {
        return update(id, "checked_at = ?, check_at = ?", last, next);
    }

    public boolean isOpenToAll(long groupId) {
        return handle.select("select live_open_to_all from groups where id = ?", groupId)
                .mapTo(Boolean.class)
                .one();
    }

    public void setOpenToAll(long groupId, boolean open) {
        handle.execute("update groups set live_open_to_all = ? where id = ?", open, groupId);
    }

    private ResultIterable<LiveRound> select(String condition, Object value) {
        return rounds(handle.select("select " + COLUMNS + " from live_rounds where " + condition, value));
    }

    private LiveRound update(UUID id, String assignments, @Nullable Object... values) {
        return rounds(handle.select(
                                "update live_rounds set " + assignments + " where id = ? returning " + COLUMNS, values)
                        .bind(values.length, id))
                .one();
    }

    private static ResultIterable<LiveRound> rounds(Query query) {
        return query.registerColumnMapper(
                        LiveChoice.class,
                        (row, column, context) -> StoredJson.read(row.getString(column), LiveChoice.class))
                .map(ConstructorMapper.of(LiveRound.class));
    }
}
