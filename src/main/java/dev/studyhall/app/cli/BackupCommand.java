package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.platform.database.backup.Backup;
import dev.studyhall.platform.database.postgres.Postgres;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Save all data to a file. The bot may be running.")
public final class BackupCommand implements Runnable {
    private final Settings settings;
    private final PrintWriter err;

    @Parameters(paramLabel = "FILE", description = "A new file, or an earlier backup to replace.")
    private Path file = Path.of("");

    public BackupCommand(Settings settings, PrintWriter err) {
        this.settings = settings;
        this.err = err;
    }

    @Override
    public void run() {
        try (Postgres postgres = settings.openPostgres()) {
            Backup.take(postgres.dataSource(), file, Instant.now());
            err.println("Saved " + postgres.description() + " to " + file + ".");
        }
    }
}
