package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.jobs.TaskTable;
import dev.studyhall.platform.text.Phrase;
import java.io.PrintWriter;
import java.time.Instant;
import picocli.CommandLine.Command;

@Command(name = "retry", description = "Have the bot try the tasks again that it has set aside.")
public final class RetryCommand implements Runnable {
    private final Settings settings;
    private final PrintWriter err;

    public RetryCommand(Settings settings, PrintWriter err) {
        this.settings = settings;
        this.err = err;
    }

    @Override
    public void run() {
        try (Postgres postgres = settings.openPostgres();
                Database database = new Database(postgres.dataSource(), 1)) {
            int tasks = database.get(tx -> new TaskTable(tx).retry(Instant.now()));
            err.println(
                    tasks == 0
                            ? "No task is set aside."
                            : "The bot will try " + Phrase.count(tasks, "task") + " again.");
        }
    }
}
