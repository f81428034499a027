package dev.studyhall.app.cli;

import dev.studyhall.formats.BankWriter;
import dev.studyhall.formats.LoadedBank;
import dev.studyhall.formats.QuestionFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "convert", description = "Print a question file or folder in another format.")
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
public final class ConvertCommand implements Callable<Integer> {
    private final PrintWriter out;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PATH", description = "A question file in any format, or a folder of them.")
    private Path path;

    @CommandLine.Option(
            names = "--to",
            required = true,
            paramLabel = "json|yaml|csv",
            description = "The format to print.")
    private BankWriter.Format to;

    @Mixin
    private ReadingOptions reading;

    public ConvertCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() {
        LoadedBank loaded = QuestionFile.load(path, reading.options());
        PrintWriter err = spec.commandLine().getErr();
        loaded.skipped().forEach(fault -> err.println("Skipped " + fault.getMessage()));
        loaded.flagged().forEach(remark -> err.println("Flagged " + remark));
        loaded.doubts(rule -> false).forEach(doubt -> err.println("Flagged " + doubt));
        if (loaded.bank().questions().isEmpty()
                && (!loaded.skipped().isEmpty() || loaded.bank().exam() == null)) {
            err.println("No question could be read.");
            return 1;
        }
        out.print(BankWriter.write(loaded.bank(), to));
        return 0;
    }
}
