package dev.studyhall.benchmark.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Three members at once hand in the most questions with the most options, while a fourth uses the bot. */
public final class PreviewsRow implements Benchmark.Row {
    private static final int MEMBERS = 3;

    @Override
    public void run(BenchmarkReport report) throws IOException {
        int questions = report.size(20_000, 2_000);
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            stage.start(ServedJar.Transport.HTTP);
            Channel channel = stage.slack.addChannel("study", stage.organiser);
            byte[] file = file(questions);
            List<Person> members = Stream.generate(() -> RefusalsRow.filledIn(stage, channel, file))
                    .limit(MEMBERS)
                    .toList();

            long start = System.nanoTime();
            members.forEach(Person::submit);
            Timings commands = new Timings();
            ServedJar.await("the previews", () -> {
                stage.type(stage.organiser, channel, "/quiz exams", "PMLE", commands);
                return members.stream()
                        .noneMatch(member -> member.modal().orElseThrow().text().contains("⏳"));
            });

            report.note("all three done after", (System.nanoTime() - start) / 1e9, "s");
            report.exactly(
                    "previews that offer the import",
                    members.stream()
                            .filter(member -> member.modal()
                                    .orElseThrow()
                                    .buttons()
                                    .contains("Import " + Phrase.number(questions)))
                            .count(),
                    MEMBERS);
            report.under("slowest command meanwhile", commands.slowest(), 3_000, "ms");
            stage.assertHeapSufficed(report);
        }
    }

    private static byte[] file(int questions) {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int number = 1; number <= questions; number++) {
            text.append(number)
                    .append(". Which code has part ")
                    .append(Long.toHexString(random.nextLong()))
                    .append("?\n");
            for (char letter = 'A'; letter <= 'Y'; letter++) {
                text.append(letter)
                        .append(". k")
                        .append(Integer.toHexString(random.nextInt()))
                        .append('\n');
            }
            text.append("Answer: ").append((char) ('A' + random.nextInt(25))).append("\n\n");
        }
        return text.toString().getBytes(UTF_8);
    }
}
