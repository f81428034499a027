package dev.studyhall.features.live.store;

import dev.studyhall.core.group.Group;
import dev.studyhall.features.live.LiveChoice;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Schedule;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The channels that hold a round every week. */
public final class LiveScheduleTable {
    /** {@code heldUntil}: no round is held at or before that time. */
    public record Weekly(Schedule schedule, LiveChoice choice, Instant heldUntil) {}

    private final Handle handle;

    public LiveScheduleTable(Tx tx) {
        this.handle = tx.handle();
    }

    public Optional<Weekly> find(Group group) {
        return handle.select("select * from live_schedules where group_id = ?", group.id())
                .map((row, context) -> new Weekly(
                        new Schedule(
                                row.getObject("local_time", LocalTime.class),
                                Columns.texts(row, "days").stream()
                                        .map(DayOfWeek::valueOf)
                                        .collect(Collectors.toSet()),
                                group.schedule().zone()),
                        following(
                                group,
                                StoredJson.read(row.getString("choice"), LiveChoice.class),
                                row.getString("channel_exam")),
                        Columns.instant(row, "held_until")))
                .findOne();
    }

    /** Empty unless that channel has a weekly round. */
    public Optional<String> workspaceOf(long groupId) {
        return handle.select("select workspace_id from live_schedules where group_id = ?", groupId)
                .mapTo(String.class)
                .findOne();
    }

    public List<Long> groups(String workspace) {
        return handle.select("select group_id from live_schedules where workspace_id = ?", workspace)
                .mapTo(Long.class)
                .list();
    }

    public void set(Group group, Weekly weekly) {
        handle.execute(
                """
                insert into live_schedules values (?, ?, ?, cast(? as time), cast(? as jsonb), ?, ?)
                on conflict (group_id) do update set days = excluded.days, local_time = excluded.local_time,
                    choice = excluded.choice, channel_exam = excluded.channel_exam, held_until = excluded.held_until""",
                group.workspace(),
                group.id(),
                weekly.schedule().days().stream().sorted().map(DayOfWeek::name).toArray(String[]::new),
                weekly.schedule().time().toString(),
                StoredJson.write(weekly.choice()),
                group.plan().exam(),
                weekly.heldUntil());
    }

    /** Returns whether it had one. */
    public boolean delete(Group group) {
        return handle.execute("delete from live_schedules where group_id = ?", group.id()) > 0;
    }

    /** A round on the channel's own exam follows the channel to another, without its topic. */
    private static LiveChoice following(Group group, LiveChoice choice, String examThen) {
        String exam = group.plan().exam();
        return choice.exam().equals(examThen) && !exam.equals(examThen)
                ? new LiveChoice(exam, null, choice.misses(), choice.size(), choice.seconds())
                : choice;
    }
}
