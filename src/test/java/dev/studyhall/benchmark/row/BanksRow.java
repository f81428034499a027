package dev.studyhall.benchmark.row;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Past;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Listing and searching one bank of 2,000 questions, and five of 20,000. Then exporting one of those. */
public final class BanksRow implements Benchmark.Row {
    private static final Map<String, String> PROOFS = new TreeMap<>(Map.of(
            "exams", "private",
            "exams bank0", "of the exam",
            "edit", "In use",
            "edit q1500", "BANK0",
            "edit model", "In use",
            "edit feature store latency", "",
            "edit zebra", "No question"));

    @Override
    public void run(BenchmarkReport report) throws IOException {
        int size = report.size(20_000, 2_000);
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            stage.start(ServedJar.Transport.HTTP);
            Past.ofBank(stage, "bank0", 2_000);
            Channel channel = stage.slack.addChannel("study", stage.organiser);
            PROOFS.keySet()
                    .forEach(line ->
                            report.note(line + ", one bank of 2,000: p99", p99(report, stage, channel, line), "ms"));
        }
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            stage.start(ServedJar.Transport.HTTP);
            IntStream.range(0, 5).forEach(number -> Past.ofBank(stage, "bank" + number, size));
            Channel channel = stage.slack.addChannel("study", stage.organiser);
            PROOFS.keySet()
                    .forEach(line -> report.under(
                            line + ", five banks of 20,000: p99", p99(report, stage, channel, line), 200, "ms"));
            for (String format : List.of("yaml", "json", "csv")) {
                Timings took = new Timings();
                stage.type(
                        stage.organiser, channel, "/quiz export bank0 " + format, Phrase.count(size, "question"), took);
                List<Message> sent = stage.organiser.directMessages();
                long megabytes = sent.get(sent.size() - 1).files().get(0).bytes().length / 1_000_000;
                report.note("export of 20,000 as " + format + ", " + megabytes + " MB", took.slowest(), "ms");
            }
            stage.assertHeapSufficed(report);
        }
    }

    private static double p99(BenchmarkReport report, BenchmarkSetup stage, Channel channel, String line) {
        Timings timings = new Timings();
        for (int i = -report.size(30, 2); i < report.size(100, 5); i++) {
            stage.type(stage.organiser, channel, "/quiz " + line, PROOFS.get(line), i < 0 ? new Timings() : timings);
        }
        return timings.percentile(99);
    }
}
