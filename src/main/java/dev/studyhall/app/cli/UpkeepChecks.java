package dev.studyhall.app.cli;

import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.DatabaseException;
import dev.studyhall.platform.database.Health;
import dev.studyhall.platform.database.backup.BackupFolder;
import dev.studyhall.platform.database.backup.Folders;
import dev.studyhall.platform.jobs.TaskTable;
import dev.studyhall.platform.text.Phrase;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import javax.sql.DataSource;

/** The doctor's checks of a bot that has been running. Each returns what it found, or throws a {@link OperatorException}. */
final class UpkeepChecks {
    /** PostgreSQL writes its log in files of 16 MB, and stops when it cannot make the next. */
    private static final long LEAST_FREE_MB = 100;

    private static final Duration OLDEST_BACKUP = Duration.ofDays(2);
    private static final int TASKS_NAMED = 5;

    private UpkeepChecks() {}

    static String disk(Path dataFolder) {
        long free = Folders.nearestExisting(dataFolder).toFile().getUsableSpace() / 1_000_000;
        if (free < LEAST_FREE_MB) {
            throw new OperatorException(
                    "The disk of %s is full or nearly so: %d MB are free. Delete other files from it, or enlarge it. Never delete PostgreSQL's own files."
                            .formatted(dataFolder, free));
        }
        return Phrase.number(free) + " MB free";
    }

    static String writing(DataSource server) {
        DatabaseException.Reason problem = new Health(server).problem().orElse(null);
        if (problem == null) {
            return "the database takes answers";
        }
        throw new OperatorException(problem.sentence() + " "
                + switch (problem) {
                    case DISK_FULL -> "Free some space on it, or enlarge it. The bot then carries on by itself.";
                    case READ_ONLY ->
                        "Connect to the primary server. Some providers also do this when its storage is full.";
                    case TOO_SLOW -> "Look in pg_stat_activity for a session that holds a lock, or restart PostgreSQL.";
                    case UNREACHABLE, UNCONFIRMED -> "See PostgreSQL's log.";
                });
    }

    static String tasks(List<TaskTable.SetAside> tasks) {
        if (tasks.isEmpty()) {
            return "none is set aside";
        }
        throw new OperatorException(Phrase.count(tasks.size(), "task")
                + " set aside. The bot's log has the cause. Mend that, then run `studyhall retry`."
                + tasks.stream()
                        .limit(TASKS_NAMED)
                        .map(task -> "\n" + describe(task))
                        .collect(Collectors.joining()));
    }

    static String backups(BackupFolder folder, Instant now) {
        folder.requireUsable();
        List<Instant> times = folder.times(now);
        if (times.isEmpty()) {
            return "none in " + folder.path() + " yet; the running bot makes one every day";
        }
        Duration age = Duration.between(times.get(0), now);
        String newest = "newest of %d in %s is %s old"
                .formatted(
                        times.size(),
                        folder.path(),
                        age.toDays() < 2 ? Phrase.count(age.toHours(), "hour") : Phrase.count(age.toDays(), "day"));
        if (age.compareTo(OLDEST_BACKUP) > 0) {
            throw new OperatorException(
                    "The " + newest + ". Check that the bot is running with STUDYHALL_BACKUPS, and see its log.");
        }
        return "the " + newest;
    }

    private static String describe(TaskTable.SetAside task) {
        return task.name() + " " + task.instance().split("@", 2)[0]
                + (task.crashes() >= TaskTable.MOST_CRASHES
                        ? ": the bot stopped " + task.crashes()
                                + " times while running it, so it is tried only once a day"
                        : ": failed " + task.failures() + " times in a row");
    }
}
