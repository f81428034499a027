package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.formats.BankWriter;
import java.io.PrintWriter;
import picocli.CommandLine;

@CommandLine.Command(
        name = "export",
        description = "Print a bank as the workspace has it, with its edits and additions.")
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
public final class ExportCommand implements Runnable {
    private final Settings settings;
    private final PrintWriter out;

    @CommandLine.Parameters(paramLabel = "EXAM", description = "The bank's id.")
    private String exam;

    @CommandLine.Option(
            names = {"--to", "--format"},
            paramLabel = "yaml|json|csv",
            description = "The format to print; yaml unless given.")
    private BankWriter.Format to = BankWriter.Format.YAML;

    @CommandLine.Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    public ExportCommand(Settings settings, PrintWriter out) {
        this.settings = settings;
        this.out = out;
    }

    @Override
    public void run() {
        try (CommandDatabase database = new CommandDatabase(settings)) {
            database.operator().export(workspace.id(), exam, to, out);
        }
    }
}
