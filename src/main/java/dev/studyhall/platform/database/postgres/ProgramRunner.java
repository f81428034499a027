package dev.studyhall.platform.database.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs PostgreSQL's programs, which refuse to run as root. */
final class ProgramRunner {
    // In a new user namespace root has no capabilities and is seen as nobody, yet still owns its
    // files. Switching to a real user would lock the server out of a data folder under /root.
    private static final List<String> WITHOUT_ROOT = List.of("unshare", "--user");

    record Outcome(boolean succeeded, String output) {}

    private final Path bin;
    private final List<String> prefix;

    private ProgramRunner(Path bin, List<String> prefix) {
        this.bin = bin;
        this.prefix = prefix;
    }

    static ProgramRunner in(Path bin) throws IOException, InterruptedException {
        boolean root = Files.getAttribute(bin, "unix:uid").equals(0);
        var programs = new ProgramRunner(bin, root ? WITHOUT_ROOT : List.of());
        if (root) {
            Outcome trial = programs.execute(List.of("true"));
            if (!trial.succeeded()) {
                throw new OperatorException(
                        "PostgreSQL refuses to run as root, and this system does not let root drop its"
                                + " privileges (" + trial.output() + "). Run Studyhall as an ordinary user, or set"
                                + " DATABASE_URL to a PostgreSQL server.");
            }
        }
        return programs;
    }

    Outcome run(String program, String... arguments) throws InterruptedException {
        var command = new ArrayList<>(List.of(arguments));
        command.add(0, bin.resolve(program).toString());
        return execute(command);
    }

    private Outcome execute(List<String> command) throws InterruptedException {
        var builder = new ProcessBuilder(new ArrayList<>(prefix))
                .directory(bin.toFile())
                .redirectErrorStream(true);
        builder.command().addAll(command);
        // The server has no use for Slack's tokens, and a stray PGPORT or LANG would change how it runs.
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("LC_ALL", "C");
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Outcome(process.waitFor() == 0, output.strip());
        } catch (IOException e) {
            return new Outcome(false, String.valueOf(e.getMessage()));
        }
    }
}
