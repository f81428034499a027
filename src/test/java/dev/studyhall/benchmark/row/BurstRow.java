package dev.studyhall.benchmark.row;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.benchmark.Watcher;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Members answer one post at 200 a second, however far behind the bot is. */
public final class BurstRow implements Benchmark.Row {
    private static final Duration GAP = Duration.ofMillis(5);
    private static final Pattern CHOOSE = Pattern.compile("Choose (TWO|THREE|FOUR)");
    private static final List<String> NUMBERS = List.of("NONE", "ONE", "TWO", "THREE", "FOUR");
    private static final List<String> LETTERS = List.of("A", "B", "C", "D");

    @Override
    public void run(BenchmarkReport report) throws Exception {
        for (ServedJar.Transport transport : ServedJar.Transport.values()) {
            for (boolean multiSelect : List.of(false, true)) {
                try (BenchmarkSetup stage = new BenchmarkSetup();
                        Watcher watcher = new Watcher()) {
                    List<Person> members = stage.members(report.size(2_000, 120));
                    ServedJar earlier = stage.start(transport);
                    BenchmarkSetup.Post post = stage.post(multiSelect);
                    // Warms the load generator, on a bot that is then replaced.
                    new Burst(stage.post(multiSelect), watcher).run(members.subList(0, members.size() / 2));
                    earlier.close();
                    members.forEach(Person::reload);
                    stage.slack.await(ServedJar.PATIENCE, () -> stage.slack.openSockets() == 0);
                    stage.slack.clearLog();
                    stage.slack.faults().latency(Duration.ofMillis(150));
                    stage.slack.faults().enforceRateLimits();
                    stage.start(transport);

                    Burst burst = new Burst(post, watcher);
                    burst.run(members);

                    String name = transport + (multiSelect ? ", multi-select: " : ", single answer: ");
                    report.under(name + "acknowledgement p99", burst.acks.percentile(99), 500, "ms");
                    report.atMost(name + "slowest acknowledgement", burst.acks.slowest(), 3_000, "ms");
                    report.atMost(name + "slowest breakdown", burst.breakdowns.slowest(), 3_000, "ms");
                    report.exactly(name + "answers stored", stage.answersTo(post), members.size());
                    report.note(name + "median acknowledgement", burst.acks.percentile(50), "ms");
                    report.note(name + "median breakdown", burst.breakdowns.percentile(50), "ms");
                }
            }
        }
    }

    private static final class Burst {
        final Timings acks = new Timings();
        final Timings breakdowns = new Timings();

        private final BenchmarkSetup.Post post;
        private final Watcher watcher;
        private final List<String> letters;

        Burst(BenchmarkSetup.Post post, Watcher watcher) {
            this.post = post;
            this.watcher = watcher;
            Matcher choose = CHOOSE.matcher(post.message().text());
            letters = LETTERS.subList(0, choose.find() ? NUMBERS.indexOf(choose.group(1)) : 1);
        }

        void run(List<Person> members) {
            ExecutorService threads = Executors.newCachedThreadPool();
            try {
                List<CompletableFuture<Void>> answers = new ArrayList<>();
                long start = System.nanoTime();
                for (Person member : members) {
                    long due = start + answers.size() * GAP.toNanos();
                    LockSupport.parkNanos(due - System.nanoTime());
                    answers.add(CompletableFuture.runAsync(() -> answer(member, due), threads));
                }
                answers.forEach(CompletableFuture::join);
            } finally {
                threads.shutdownNow();
            }
        }

        private void answer(Person member, long due) {
            acks.add(member.click(post.message(), "A"));
            long answered = due;
            Optional<Surface> reply = watcher.await(() -> post.replyTo(member));
            if (letters.size() > 1 && reply.filter(Burst::isPad).isPresent()) {
                Surface pad = reply.get();
                tick(member, pad);
                answered = System.nanoTime();
                acks.add(pad instanceof View ? member.submit() : member.click(pad, "Submit"));
                reply = watcher.await(
                        () -> post.replyTo(member).filter(now -> !now.blocks().equals(pad.blocks())));
            }
            if (reply.filter(it -> it.text().contains("You picked")).isPresent()) {
                breakdowns.since(answered);
            } else {
                breakdowns.never();
            }
        }

        /** In an ephemeral, every tick is a request of its own. */
        private void tick(Person member, Surface pad) {
            for (JsonNode block : pad.blocks()) {
                if (hasBoxes(block)) {
                    for (int ticked = 2; ticked <= letters.size(); ticked++) {
                        member.enter(
                                        pad,
                                        block.path("block_id").asText(),
                                        block.findValue("action_id").asText(),
                                        letters.subList(0, ticked))
                                .ifPresent(acks::add);
                    }
                }
            }
        }

        private static boolean isPad(Surface surface) {
            return hasBoxes(surface.blocks());
        }

        private static boolean hasBoxes(JsonNode blocks) {
            return blocks.findValuesAsText("type").contains("checkboxes");
        }
    }
}
