package dev.studyhall.benchmark.row;

import static dev.studyhall.app.ServedJar.PATIENCE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.QuestionText;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.formats.QuestionFile;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.faults.Faults;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** From submitting the import form to reading why the file is refused: alone, and while others import. */
public final class RefusalsRow implements Benchmark.Row {
    private static final int OTHERS = 3;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Offence(String name, byte[] file, String refusal) {}

    @Override
    public void run(BenchmarkReport report) throws Exception {
        byte[] large = QuestionText.LETTERED.file(report.size(20_000, 4_000));
        List<Offence> offences = List.of(
                new Offence("over 10 MB", Arrays.copyOf(large, QuestionFile.MAX_BYTES + 1), "10 MB. Split"),
                new Offence("20,001 questions", QuestionText.LETTERED.file(20_001), "20,000 questions"),
                new Offence("deep nesting", "{\"a\":[".repeat(1_500_000).getBytes(UTF_8), "nested"));
        ExecutorService threads = Executors.newFixedThreadPool(OTHERS);
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            ServedJar bot = stage.start(ServedJar.Transport.HTTP);
            Channel channel = stage.slack.addChannel("study");
            for (Offence offence : offences) {
                refuse(report, stage, filledIn(stage, channel, offence.file()), offence, "alone");
            }
            long imported = 0;
            for (Offence offence : offences) {
                Person offender = filledIn(stage, channel, offence.file());
                List<Person> others = Stream.generate(() -> filledIn(stage, channel, large))
                        .limit(OTHERS)
                        .toList();
                stage.slack.clearLog();
                List<CompletableFuture<Boolean>> imports = others.stream()
                        .map(other -> CompletableFuture.supplyAsync(() -> importAll(stage, other), threads))
                        .toList();
                stage.slack.await(
                        PATIENCE,
                        () -> stage.slack.calls().stream()
                                        .filter(call -> call.method().equals(Faults.DOWNLOAD))
                                        .count()
                                >= OTHERS);
                refuse(report, stage, offender, offence, "beside " + OTHERS + " imports");
                imported += imports.stream().filter(CompletableFuture::join).count();
            }
            report.exactly("the others' imports completed", imported, (long) OTHERS * offences.size());
            report.exactly(
                    "times the heap ran out",
                    bot.log().lines().filter(it -> it.contains("OutOfMemory")).count(),
                    0);
        } finally {
            threads.shutdownNow();
        }
    }

    static Person filledIn(BenchmarkSetup stage, Channel channel, byte[] file) {
        Person member = stage.members(1).get(0);
        channel.add(member);
        member.type(channel, "/quiz import");
        stage.slack.await(PATIENCE, () -> member.modal().isPresent());
        member.fill(
                member.modal().orElseThrow(),
                "Exam",
                "bank-" + stage.slack.people().size());
        member.attach("A file", "questions.txt", file);
        return member;
    }

    private static void refuse(
            BenchmarkReport report, BenchmarkSetup stage, Person member, Offence offence, String setting) {
        Timings took = new Timings();
        long start = System.nanoTime();
        member.submit();
        Optional<View> reply = outcome(stage, member);
        if (reply.filter(it -> it.errors().toString().contains(offence.refusal())
                        || (!it.json().has("submit") && it.text().contains(offence.refusal())))
                .isPresent()) {
            took.since(start);
        } else {
            took.never();
            System.out.println("  told instead: " + reply.map(View::text).orElse("nothing"));
        }
        report.atMost(offence.name() + ", " + setting, took.slowest(), 2_000, "ms");
    }

    private static boolean importAll(BenchmarkSetup stage, Person member) {
        member.submit();
        View preview = outcome(stage, member).orElseThrow();
        Optional<String> confirm = preview.buttons().stream()
                .filter(label -> label.startsWith("Import"))
                .findFirst();
        if (confirm.isEmpty()) {
            return false;
        }
        member.click(preview, confirm.get());
        stage.slack.await(PATIENCE, () -> !member.modal().equals(Optional.of(preview)));
        return outcome(stage, member).filter(it -> it.text().contains("Added")).isPresent();
    }

    /** The modal, once it has stopped asking the member to wait. */
    private static Optional<View> outcome(BenchmarkSetup stage, Person member) {
        stage.slack.await(
                PATIENCE,
                () -> member.modal().filter(it -> it.text().contains("⏳")).isEmpty());
        return member.modal();
    }
}
