package dev.studyhall.platform.database.backup;

import java.time.Instant;
import org.jdbi.v3.core.Handle;

/** Readies restored rows for a bot. The one that was backed up ran on for a time that the backup cannot know. */
final class RestoredTasks {
    private static final String DUE = """
            state = 'PENDING' and cast(id as text) in (
                select split_part(task_instance, '@', 1) from scheduled_tasks
                where task_name = 'DELIVER' and execution_time <= ?)""";

    private final Handle handle;
    private final Instant takenAt;
    private final Instant now;

    RestoredTasks(Handle handle, Instant takenAt, Instant now) {
        this.handle = handle;
        this.takenAt = takenAt;
        this.now = now;
    }

    void releaseTasks() {
        handle.execute(
                "update scheduled_tasks set picked = false, picked_by = null, last_heartbeat = null where picked");
    }

    void avoidRepeats() {
        // A picture cannot be found in the history, and an amendment or a deletion does no harm twice.
        handle.execute("update deliveries set state = 'DROPPED' where kind = 'Picture' and " + DUE, now);
        handle.execute(
                "update deliveries set state = 'UNCERTAIN', attempts = attempts + 1, attempted_at = ?"
                        + " where kind not in ('Amendment', 'Deletion') and " + DUE,
                takenAt,
                now);
    }
}
