package dev.studyhall.benchmark.row;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.apache.commons.io.FileUtils;

/** From launch to serving, on a database that has been used before and whose server is down. */
public final class StartRow implements Benchmark.Row {
    @Override
    public void run(BenchmarkReport report) throws IOException {
        Path folder = Files.createTempDirectory(ServedJar.built().getParent(), "benchmark");
        try (Sandbox slack = Sandbox.start(Clock.systemUTC())) {
            Timings warm = new Timings();
            for (int i = 0; i <= report.size(5, 1); i++) {
                long start = System.nanoTime();
                ServedJar bot = ServedJar.start(folder, slack, ServedJar.Transport.SOCKET);
                if (i == 0) {
                    report.note("first start", (System.nanoTime() - start) / 1e6, "ms");
                } else {
                    warm.since(start);
                }
                bot.close();
            }
            report.note("warm start: median", warm.percentile(50), "ms");
            report.under("warm start: slowest", warm.slowest(), 5_000, "ms");
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }
}
