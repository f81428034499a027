package dev.studyhall.app;

import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.backup.BackupFolder;
import dev.studyhall.platform.jobs.TaskKind;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import javax.sql.DataSource;

/** The backups that {@code STUDYHALL_BACKUPS} asks for. */
final class DailyBackup {
    private static final String TASK = "BACK_UP";

    private DailyBackup() {}

    /** Without a folder, a task that is left from an earlier start ends. A backup brings a connection of its own. */
    static void register(Services services, Optional<BackupFolder> backups, DataSource server) {
        Context context = services.context();
        TaskKind.Work work = backups.map(folder ->
                        services.tasks().daily(TASK, () -> folder.add(server, context.now())))
                .orElse((all, dueAt) -> Optional.empty());
        services.registry().addTask(new TaskKind(TASK, false, work));
        backups.ifPresent(folder -> services.registry()
                .add(
                        Upkeep.AfterClockChange.class,
                        () -> services.tasks().addDaily(TASK, isOverdue(folder, context.now()))));
    }

    /** As after a restore, or when the folder is new. */
    private static boolean isOverdue(BackupFolder folder, Instant now) {
        return folder.times(now).stream().noneMatch(now.minus(Duration.ofDays(1))::isBefore);
    }
}
