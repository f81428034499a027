package dev.studyhall.crash;

import static dev.studyhall.app.ServedJar.PATIENCE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.PostingTime;
import dev.studyhall.app.ServedJar;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A sandbox on the real clock, and the processes of the built jar that a test starts against it. */
final class Site implements BeforeEachCallback, AfterEachCallback {
    final Sandbox slack = Sandbox.start(Clock.systemUTC());
    final Person ada = slack.addPerson("ada", PostingTime.midday());

    private final List<ServedJar> bots = new ArrayList<>();
    private Path folder;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        folder = Files.createTempDirectory("studyhall-crash");
    }

    ServedJar start(ServedJar.Transport transport) throws IOException {
        return kept(ServedJar.start(folder, slack, transport));
    }

    ServedJar startReplica(String databaseUrl) throws IOException {
        Map<String, String> settings = ServedJar.settings(slack, ServedJar.Transport.HTTP);
        settings.put("DATABASE_URL", databaseUrl);
        return kept(new ServedJar(folder, settings, ServedJar.command("serve")));
    }

    List<Channel> scheduledChannels(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    Channel channel = slack.addChannel("daily" + i, ada);
                    ada.type(channel, PostingTime.SETUP);
                    slack.await(PATIENCE, () -> !ada.ephemerals(channel).isEmpty());
                    return channel;
                })
                .toList();
    }

    /** On the embedded server. It attaches only for the moment, so it cannot stand in for a bot that has died. */
    <T> T sql(Function<Handle, T> work) {
        try (Postgres postgres = Postgres.embedded(folder.resolve("data"))) {
            return Jdbi.create(postgres.dataSource()).withHandle(work::apply);
        }
    }

    /** The server that this test's bot started, the postmaster first. */
    List<ProcessHandle> postgresProcesses() {
        long pid = sql(handle -> handle.select("select split_part(pg_read_file('postmaster.pid'), chr(10), 1)")
                .mapTo(Long.class)
                .one());
        ProcessHandle postmaster = ProcessHandle.of(pid).orElseThrow();
        return Stream.concat(Stream.of(postmaster), postmaster.descendants()).toList();
    }

    /** Finds the server beforehand, so that the kill itself takes no time. */
    Runnable postgresKiller() {
        List<ProcessHandle> processes = postgresProcesses();
        return () -> {
            assertThat(processes.get(0).destroyForcibly()).isTrue();
            processes.forEach(ProcessHandle::destroyForcibly);
        };
    }

    static void signal(String name, List<ProcessHandle> processes) throws IOException, InterruptedException {
        String pids = processes.stream().map(it -> Long.toString(it.pid())).collect(Collectors.joining(" "));
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + pids).start().waitFor();
    }

    String doctor() throws IOException {
        Process doctor = ServedJar.java(
                        folder, ServedJar.settings(slack, ServedJar.Transport.HTTP), ServedJar.command("doctor"))
                .start();
        return new String(doctor.getInputStream().readAllBytes(), UTF_8);
    }

    int readiness(ServedJar bot) {
        HttpRequest request = HttpRequest.newBuilder(bot.address().resolve("/readyz"))
                .timeout(PATIENCE)
                .build();
        return HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .sendAsync(request, BodyHandlers.discarding())
                .join()
                .statusCode();
    }

    void awaitReady() {
        ServedJar.await("the bot to be ready", () -> readiness(bots.get(bots.size() - 1)) == 200);
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        List<String> violations = slack.violations();
        try (slack) {
            bots.forEach(ServedJar::close);
        } finally {
            bots.forEach(ServedJar::kill);
            if (context.getExecutionException().isPresent()) {
                bots.forEach(bot -> bot.log().lines().limit(200).forEach(System.err::println));
            }
            if (Files.exists(folder.resolve("data/postgres/cluster/postmaster.pid"))) {
                // Stops the server that a killed bot left behind.
                Postgres.embedded(folder.resolve("data")).close();
            }
            FileUtils.deleteDirectory(folder.toFile());
        }
        // A bot that is struck misses deadlines, but must send nothing malformed.
        assertThat(violations).allMatch(it -> it.contains("no ack within"));
    }

    private ServedJar kept(ServedJar bot) {
        bots.add(bot);
        return bot;
    }
}
