package dev.studyhall.core.group;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Schedule;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;

/** Channels that study. Whatever changes a group or makes its posts locks its row first. */
public final class GroupTable {
    /** Leaves the key alone, so that it holds up nothing that merely refers to the group. */
    private static final String LOCK = " for no key update";

    private static final Duration LATELY = Duration.ofDays(30);

    private final Handle handle;

    public GroupTable(Tx tx) {
        this.handle = tx.handle();
    }

    public Optional<Group> find(String workspace, String channel) {
        return handle.select("select * from groups where workspace_id = ? and channel_id = ?", workspace, channel)
                .map(GroupTable::group)
                .findOne();
    }

    public Group get(long id) {
        return handle.select("select * from groups where id = ?", id)
                .map(GroupTable::group)
                .one();
    }

    public Group lock(long id) {
        return lockIfAny(id).orElseThrow();
    }

    /** Empty once its workspace's data has been deleted. */
    public Optional<Group> lockIfAny(long id) {
        return handle.select("select * from groups where id = ?" + LOCK, id)
                .map(GroupTable::group)
                .findOne();
    }

    public List<Group> all(String workspace) {
        return handle.select("select * from groups where workspace_id = ? order by id", workspace)
                .map(GroupTable::group)
                .list();
    }

    /** Those that the member organises, or has answered in lately. Slack is not asked who is in a channel. */
    public Set<Long> joinedBy(Member member, Instant now) {
        return handle.createQuery("""
                        select id from groups
                        where workspace_id = :workspace and (founder = :user or :user = any(organisers))
                        union
                        select group_id from posts p
                        where workspace_id = :workspace and closes_at > :since
                          and exists (select from answers where post_id = p.id and user_id = :user)""")
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("since", now.minus(LATELY))
                .mapTo(Long.class)
                .set();
    }

    /** Does nothing if the channel has been set up afresh under its new id. */
    public void move(String workspace, String oldChannel, String newChannel) {
        handle.createUpdate("""
                update groups set channel_id = :new, problem = null
                where workspace_id = :workspace and channel_id = :old
                  and not exists (select from groups where workspace_id = :workspace and channel_id = :new)""")
                .bind("workspace", workspace)
                .bind("old", oldChannel)
                .bind("new", newChannel)
                .execute();
    }

    public Map<String, String> problems() {
        return handle.select("select channel_id, problem from groups where problem is not null and state <> 'STOPPED'")
                .map((row, context) -> Map.entry(row.getString("channel_id"), row.getString("problem")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first));
    }

    /** Empty when someone else got there first. */
    public Optional<Group> add(Member founder, String channel, Plan plan) {
        int added = withPlan(plan, """
                        insert into groups (workspace_id, channel_id, founder, exam_id, post_time, days, zone, per_day, exam_date)
                        values (:workspace, :channel, :founder, :exam, cast(:time as time), :days, :zone, :perDay, :examDate)
                        on conflict do nothing""")
                .bind("workspace", founder.workspace())
                .bind("channel", channel)
                .bind("founder", founder.id())
                .execute();
        return added == 0 ? Optional.empty() : find(founder.workspace(), channel);
    }

    public void setPlan(long id, Plan plan) {
        withPlan(plan, """
                        update groups set exam_id = :exam, post_time = cast(:time as time), days = :days, zone = :zone,
                            per_day = :perDay, exam_date = :examDate
                        where id = :id""").bind("id", id).execute();
    }

    public void setExamDate(long id, LocalDate date) {
        handle.execute("update groups set exam_date = ? where id = ?", date, id);
    }

    public void setOrganisers(long id, Set<String> organisers) {
        handle.execute("update groups set organisers = ? where id = ?", Columns.sorted(organisers), id);
    }

    public void setState(long id, Group.State state, @Nullable LocalDate resumesOn) {
        handle.execute("update groups set state = ?, resumes_on = ? where id = ?", state, resumesOn, id);
    }

    public void setFocus(long id, @Nullable Focus focus) {
        handle.execute(
                "update groups set focus_topic = ?, focus_until = ? where id = ?",
                focus == null ? null : focus.topic(),
                focus == null ? null : focus.until(),
                id);
    }

    public void setSeason(long id, int season) {
        handle.execute("update groups set season = ? where id = ?", season, id);
    }

    public void setServed(long id, LocalDate date) {
        handle.execute("update groups set served_on = ? where id = ?", date, id);
    }

    public void setNextPost(long id, @Nullable Instant at) {
        handle.execute("update groups set next_post_at = ? where id = ?", at, id);
    }

    /** Returns whether that is news. */
    public boolean setProblem(long id, @Nullable String problem) {
        return handle.createUpdate(
                                "update groups set problem = :problem where id = :id and problem is distinct from :problem")
                        .bind("problem", problem)
                        .bind("id", id)
                        .execute()
                > 0;
    }

    /** Returns whether that is news. */
    public boolean setWarnedLow(long id, boolean warned) {
        return handle.execute("update groups set warned_low = ? where id = ? and warned_low <> ?", warned, id, warned)
                > 0;
    }

    private Update withPlan(Plan plan, String sql) {
        return handle.createUpdate(sql)
                .bind("exam", plan.exam())
                .bind("time", plan.schedule().time().toString())
                .bind(
                        "days",
                        plan.schedule().days().stream()
                                .sorted()
                                .map(DayOfWeek::name)
                                .toArray(String[]::new))
                .bind("zone", plan.schedule().zone().getId())
                .bind("perDay", plan.perDay())
                .bind("examDate", plan.examDate());
    }

    private static Group group(ResultSet row, StatementContext context) throws SQLException {
        Schedule schedule = new Schedule(
                row.getObject("post_time", LocalTime.class),
                Columns.texts(row, "days").stream().map(DayOfWeek::valueOf).collect(Collectors.toSet()),
                ZoneId.of(row.getString("zone")));
        String topic = row.getString("focus_topic");
        return new Group(
                row.getLong("id"),
                row.getString("workspace_id"),
                row.getString("channel_id"),
                new Plan(
                        row.getString("exam_id"),
                        schedule,
                        row.getInt("per_day"),
                        row.getObject("exam_date", LocalDate.class)),
                row.getString("founder"),
                Set.copyOf(Columns.texts(row, "organisers")),
                Group.State.valueOf(row.getString("state")),
                row.getObject("resumes_on", LocalDate.class),
                topic == null ? null : new Focus(topic, row.getObject("focus_until", LocalDate.class)),
                row.getInt("season"),
                row.getObject("served_on", LocalDate.class),
                Columns.instantOrNull(row, "next_post_at"),
                row.getString("problem"));
    }

    public void removeOrganiser(Member member) {
        handle.createUpdate("""
                        update groups set organisers = array_remove(organisers, :id), founder = nullif(founder, :id)
                        where workspace_id = :workspace and (founder = :id or :id = any(organisers))""").bindMethods(member).execute();
    }
}
