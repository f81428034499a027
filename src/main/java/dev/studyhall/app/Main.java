package dev.studyhall.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.studyhall.app.cli.BackupCommand;
import dev.studyhall.app.cli.CheckCommand;
import dev.studyhall.app.cli.ConvertCommand;
import dev.studyhall.app.cli.DemoCommand;
import dev.studyhall.app.cli.DoctorCommand;
import dev.studyhall.app.cli.ExportCommand;
import dev.studyhall.app.cli.ImportCommand;
import dev.studyhall.app.cli.ManifestCommand;
import dev.studyhall.app.cli.RestoreCommand;
import dev.studyhall.app.cli.ResultsCommand;
import dev.studyhall.app.cli.RetryCommand;
import dev.studyhall.app.cli.ServeCommand;
import dev.studyhall.app.cli.ServiceCommand;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.DatabaseException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line. Results go to standard output and messages to standard error. */
@Command(
        name = "studyhall",
        description = "A Slack bot for groups that prepare for a certification exam together.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT)
public final class Main {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Studyhall " + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(
                new Settings(System.getenv()),
                new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), true),
                new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true),
                arguments));
    }

    public static int run(Settings settings, PrintWriter out, PrintWriter err, String... arguments) {
        int status = new CommandLine(new Main())
                .addSubcommand(new ServeCommand(settings, err))
                .addSubcommand(new DemoCommand(settings, out, err))
                .addSubcommand(new ManifestCommand(settings, out, err))
                .addSubcommand(new DoctorCommand(settings, out))
                .addSubcommand(new RetryCommand(settings, err))
                .addSubcommand(new ServiceCommand(settings, out, err))
                .addSubcommand(new ConvertCommand(out))
                .addSubcommand(new CheckCommand(out))
                .addSubcommand(new ImportCommand(settings, out, err))
                .addSubcommand(new ExportCommand(settings, out))
                .addSubcommand(new ResultsCommand(settings, out))
                .addSubcommand(new BackupCommand(settings, err))
                .addSubcommand(new RestoreCommand(settings, err))
                .addSubcommand(new CommandLine.HelpCommand())
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setSubcommandsCaseInsensitive(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((thrown, line, parsed) -> {
                    if (!(thrown instanceof OperatorException
                            || thrown instanceof MemberException
                            || thrown instanceof DatabaseException)) {
                        throw thrown;
                    }
                    err.println(thrown.getMessage());
                    return 1;
                })
                .execute(arguments);
        if (out.checkError() && status == 0) {
            err.println("The output could not be written to its end. The disk may be full.");
            status = 1;
        }
        err.flush();
        return status;
    }
}
