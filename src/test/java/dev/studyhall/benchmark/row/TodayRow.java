package dev.studyhall.benchmark.row;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Past;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.sandbox.Channel;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The daily set and the cheat sheet of a member with a long history, and a search of a large bank. Then with ten times the answers, and five such banks. */
public final class TodayRow implements Benchmark.Row {
    private static final int TARGET_MS = 150;

    @Override
    public void run(BenchmarkReport report) throws IOException {
        measure(report, report.size(5_000, 500), report.size(20_000, 2_000), true);
        measure(report, report.size(50_000, 600), report.size(100_000, 2_000), false);
    }

    private static void measure(BenchmarkReport report, int answers, int questions, boolean targeted)
            throws IOException {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            stage.start(ServedJar.Transport.HTTP);
            int size = Math.min(questions, WorkspaceBank.MAX_QUESTIONS);
            IntStream.range(0, questions / size).forEach(number -> Past.ofBank(stage, "bank" + number, size));
            Past.ofPractice(stage, stage.organiser, answers);
            Channel channel = stage.slack.addChannel("study", stage.organiser);
            Map<String, String> proofs = new TreeMap<>(Map.of(
                    "today",
                    "1 of 10",
                    "search feature store",
                    "questions",
                    "search model",
                    "questions",
                    "search q1500",
                    "BANK0"));
            Map<String, String> others =
                    new TreeMap<>(Map.of("today bank0", "1 of 10", "cheatsheet pmle", "cheat sheet"));
            String sizes = " (" + Phrase.number(answers) + " answers, " + Phrase.number(questions) + " questions): p99";
            int times = report.size(targeted ? 200 : 30, 3);
            proofs.forEach((line, proof) -> {
                double p99 = p99(stage, channel, line, proof, times);
                if (targeted) {
                    report.under(line + sizes, p99, TARGET_MS, "ms");
                } else {
                    report.note(line + sizes, p99, "ms");
                }
            });
            others.forEach((line, proof) ->
                    report.note(line + sizes, p99(stage, channel, line, proof, report.size(30, 3)), "ms"));
            stage.assertHeapSufficed(report);
        }
    }

    private static double p99(BenchmarkSetup stage, Channel channel, String line, String proof, int times) {
        Timings timings = new Timings();
        for (int i = -times / 4; i < times; i++) {
            // Or the set would show its unanswered question again, and choose none.
            stage.sql.execute("update practices set mode = 'PRACTICE' where mode = 'TODAY'");
            stage.type(stage.organiser, channel, "/quiz " + line, proof, i < 0 ? new Timings() : timings);
        }
        return timings.percentile(99);
    }
}
