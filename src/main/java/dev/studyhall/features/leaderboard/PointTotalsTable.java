package dev.studyhall.features.leaderboard;

import dev.studyhall.platform.database.Tx;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** A workspace's points up to a date whose posts have all closed, so that all-time boards read only later answers. */
final class PointTotalsTable {
    private static final String ON_DATES = "p.local_date = any(cast(:dates as date[]))";

    private static final String ADD = """
            insert into point_totals as old
            select :workspace, group_id, season, user_id, team_id, :sign * sum(points), :sign * sum(answered)
            from (%s union all %s) counted group by 2, 3, 4, 5
            on conflict (workspace_id, group_id, season, user_id, team_id)
            do update set points = old.points + excluded.points, answered = old.answered + excluded.answered""".formatted(BoardQuery.inChannels(ON_DATES), BoardQuery.inWorkspace(ON_DATES));

    private static final int DATES_AT_ONCE = 30;

    /** An answer that was in time may be committed a little after its post has closed. */
    private static final Duration SETTLING = Duration.ofHours(1);

    private final Handle handle;
    private final String workspace;

    PointTotalsTable(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Whatever changes the totals takes this first, and before the lock on the keys. Returns the date that they reach. */
    private Optional<LocalDate> lock() {
        return handle.select("select totals_through from workspaces where id = ? for no key update", workspace)
                .mapTo(LocalDate.class)
                .findOne();
    }

    /** Adds the next few dates, and returns whether more are left. */
    boolean advance(Instant now) {
        dropIfAhead(now);
        List<String> dates = handle.select(
                        """
                select distinct cast(local_date as text), local_date from posts
                where workspace_id = ? and local_date > ? and local_date <= ? order by 2 limit ?""", workspace, lock().orElse(LocalDate.EPOCH), lastSettled(now), DATES_AT_ONCE)
                .mapTo(String.class)
                .list();
        if (!dates.isEmpty()) {
            add(dates, 1);
            setThrough(LocalDate.parse(dates.get(dates.size() - 1)));
        }
        return dates.size() == DATES_AT_ONCE;
    }

    /** After the clock was set back, dates that have been added up can get more answers. */
    void dropIfAhead(Instant now) {
        if (lock().filter(lastSettled(now)::isBefore).isPresent()) {
            handle.execute("delete from point_totals where workspace_id = ?", workspace);
            setThrough(null);
        }
    }

    /** Takes out the dates on which these questions were posted. The result adds them again, as they then count. */
    Runnable takeOut(List<Long> questionIds) {
        List<String> dates = handle.select(
                        """
                select distinct cast(local_date as text) from posts
                where workspace_id = ? and question_id = any(?) and local_date <= ?""", workspace, questionIds.toArray(Long[]::new), lock().orElse(LocalDate.EPOCH))
                .mapTo(String.class)
                .list();
        if (dates.isEmpty()) {
            return () -> {};
        }
        add(dates, -1);
        return () -> {
            add(dates, 1);
            handle.execute("delete from point_totals where workspace_id = ? and answered = 0", workspace);
        };
    }

    /** No post of this date or before is open, and in no zone can another be made. */
    private LocalDate lastSettled(Instant now) {
        return handle.select(
                        "select least(min(local_date) - 1, ?) from posts where workspace_id = ? and closes_at > ?",
                        LocalDate.ofInstant(now, ZoneOffset.UTC).minusDays(3),
                        workspace,
                        now.minus(SETTLING))
                .mapTo(LocalDate.class)
                .one();
    }

    private void add(List<String> dates, int sign) {
        handle.createUpdate(ADD)
                .bind("workspace", workspace)
                .bind("dates", dates.toArray(String[]::new))
                .bind("sign", sign)
                .execute();
    }

    private void setThrough(@Nullable LocalDate date) {
        handle.execute("update workspaces set totals_through = cast(? as date) where id = ?", date, workspace);
    }
}
