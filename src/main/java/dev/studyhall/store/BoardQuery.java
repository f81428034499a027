package dev.studyhall.store;

import dev.studyhall.domain.Group;
import dev.studyhall.domain.Period;
import dev.studyhall.domain.Streak;
import dev.studyhall.domain.Tally;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** Adds up ranked answers. An answer counts for the date of its post. */
public final class BoardQuery {
    private static final String TALLY = """
            select a.user_id, t.name as team, coalesce(m.hidden, false) as hidden,
                count(*) filter (where a.picked @> k.option_ids and a.picked <@ k.option_ids) as points, count(*) as answered
            from counted a
            join keys_in(:workspace) k on k.revision_id = a.revision_id
            left join teams t on t.id = a.team_id
            left join members m on m.workspace_id = a.workspace_id and m.user_id = a.user_id
            group by 1, 2, 3""";

    private final Handle handle;

    BoardQuery(Handle handle) {
        this.handle = handle;
    }

    /**
     * Counts every question of the channel.
     *
     * @param fromSeason posts of earlier seasons are left out
     */
    public List<Tally> channel(Group group, Period.Dates dates, int fromSeason) {
        return tally(
                dates,
                handle.createQuery("""
                        with counted as (
                            select a.* from posts p join answers a on a.post_id = p.id
                            where p.group_id = :group and p.local_date between :first and :last
                              and p.season >= :season and a.ranked and not p.voided)
                        """ + TALLY)
                        .bind("workspace", group.workspace())
                        .bind("group", group.id())
                        .bind("season", fromSeason));
    }

    /** Counts only each member's first answer to a scheduled question of each date. */
    public List<Tally> workspace(String workspace, Period.Dates dates) {
        return tally(dates, handle.createQuery("""
                        with counted as (
                            select distinct on (a.user_id, p.local_date) a.*
                            from posts p join answers a on a.post_id = p.id
                            where p.workspace_id = :workspace and p.local_date between :first and :last
                              and p.scheduled and a.ranked and not p.voided
                            order by a.user_id, p.local_date, a.id)
                        """ + TALLY).bind("workspace", workspace));
    }

    /** The channel's posting days up to a date, newest first. */
    public List<Streak.Day> postingDays(long groupId, LocalDate last, Instant now) {
        return handle.select("""
                        select local_date, bool_or(scheduled and not excused and not voided) and max(closes_at) <= ? as binding from posts
                        where group_id = ? and local_date <= ? and message_ts is not null
                        group by 1 order by 1 desc""", now, groupId, last)
                .map((row, context) ->
                        new Streak.Day(row.getObject("local_date", LocalDate.class), row.getBoolean("binding")))
                .list();
    }

    /** For each of these members, the dates whose posts they answered in time. */
    public Map<String, Set<LocalDate>> daysAnswered(Group group, Collection<String> members) {
        Map<String, Set<LocalDate>> days = new HashMap<>();
        handle.createQuery("""
                        with dated as materialized (
                            select id, cast(local_date - date '1970-01-01' as bigint) as day from posts where group_id = :group),
                        given as materialized (
                            select user_id, post_id from answers
                            where workspace_id = :workspace and user_id = any(:members) and ranked)
                        select user_id, array_agg(day) as days from given join dated on dated.id = post_id group by 1""")
                .bind("workspace", group.workspace())
                .bind("members", members.toArray(String[]::new))
                .bind("group", group.id())
                .map((row, context) -> Map.entry(
                        row.getString("user_id"), (Long[]) row.getArray("days").getArray()))
                .forEach(entry -> days.put(
                        entry.getKey(),
                        Arrays.stream(entry.getValue())
                                .map(LocalDate::ofEpochDay)
                                .collect(Collectors.toSet())));
        return days;
    }

    private static List<Tally> tally(Period.Dates dates, Query query) {
        return query.bindMethods(dates)
                .map((row, context) -> new Tally(
                        row.getString("user_id"),
                        row.getString("team"),
                        row.getBoolean("hidden"),
                        row.getInt("points"),
                        row.getInt("answered")))
                .list();
    }
}
