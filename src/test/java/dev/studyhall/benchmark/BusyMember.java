package dev.studyhall.benchmark;

import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.events.Ack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Over and over, one member sends {@code /quiz reports} 16 times at once, and ten others tap. */
public final class BusyMember {
    private static final int COMMANDS = 16;
    private static final int TAPS = 10;

    private BusyMember() {}

    public static void measure(
            BenchmarkReport report, BenchmarkSetup stage, BenchmarkSetup.Post post, List<Person> members)
            throws Exception {
        Person busy = members.get(0);
        int rounds = report.size(30, 2);
        long before = stage.answersTo(post);
        Timings taps = new Timings();
        ExecutorService threads = Executors.newFixedThreadPool(COMMANDS + TAPS);
        try {
            for (int round = 0; round < rounds; round++) {
                List<Callable<Ack>> requests = new ArrayList<>(
                        Collections.nCopies(COMMANDS, () -> busy.type(post.channel(), "/quiz reports")));
                members.stream()
                        .skip(1 + round * TAPS)
                        .limit(TAPS)
                        .forEach(member -> requests.add(() -> member.click(post.message(), "A")));
                for (Future<Ack> ack : threads.invokeAll(requests).subList(COMMANDS, COMMANDS + TAPS)) {
                    taps.add(ack.get());
                }
                busy.reload();
            }
        } finally {
            threads.shutdownNow();
        }
        report.exactly("beside a busy member: answers stored", stage.answersTo(post) - before, (long) rounds * TAPS);
        report.under("beside a busy member: tap p99", taps.percentile(99), 500, "ms");
    }
}
