package dev.studyhall.app;

import dev.studyhall.formats.BuiltInBanks;
import dev.studyhall.sandbox.Ack;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.store.Database;
import dev.studyhall.store.postgres.Postgres;
import dev.studyhall.study.Catalogue;
import dev.studyhall.study.Context;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Prints how long a warm start takes, and how quickly a freshly started bot then acknowledges 200 members who answer
 * within one second. It runs only when asked for by name.
 */
class BurstBenchmark {
    private static final int MEMBERS = 200;
    private static final int RUNS = 3;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void burst(boolean socket) throws Exception {
        Path jar = Path.of(System.getProperty("studyhall.jar"));
        try (Sandbox slack = Sandbox.start(Clock.systemUTC())) {
            List<Person> members = IntStream.range(0, MEMBERS)
                    .mapToObj(i -> slack.addPerson("member" + i, ZoneId.of("UTC")))
                    .toList();
            slack.faults().latency(Duration.ofMillis(150));
            new ServedJar(jar, folder, slack, socket).close();
            for (int run = 1; run <= RUNS; run++) {
                Channel channel = slack.addChannel("study" + run, members.toArray(Person[]::new));
                members.forEach(Person::reload);
                long launched = System.nanoTime();
                ServedJar bot = new ServedJar(jar, folder, slack, socket);
                try (bot) {
                    long startMillis =
                            Duration.ofNanos(System.nanoTime() - launched).toMillis();
                    Message post =
                            ServedJar.singleAnswerPost(slack, slack.people().get(0), channel);
                    List<Ack> acks = clickWithinOneSecond(members, post);
                    slack.await(
                            Duration.ofSeconds(30),
                            () -> members.stream().allMatch(member -> hasBreakdown(member, channel)));
                    List<Long> millis = acks.stream()
                            .map(ack -> ack.took().toMillis())
                            .sorted()
                            .toList();
                    System.out.printf(
                            "%s, run %d: warm start %d ms; %d of %d acknowledged, median %d ms, slowest %d ms%n",
                            socket ? "Socket Mode" : "HTTP",
                            run,
                            startMillis,
                            acks.stream().filter(Ack::ok).count(),
                            MEMBERS,
                            millis.get(MEMBERS / 2),
                            millis.get(MEMBERS - 1));
                }
            }
        }
    }

    /** The jar fills the database, so this JVM meets the code as cold as a starting bot does. */
    @Test
    void checkingUnchangedBanks() throws IOException {
        try (Sandbox slack = Sandbox.start(Clock.systemUTC())) {
            new ServedJar(Path.of(System.getProperty("studyhall.jar")), folder, slack, false).close();
            try (Postgres postgres = Postgres.embedded(folder.resolve("data"));
                    Database database = new Database(postgres.dataSource())) {
                long start = System.nanoTime();
                new Catalogue(new Context(database, Clock.systemUTC(), new Random(1))).stock(BuiltInBanks.editions());
                System.out.printf(
                        "Unchanged banks add %d ms to a warm start%n",
                        Duration.ofNanos(System.nanoTime() - start).toMillis());
            }
        }
    }

    private static boolean hasBreakdown(Person member, Channel channel) {
        return Stream.<Surface>concat(member.modal().stream(), member.ephemerals(channel).stream())
                .anyMatch(it -> it.text().contains("You picked"));
    }

    private static List<Ack> clickWithinOneSecond(List<Person> members, Message post) throws Exception {
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(MEMBERS);
        try {
            List<Future<Ack>> pending = new ArrayList<>();
            for (Person member : members) {
                pending.add(pool.schedule(
                        () -> member.click(post, "A"), 500 + pending.size() * 1_000L / MEMBERS, TimeUnit.MILLISECONDS));
            }
            List<Ack> acks = new ArrayList<>();
            for (Future<Ack> ack : pending) {
                acks.add(ack.get());
            }
            return acks;
        } finally {
            pool.shutdownNow();
        }
    }
}
