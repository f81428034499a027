package dev.studyhall.app;

import dev.studyhall.formats.BankReader;
import dev.studyhall.formats.BankWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Print a bank file or folder in another format.")
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class ConvertCommand implements Runnable {
    private final PrintWriter out;

    @Parameters(paramLabel = "PATH", description = "A .yaml or .json file, or a folder of them.")
    private Path path;

    @CommandLine.Option(names = "--to", required = true, paramLabel = "json|yaml", description = "The format to print.")
    private BankWriter.Format to;

    ConvertCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void run() {
        out.print(BankWriter.write(BankReader.read(path), to));
    }
}
