package dev.studyhall.app;

import java.io.PrintWriter;
import picocli.CommandLine;

@CommandLine.Command(name = "results", description = "Print every answer as CSV.")
final class ResultsCommand implements Runnable {
    private final Settings settings;
    private final PrintWriter out;

    @CommandLine.Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    ResultsCommand(Settings settings, PrintWriter out) {
        this.settings = settings;
        this.out = out;
    }

    @Override
    public void run() {
        try (Workbench bench = new Workbench(settings)) {
            bench.operator().results(workspace.id(), out::print);
        }
    }
}
