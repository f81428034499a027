package dev.studyhall.benchmark.row;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Past;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.sandbox.Channel;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** An organiser's table of members who all share their progress, and have 500 answers and a mock each. */
public final class CohortRow implements Benchmark.Row {
    @Override
    public void run(BenchmarkReport report) throws IOException {
        int members = report.size(500, 30);
        report.under("cohort of " + members + ": p99", measure(report, members).percentile(99), 500, "ms");
        report.note(
                "cohort of " + 10 * members + ": p99",
                measure(report, 10 * members).percentile(99),
                "ms");
    }

    private static Timings measure(BenchmarkReport report, int size) throws IOException {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            ServedJar earlier = stage.start(ServedJar.Transport.HTTP);
            Channel channel = stage.scheduledChannel();
            List<String> members = BenchmarkSetup.ids(stage.members(size));
            stage.organiser.click(
                    stage.type(stage.organiser, channel, "/quiz plan until in 10 weeks", "proposal", new Timings()),
                    "Start the plan");
            stage.slack.await(ServedJar.PATIENCE, () -> !channel.messages().isEmpty());
            earlier.close();
            Past.ofChannels(stage, Map.of(channel, members), report.size(500, 20));
            Past.ofMocks(stage, members);
            stage.sql.execute("""
                    insert into cohort_members (workspace_id, plan_id, user_id, state, joined_on)
                    select workspace_id, id, unnest(?), 'SHARING', current_date from study_plans""", (Object) members.toArray(String[]::new));
            stage.startAfterUpkeep();

            Timings timings = new Timings();
            for (int i = -report.size(30, 2); i < report.size(200, 5); i++) {
                stage.type(stage.organiser, channel, "/quiz cohort", "last mock", i < 0 ? new Timings() : timings);
            }
            report.note("cohort of " + size + ": median", timings.percentile(50), "ms");
            long start = System.nanoTime();
            stage.organiser.type(channel, "/quiz cohort csv");
            stage.slack.await(
                    Duration.ofMinutes(10),
                    () -> stage.organiser.directMessages().stream()
                            .anyMatch(message -> !message.files().isEmpty()));
            report.note("cohort of " + size + ": the CSV", (System.nanoTime() - start) / 1e9, "s");
            return timings;
        }
    }
}
