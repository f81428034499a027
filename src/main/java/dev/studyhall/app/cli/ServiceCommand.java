package dev.studyhall.app.cli;

import static java.util.Objects.requireNonNull;

import dev.studyhall.app.Settings;
import dev.studyhall.platform.OperatorException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(name = "service", description = "Print a systemd unit that runs the bot as you, and starts it at boot.")
public final class ServiceCommand implements Runnable {
    private static final String UNIT = """
            [Unit]
            Description=Studyhall, a Slack bot for study groups
            Wants=network-online.target
            After=network-online.target postgresql.service
            StartLimitIntervalSec=0

            [Service]
            User=%s
            WorkingDirectory=~
            EnvironmentFile=%s
            Environment=%s
            ExecStart=%s serve
            Restart=always
            RestartSec=10
            # Only the bot is signalled, so that it can finish its work before it stops PostgreSQL.
            KillMode=mixed
            TimeoutStopSec=90
            SuccessExitStatus=143
            NoNewPrivileges=true

            [Install]
            WantedBy=multi-user.target
            """;

    private final Settings settings;
    private final PrintWriter out;
    private final PrintWriter err;

    @CommandLine.Option(
            names = "--env-file",
            paramLabel = "FILE",
            description = "The file of settings, a NAME=value on each line; ~/studyhall.env unless given.")
    private String envFile = "~/studyhall.env";

    public ServiceCommand(Settings settings, PrintWriter out, PrintWriter err) {
        this.settings = settings;
        this.out = out;
        this.err = err;
    }

    @Override
    public void run() {
        Path jar =
                Path.of(System.getProperty("java.class.path")).toAbsolutePath().normalize();
        Path launcher = requireNonNull(jar.getParent()).resolveSibling("studyhall");
        if (!Files.isRegularFile(launcher)) {
            throw new OperatorException(
                    "The unit starts the launcher, so run this as ./studyhall service in Studyhall's folder.");
        }
        Path file = settings.path(envFile).toAbsolutePath().normalize();
        out.print(UNIT.formatted(
                System.getProperty("user.name"),
                escaped(file.toString()),
                quoted("JAVA_HOME=" + System.getProperty("java.home")),
                quoted(launcher.toString())));
        if (System.getProperty("user.name").equals("root")) {
            err.println("This unit runs the bot as root. Print it as the user who should run the bot instead.");
        }
        if (!Files.exists(file)) {
            err.println("Put the bot's settings in " + file + " before you start the service. See docs/server.md.");
        }
    }

    private static String quoted(String value) {
        return '"' + escaped(value) + '"';
    }

    private static String escaped(String value) {
        if (Pattern.compile("[\\p{Cntrl}\"'\\\\$]").matcher(value).find()) {
            throw new OperatorException(
                    "A unit cannot name " + value + ". Use a path without quotes, backslashes or dollar signs.");
        }
        return value.replace("%", "%%");
    }
}
