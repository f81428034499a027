package dev.studyhall.core.group;

import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Schedule;
import java.time.Instant;
import java.util.Optional;

/** Channels after a restore. The bot that was backed up ran on for a time that the backup cannot know. */
public final class RestoredGroupTable {
    private RestoredGroupTable() {}

    /** Returns how many channels go without today's post. */
    public static int avoidRepeats(Tx tx, Instant takenAt, Instant now) {
        // Their later answers are lost, and can no longer be given again.
        tx.handle().execute("update posts set excused = true where closes_at > ? and closes_at <= ?", takenAt, now);
        // A live round has gone on since, and a weekly one may have had its lobby.
        tx.handle()
                .execute(
                        "update live_rounds set phase = 'ENDED', ending = 'STOPPED', host = null where phase <> 'ENDED'");
        tx.handle()
                .execute(
                        "update live_schedules set held_until = greatest(held_until, cast(? as timestamptz) + interval '30 minutes')",
                        now);
        // A plan's week may have opened since, and a member may have been asked for their result.
        tx.handle().execute("update study_plans set restored_at = ?", now);
        tx.handle()
                .execute(
                        "update goals set asked_about = exam_date where exam_date between cast(cast(? as timestamptz) as date) - 1 and cast(cast(? as timestamptz) as date) - 1",
                        takenAt,
                        now);
        // A post that was made after the backup has an id that is not in it, so the history cannot be asked.
        GroupTable groups = new GroupTable(tx);
        int skipped = 0;
        for (long id : tx.handle()
                .select("select id from groups where next_post_at <= ?", now)
                .mapTo(Long.class)
                .list()) {
            Group group = groups.get(id);
            Optional<Schedule.Slot> slot = group.schedule().due(now, group.served());
            if (slot.isPresent()) {
                groups.setServed(id, slot.get().date());
                skipped++;
            }
        }
        return skipped;
    }
}
