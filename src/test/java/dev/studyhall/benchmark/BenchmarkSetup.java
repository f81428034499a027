package dev.studyhall.benchmark;

import static dev.studyhall.app.ServedJar.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.PostingTime;
import dev.studyhall.app.ServedJar;
import dev.studyhall.features.daily.ChannelControls;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.events.Ack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A sandbox and a new embedded database. The stage owns the server, so it stays up while bots come and go. */
public final class BenchmarkSetup implements AutoCloseable {
    public record Post(Channel channel, Message message) {
        /** The member's modal, or else their last ephemeral. */
        public Optional<Surface> replyTo(Person member) {
            return member.modal()
                    .<Surface>map(view -> view)
                    .or(() -> member.ephemerals(channel).stream().reduce((first, second) -> second));
        }
    }

    public final Sandbox slack = Sandbox.start(Clock.systemUTC());
    public final Person organiser = slack.addPerson("organiser", PostingTime.midday());
    public final Path folder;
    public final Handle sql;

    private final Postgres postgres;
    private final Deque<ServedJar> processes = new ArrayDeque<>();
    private final Path jar;
    private String exam = "pmle";
    private Channel channel;

    public BenchmarkSetup() throws IOException {
        this(ServedJar.built());
    }

    public BenchmarkSetup(Path jar) throws IOException {
        this.jar = jar;
        slack.install(Manifest.of("/quiz", true, null));
        // Not the system's temporary folder, which may be in memory, where fsync costs nothing.
        folder = Files.createTempDirectory(ServedJar.built().getParent(), "benchmark");
        postgres = Postgres.embedded(folder.resolve("data"));
        sql = Jdbi.create(postgres.dataSource()).open();
        assertThat(
                        count(
                                "select count(*) from pg_settings where name in ('fsync', 'synchronous_commit') and setting = 'on'"))
                .isEqualTo(2);
    }

    public ServedJar start(ServedJar.Transport transport) throws IOException {
        processes.push(ServedJar.start(jar, folder, slack, transport));
        return processes.element();
    }

    public ServedJar start(Map<String, String> settings, List<String> arguments) throws IOException {
        processes.push(new ServedJar(folder, settings, arguments));
        return processes.element();
    }

    /** For a history that was written with SQL. Returns once the bot has done what it would have done each night. */
    public ServedJar startAfterUpkeep() throws IOException {
        sql.execute("delete from scheduled_tasks where task_name = 'UPKEEP'");
        ServedJar bot = start(ServedJar.Transport.HTTP);
        ServedJar.await(
                "the upkeep",
                () -> count(
                                "select count(*) from scheduled_tasks where task_name = 'UPKEEP' and last_success is not null")
                        == 1);
        sql.execute("vacuum analyze point_totals");
        return bot;
    }

    /** Channels that are set up from now on study this file's questions. */
    public void study(byte[] file) throws IOException, InterruptedException {
        exam = "imported";
        Path path = Files.write(folder.resolve("imported.txt"), file);
        List<String> command = List.of("-jar", jar.toString(), "import", path.toString(), "--exam", exam);
        assertThat(ServedJar.java(folder, Map.of(), command)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }

    public static List<String> ids(List<Person> people) {
        return people.stream().map(Person::id).toList();
    }

    /** Adds the time up to the reply, which must hold the proof. */
    public Surface type(Person person, Channel in, String line, String proof, Timings timings) {
        person.reload();
        long start = System.nanoTime();
        Ack ack = person.type(in, line);
        Post screen = new Post(in, null);
        boolean inAck = screen.replyTo(person).isPresent();
        slack.await(PATIENCE, () -> screen.replyTo(person).isPresent());
        timings.add(inAck ? ack.took() : Duration.ofNanos(System.nanoTime() - start));
        Surface reply = screen.replyTo(person).orElseThrow();
        assertThat(reply.text()).as(line).contains(proof).doesNotContain("not saved");
        return reply;
    }

    public void assertHeapSufficed(BenchmarkReport report) {
        report.exactly(
                "bots that ran out of heap",
                processes.stream()
                        .filter(it -> it.log().contains("OutOfMemory"))
                        .count(),
                0);
    }

    public List<Person> members(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> slack.addPerson("member" + i, organiser.zone()))
                .toList();
    }

    public Channel scheduledChannel() {
        Channel added = slack.addChannel("study" + slack.channels().size(), organiser);
        organiser.type(added, PostingTime.SETUP.replace("pmle", exam));
        slack.await(PATIENCE, () -> !organiser.ephemerals(added).isEmpty());
        return added;
    }

    /** An open question that nobody has answered. */
    public Post post(boolean multiSelect) {
        for (int tries = 0; tries < 500; tries++) {
            if (channel == null || channel.messages().size() >= ChannelControls.MAX_EXTRAS_A_DAY) {
                channel = scheduledChannel();
            }
            Message message = ServedJar.extraPost(slack, organiser, channel);
            if (message.text().matches("(?s).*Choose (TWO|THREE|FOUR).*") == multiSelect) {
                return new Post(channel, message);
            }
        }
        throw new IllegalStateException("The bank gave no question of that kind");
    }

    /** The same in this channel. */
    public Post post(Channel in, boolean multiSelect) {
        while (true) {
            Message message = ServedJar.extraPost(slack, organiser, in);
            if (message.text().matches("(?s).*Choose (TWO|THREE|FOUR).*") == multiSelect) {
                return new Post(in, message);
            }
        }
    }

    public long count(String query, Object... arguments) {
        return sql.select(query, arguments).mapTo(Long.class).one();
    }

    public long answersTo(Post post) {
        return count(
                "select count(*) from answers join posts on posts.id = post_id where message_ts = ?",
                post.message().ts());
    }

    @Override
    public void close() throws IOException {
        try (slack;
                postgres;
                sql) {
            for (ServedJar process : processes) {
                process.close();
                process.log()
                        .lines()
                        .filter(line -> line.matches(".*(WARN|ERROR|OutOfMemory).*"))
                        .limit(3)
                        .forEach(line -> System.out.println("  log: " + line));
            }
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }
}
