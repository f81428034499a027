package dev.studyhall.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.sandbox.Person;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every member answers one of a few posts, with one of its first four letters, as fast as the app acknowledges.
 *
 * @param answers those that were acknowledged, stored and replied to
 * @param took from the first tap to the last reply
 */
public record Round(long answers, Duration took, Duration appCpu, Duration generatorCpu) {
    public static final Round NONE = new Round(0, Duration.ZERO, Duration.ZERO, Duration.ZERO);

    private static final int CONNECTIONS = 16;

    public static Round play(
            BenchmarkSetup stage,
            ServedJar app,
            List<BenchmarkSetup.Post> posts,
            List<Person> members,
            LongSupplier stored)
            throws InterruptedException, ExecutionException {
        members.forEach(Person::reload);
        stage.slack.clearLog();
        stage.slack.deliverOverHttp(app.events());
        IntFunction<BenchmarkSetup.Post> post = i -> posts.get(i % posts.size());
        List<Callable<Boolean>> taps = IntStream.range(0, members.size())
                .<Callable<Boolean>>mapToObj(i -> () ->
                        members.get(i).click(post.apply(i).message(), letter(i)).ok())
                .toList();
        long storedBefore = stored.getAsLong();
        Duration appBefore = cpu(app.process());
        Duration generatorBefore = cpu(ProcessHandle.current());
        ExecutorService threads = Executors.newFixedThreadPool(CONNECTIONS);
        try (Watcher watcher = new Watcher()) {
            long start = System.nanoTime();
            var acks = threads.invokeAll(taps, ServedJar.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            watcher.await(() -> Optional.of(members)
                    .filter(all -> IntStream.range(0, all.size())
                            .allMatch(i -> post.apply(i).replyTo(all.get(i)).isPresent())));
            Duration took = Duration.ofNanos(System.nanoTime() - start);
            Duration appCpu = cpu(app.process()).minus(appBefore);
            Duration generatorCpu = cpu(ProcessHandle.current()).minus(generatorBefore);

            long complete = 0;
            for (int i = 0; i < members.size(); i++) {
                if (acks.get(i).get()
                        && post.apply(i)
                                .replyTo(members.get(i))
                                .filter(reply -> reply.text().contains("You picked"))
                                .isPresent()) {
                    complete++;
                }
            }
            assertThat(stored.getAsLong() - storedBefore).as("rows stored").isGreaterThanOrEqualTo(complete);
            return new Round(complete, took, appCpu, generatorCpu);
        } finally {
            threads.shutdownNow();
        }
    }

    public static String letter(int number) {
        return Character.toString('A' + Math.floorMod(number, 4));
    }

    /** A round on new posts. */
    public static Round play(BenchmarkSetup stage, ServedJar bot, List<Person> members)
            throws InterruptedException, ExecutionException {
        return play(stage, bot, posts(stage), members, () -> stage.count("select count(*) from answers"));
    }

    /** Five, so that each of them gets every letter. */
    public static List<BenchmarkSetup.Post> posts(BenchmarkSetup stage) {
        return Stream.generate(() -> stage.post(false)).limit(5).toList();
    }

    public Round plus(Round other) {
        return new Round(
                answers + other.answers,
                took.plus(other.took),
                appCpu.plus(other.appCpu),
                generatorCpu.plus(other.generatorCpu));
    }

    public double perSecond() {
        return answers * 1e9 / took.toNanos();
    }

    public void describe(BenchmarkReport report, String name) {
        report.note(name + ": answers a second", perSecond(), "");
        report.note(name + ": its processor time per answer", appCpu.toNanos() / 1e6 / answers, "ms");
        report.note(name + ": the sandbox's processor time per answer", generatorCpu.toNanos() / 1e6 / answers, "ms");
    }

    private static Duration cpu(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow();
    }
}
