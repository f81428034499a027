package dev.studyhall.benchmark.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Past;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.sandbox.Call;
import dev.studyhall.sandbox.Person;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** From {@code app_home_opened} to {@code views.publish}, for a member with a long history. */
public final class HomeRow implements Benchmark.Row {
    private static final int ANSWERS = 5_000;

    @Override
    public void run(BenchmarkReport report) throws IOException {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            stage.start(ServedJar.Transport.HTTP);
            Person member = stage.organiser;
            Past.ofPractice(stage, member, ANSWERS);
            assertThat(stage.count("select count(*) from answers")).isEqualTo(ANSWERS);

            Timings timings = new Timings();
            int measured = report.size(500, 20);
            for (int i = -report.size(100, 5); i < measured; i++) {
                Duration took = open(stage, member);
                if (i >= 0) {
                    timings.add(took);
                }
            }
            report.under("App Home at 5,000 answers: p99", timings.percentile(99), 100, "ms");
            report.note("App Home at 5,000 answers: median", timings.percentile(50), "ms");
        }
    }

    static Duration open(BenchmarkSetup stage, Person member) {
        stage.slack.clearLog();
        Instant opened = Instant.now();
        member.openHome();
        stage.slack.await(ServedJar.PATIENCE, () -> published(stage).isPresent());
        assertThat(member.home().orElseThrow().text()).contains("readiness");
        return Duration.between(opened, published(stage).orElseThrow().at());
    }

    private static Optional<Call> published(BenchmarkSetup stage) {
        return stage.slack.calls().stream()
                .filter(call -> call.method().equals("views.publish"))
                .findFirst();
    }
}
