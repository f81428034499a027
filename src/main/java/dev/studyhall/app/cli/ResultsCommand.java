package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import java.io.PrintWriter;
import picocli.CommandLine;

@CommandLine.Command(name = "results", description = "Print every answer as CSV.")
public final class ResultsCommand implements Runnable {
    private final Settings settings;
    private final PrintWriter out;

    @CommandLine.Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    public ResultsCommand(Settings settings, PrintWriter out) {
        this.settings = settings;
        this.out = out;
    }

    @Override
    public void run() {
        try (CommandDatabase database = new CommandDatabase(settings)) {
            database.operator().results(workspace.id(), out::print);
        }
    }
}
