package dev.studyhall.benchmark.row;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.QuestionText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The {@code import} command, from launch to exit, each time into a new bank. */
public final class ImportRow implements Benchmark.Row {
    @Override
    public void run(BenchmarkReport report) throws Exception {
        int smallest = report.size(5_000, 500);
        for (QuestionText format : QuestionText.values()) {
            try (BenchmarkSetup stage = new BenchmarkSetup()) {
                // The first command also makes the tables and loads the built-in banks.
                seconds(stage, format, 2);
                double launch = seconds(stage, format, 1);
                report.note(format + ", one question", launch, "s");
                List<Double> each = new ArrayList<>();
                for (int questions : List.of(smallest, 2 * smallest, 4 * smallest)) {
                    double took = seconds(stage, format, questions);
                    report.under(String.format(Locale.ENGLISH, "%s, %,d questions", format, questions), took, 15, "s");
                    each.add((took - launch) / questions);
                }
                report.atMost(
                        format + ", time per question: largest against smallest",
                        each.get(2) / each.get(0),
                        1.25,
                        "times");
            }
        }
    }

    private static double seconds(BenchmarkSetup stage, QuestionText format, int questions)
            throws IOException, InterruptedException {
        Path file = Files.write(stage.folder.resolve("questions"), format.file(questions));
        Path log = stage.folder.resolve("import.log");
        String exam = "bank-" + questions;
        long start = System.nanoTime();
        Process command = ServedJar.java(
                        stage.folder, Map.of(), ServedJar.command("import", file.toString(), "--exam", exam))
                .redirectOutput(log.toFile())
                .start();
        if (!command.waitFor(ServedJar.PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            command.destroyForcibly().waitFor();
        }
        double took = (System.nanoTime() - start) / 1e9;
        assertThat(command.exitValue()).as(Files.readString(log, UTF_8)).isZero();
        assertThat(stage.count("select count(*) from questions where exam_id = ?", exam))
                .isEqualTo(questions);
        return took;
    }
}
