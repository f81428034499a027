package dev.studyhall.app.cli;

import static java.time.temporal.ChronoUnit.SECONDS;

import dev.studyhall.app.Settings;
import dev.studyhall.core.group.RestoredGroupTable;
import dev.studyhall.platform.database.backup.BackupFile;
import dev.studyhall.platform.database.backup.Restore;
import dev.studyhall.platform.database.postgres.Postgres;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Load a backup. Stop the bot first.")
public final class RestoreCommand implements Callable<Integer> {
    private final Settings settings;
    private final PrintWriter err;

    @Parameters(paramLabel = "FILE", description = "A file that backup made.")
    private Path file = Path.of("");

    @Option(names = "--replace", description = "Discard Studyhall's data in the database.")
    private boolean replace;

    @Option(names = "--catch-up", description = "No bot has run since the backup: send what fell due in between.")
    private boolean catchUp;

    public RestoreCommand(Settings settings, PrintWriter err) {
        this.settings = settings;
        this.err = err;
    }

    @Override
    public Integer call() throws IOException {
        Set<Restore.Option> options = EnumSet.noneOf(Restore.Option.class);
        if (replace) {
            options.add(Restore.Option.REPLACE);
        }
        if (catchUp) {
            options.add(Restore.Option.CATCH_UP);
        }
        try (BackupFile backup = BackupFile.verified(file);
                Postgres postgres = settings.openPostgres()) {
            int skipped = new Restore(postgres.dataSource(), RestoredGroupTable::avoidRepeats)
                    .from(backup, options, Instant.now());
            err.printf(
                    "Restored the backup of %s into %s.%n",
                    backup.takenAt().truncatedTo(SECONDS), postgres.description());
            if (skipped > 0) {
                err.printf(
                        "Channels that may have had today's post already, and get no other: %d."
                                + " An organiser can type %s now.%n",
                        skipped, settings.command());
            }
        }
        return 0;
    }
}
