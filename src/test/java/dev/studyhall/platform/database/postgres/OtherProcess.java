package dev.studyhall.platform.database.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.platform.OperatorException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A second JVM, under {@code LANG=C}, that uses a data folder as the bot does and answers queries. */
final class OtherProcess implements AutoCloseable {
    static final String STARTED_AT = "SELECT extract(epoch FROM pg_postmaster_start_time())";
    private static final String REPLY = "reply: ";

    private final Process process;
    private final BufferedReader output;

    /** @param wrapper a command that runs the JVM, such as {@code setsid} */
    OtherProcess(Path data, String... wrapper) throws IOException {
        var command = new ArrayList<>(List.of(wrapper));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                OtherProcess.class.getName(),
                data.toString()));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of("CLASSPATH", System.getProperty("java.class.path"), "LANG", "C", "LC_ALL", "C"));
        process = builder.start();
        output = process.inputReader(UTF_8);
    }

    long pid() {
        return process.pid();
    }

    String ask(String query) throws IOException {
        process.getOutputStream().write((query + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        return nextReply();
    }

    String nextReply() throws IOException {
        var skipped = new StringBuilder();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.startsWith(REPLY)) {
                return line.substring(REPLY.length());
            }
            skipped.append(line).append('\n');
        }
        throw new AssertionError("The process ended without a reply:\n" + skipped);
    }

    void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @Override
    public void close() throws IOException, InterruptedException {
        process.getOutputStream().close();
        process.waitFor();
    }

    public static void main(String[] arguments) {
        try {
            Postgres postgres = Postgres.embedded(Path.of(arguments[0]));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> drainAndClose(postgres)));
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(query -> System.out.println(REPLY + Sql.value(postgres.dataSource(), query)));
        } catch (OperatorException fault) {
            System.out.println(REPLY + fault.getMessage());
        }
    }

    private static void drainAndClose(Postgres postgres) {
        try (postgres) {
            System.out.println(REPLY + Sql.value(postgres.dataSource(), STARTED_AT));
        }
    }
}
