package dev.studyhall.benchmark.row;

import static dev.studyhall.app.ServedJar.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.benchmark.Watcher;
import dev.studyhall.platform.Batches;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** 500 players in one round, and then in five rounds at once. All pick alike, so no second vote holds a reveal up. */
public final class LiveRow implements Benchmark.Row {
    private static final Duration ANSWERING = Duration.ofSeconds(5);
    private static final int SECONDS = 10;
    private static final int QUESTIONS = 4;
    private static final int ROUNDS = 5;

    @Override
    public void run(BenchmarkReport report) throws Exception {
        for (int rounds : List.of(1, ROUNDS)) {
            try (BenchmarkSetup stage = new BenchmarkSetup();
                    Watcher watcher = new Watcher()) {
                stage.start(ServedJar.Transport.SOCKET);
                List<Person> players = stage.members(report.size(500, 50));
                List<Channel> channels =
                        Stream.generate(stage::scheduledChannel).limit(rounds).toList();
                stage.slack.faults().latency(Duration.ofMillis(150));
                stage.slack.faults().enforceRateLimits();
                Play play = new Play(stage, watcher);
                play.all(channels, Batches.of(players, players.size() / rounds));

                String name = rounds == 1 ? "one round: " : "five rounds: ";
                report.under(name + "acknowledgement p99", play.acks.percentile(99), 500, "ms");
                report.atMost(name + "slowest reveal after the last answer", play.afterAnswers.slowest(), 2_000, "ms");
                report.atMost(name + "slowest reveal after the deadline", play.afterDeadline.slowest(), 2_000, "ms");
                report.exactly(name + "answers stored", stage.count("select count(*) from answers"), play.given.get());
                report.exactly(
                        name + "calls that got 429",
                        stage.slack.calls().stream()
                                .filter(call -> "ratelimited".equals(call.error()))
                                .count(),
                        0);
                report.note(name + "slowest confirmation", play.confirmations.slowest(), "ms");
            }
        }
    }

    private static final class Play {
        final Timings acks = new Timings();
        final Timings confirmations = new Timings();
        final Timings afterAnswers = new Timings();
        final Timings afterDeadline = new Timings();
        final AtomicInteger given = new AtomicInteger();
        private final ExecutorService threads = Executors.newCachedThreadPool();
        private final BenchmarkSetup stage;
        private final Watcher watcher;

        Play(BenchmarkSetup stage, Watcher watcher) {
            this.stage = stage;
            this.watcher = watcher;
        }

        void all(List<Channel> channels, List<List<Person>> players) {
            try {
                IntStream.range(0, channels.size())
                        .mapToObj(
                                i -> CompletableFuture.runAsync(() -> round(channels.get(i), players.get(i)), threads))
                        .toList()
                        .forEach(CompletableFuture::join);
            } finally {
                threads.shutdownNow();
            }
        }

        /** In every other question one player stays silent, so that the deadline brings the reveal. */
        private void round(Channel channel, List<Person> players) {
            Person host = players.get(0);
            players.forEach(channel::add);
            synchronized (this) {
                stage.type(stage.organiser, channel, "/quiz live anyone", "Any member", new Timings());
            }
            host.type(channel, "/quiz live " + QUESTIONS + " " + SECONDS + "s");
            Message lobby =
                    watcher.await(() -> channel.messages().stream().findFirst()).orElseThrow();
            spread(players, player -> acks.add(player.click(lobby, "Join")));
            host.click(lobby, "Start");
            for (int number = 1; number <= QUESTIONS; number++) {
                Message question = inThread(channel, lobby, "Question " + number + " of " + QUESTIONS + ". Tap");
                boolean everyone = number % 2 == 1;
                List<Person> answering = players.subList(0, everyone ? players.size() : players.size() - 1);
                AtomicReference<Instant> lastTap = new AtomicReference<>();
                spread(answering, player -> answer(player, channel, question, lastTap));
                Message reveal = inThread(channel, lobby, "Question " + number + " of " + QUESTIONS + " has closed");
                Instant moment = everyone ? lastTap.get() : question.postedAt().plusSeconds(SECONDS);
                (everyone ? afterAnswers : afterDeadline).add(Duration.between(moment, reveal.postedAt()));
                if (number < QUESTIONS) {
                    players.get(players.size() - 1).click(lobby, "Join");
                    LockSupport.parkNanos(ANSWERING.toNanos());
                    host.click(reveal, "Next");
                }
            }
            stage.slack.await(
                    PATIENCE, () -> channel.messages().get(0).buttons().contains("My result"));
        }

        private void answer(Person player, Channel channel, Message question, AtomicReference<Instant> lastTap) {
            player.reload();
            long start = System.nanoTime();
            lastTap.set(Instant.now());
            acks.add(player.click(question, "A"));
            Message reply = watcher.await(() -> player.ephemerals(channel).stream()
                            .filter(it -> it.threadTs().isPresent())
                            .findFirst())
                    .orElseThrow();
            if (reply.buttons().contains("Submit")) {
                player.tick(
                        reply,
                        reply.text().contains("Choose THREE") ? new String[] {"A", "B", "C"} : new String[] {"A", "B"});
                start = System.nanoTime();
                lastTap.set(Instant.now());
                acks.add(player.click(reply, "Submit"));
            }
            assertThat(watcher.await(() -> player.ephemerals(channel).stream()
                            .filter(it -> it.text().contains("is saved"))
                            .findFirst()))
                    .isPresent();
            confirmations.since(start);
            given.incrementAndGet();
        }

        /** On a fixed timetable, however far behind the bot is. */
        private void spread(List<Person> players, Consumer<Person> action) {
            List<CompletableFuture<Void>> actions = new ArrayList<>();
            long start = System.nanoTime();
            for (Person player : players) {
                LockSupport.parkNanos(
                        start + actions.size() * ANSWERING.toNanos() / players.size() - System.nanoTime());
                actions.add(CompletableFuture.runAsync(() -> action.accept(player), threads));
            }
            actions.forEach(CompletableFuture::join);
        }

        private Message inThread(Channel channel, Message lobby, String start) {
            return watcher.await(() -> channel.thread(lobby).stream()
                            .filter(message -> message.fallbackText().startsWith(start))
                            .findFirst())
                    .orElseThrow();
        }
    }
}
