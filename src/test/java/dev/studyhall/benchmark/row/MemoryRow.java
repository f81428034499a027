package dev.studyhall.benchmark.row;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Round;
import dev.studyhall.sandbox.Person;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** The bot's resident memory, once a second, under the sustained load. */
public final class MemoryRow implements Benchmark.Row {
    @Override
    public void run(BenchmarkReport report) throws Exception {
        ExecutorService sampler = Executors.newSingleThreadExecutor();
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            List<Person> members = stage.members(report.size(5_000, 300));
            ServedJar bot = stage.start(ServedJar.Transport.HTTP);
            Duration length = Duration.ofSeconds(report.size(600, 10));
            Future<List<Double>> sampled = sampler.submit(() -> sample(bot, length));
            double mostWithDatabase = 0;
            Round all = Round.NONE;
            while (!sampled.isDone()) {
                all = all.plus(Round.play(stage, bot, members));
                mostWithDatabase = Math.max(mostWithDatabase, withDatabase(stage, bot));
            }

            List<Double> megabytes = sampled.get();
            report.note("answers", (double) all.answers(), "");
            report.note("answers a second", all.perSecond(), "");
            report.under("peak resident memory", Collections.max(megabytes), 400, "MB");
            report.under("bot and PostgreSQL together", mostWithDatabase, 700, "MB");
            // The first fifth is the heap growing to its working size.
            report.atMost(
                    "last fifth of the run against the second",
                    fifth(megabytes, 4) / fifth(megabytes, 1),
                    1.05,
                    "times");
        } finally {
            sampler.shutdownNow();
        }
    }

    private static List<Double> sample(ServedJar bot, Duration length) throws IOException, InterruptedException {
        List<Double> megabytes = new ArrayList<>();
        for (long second = 0; second < length.toSeconds(); second++) {
            Thread.sleep(1_000);
            Process ps = new ProcessBuilder(
                            "ps",
                            "-o",
                            "rss=",
                            "-p",
                            Long.toString(bot.process().pid()))
                    .start();
            String kibibytes = new String(ps.getInputStream().readAllBytes(), US_ASCII);
            megabytes.add(Long.parseLong(kibibytes.strip()) * 1_024 / 1e6);
        }
        return megabytes;
    }

    /** Linux's proportional set size, which counts a page that processes share once. */
    private static double withDatabase(BenchmarkSetup stage, ServedJar bot) throws IOException {
        long pid = stage.count("select cast(split_part(pg_read_file('postmaster.pid'), chr(10), 1) as bigint)");
        ProcessHandle postmaster = ProcessHandle.of(pid).orElseThrow();
        long kibibytes = 0;
        for (ProcessHandle process : Stream.concat(Stream.of(bot.process(), postmaster), postmaster.children())
                .toList()) {
            try (Stream<String> lines = Files.lines(Path.of("/proc/" + process.pid() + "/smaps_rollup"))) {
                kibibytes += lines.filter(line -> line.startsWith("Pss:"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .sum();
            } catch (IOException | UncheckedIOException unread) {
                if (process.isAlive()) {
                    throw unread;
                }
            }
        }
        return kibibytes * 1_024 / 1e6;
    }

    private static double fifth(List<Double> samples, int index) {
        return samples.subList(samples.size() * index / 5, samples.size() * (index + 1) / 5).stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElseThrow();
    }
}
