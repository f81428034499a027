package dev.studyhall.features.goals;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Schedule;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** Members' daily reminders. */
final class ReminderTable {
    /**
     * A member's daily reminder.
     *
     * @param unheeded reminders in a row that no answer had followed when the last was sent
     */
    public record Reminder(
            Schedule schedule, Instant nextAt, @Nullable Instant sentAt, int unheeded) {}

    private static final String OWN = " where workspace_id = ? and user_id = ?";

    private final Handle handle;

    ReminderTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Locks it too, so that a reminder is never sent after it was stopped. */
    Optional<Reminder> reminder(Member member) {
        return handle.select("select * from reminders" + OWN + " for update", member.workspace(), member.id())
                .map((row, context) -> new Reminder(
                        new Schedule(
                                row.getObject("local_time", LocalTime.class),
                                Columns.texts(row, "days").stream()
                                        .map(DayOfWeek::valueOf)
                                        .collect(Collectors.toSet()),
                                ZoneId.of(row.getString("zone"))),
                        Columns.instant(row, "next_at"),
                        Columns.instantOrNull(row, "sent_at"),
                        row.getInt("unheeded")))
                .findOne();
    }

    void setReminder(Member member, Reminder reminder) {
        handle.execute(
                """
                insert into reminders (workspace_id, user_id, local_time, days, zone, next_at, sent_at, unheeded)
                values (?, ?, cast(? as time), ?, ?, ?, cast(? as timestamptz), ?)
                on conflict (workspace_id, user_id) do update
                set local_time = excluded.local_time, days = excluded.days, zone = excluded.zone, next_at = excluded.next_at,
                    sent_at = excluded.sent_at, unheeded = excluded.unheeded""",
                member.workspace(),
                member.id(),
                reminder.schedule().time().toString(),
                reminder.schedule().days().stream()
                        .sorted()
                        .map(DayOfWeek::name)
                        .toArray(String[]::new),
                reminder.schedule().zone().getId(),
                reminder.nextAt(),
                reminder.sentAt(),
                reminder.unheeded());
    }

    /** Those whose next reminder is due after that moment. */
    List<Member> remindedAfter(Instant moment) {
        return handle.select("select workspace_id as workspace, user_id as id from reminders where next_at > ?", moment)
                .map(ConstructorMapper.of(Member.class))
                .list();
    }

    void clearReminder(Member member) {
        handle.execute("delete from reminders" + OWN, member.workspace(), member.id());
    }
}
