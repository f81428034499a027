package dev.studyhall.benchmark.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Past;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Schedule;
import dev.studyhall.sandbox.Channel;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** The weekly post of one very large channel, after a year. */
public final class WeeklyRow implements Benchmark.Row {
    @Override
    public void run(BenchmarkReport report) throws IOException {
        measure(report, report.size(10_000, 100), "true");
        // Everyone has answered every post that the weekly post reads, and one in five of the earlier ones.
        measure(
                report,
                report.size(50_000, 500),
                "local_date > current_date - 64 or (seat + (local_date - current_date)) % 5 = 0");
    }

    private static void measure(BenchmarkReport report, int members, String answered) throws IOException {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            ServedJar earlier = stage.start(ServedJar.Transport.HTTP);
            Channel channel = stage.scheduledChannel();
            earlier.close();
            List<String> ids = IntStream.range(0, members)
                    .mapToObj(i -> "U" + (2_000_000_000 + i))
                    .toList();
            Past.ofChannels(stage, Map.of(channel, ids), 365, answered);
            stage.startAfterUpkeep();

            String name = String.format(
                    Locale.ENGLISH, "%,d members, %,d answers", members, stage.count("select count(*) from answers"));
            report.under(name, (double) post(stage, channel).toMillis(), 10_000, "ms");
            assertThat(channel.messages().get(0).text()).contains(Phrase.count(members, "member"));
            stage.assertHeapSufficed(report);
        }
    }

    /** Makes last week's post of the only channel due, and times it from the scheduler's taking it up to its arrival. */
    static Duration post(BenchmarkSetup stage, Channel channel) {
        int before = channel.messages().size();
        LocalDate monday =
                Schedule.weekOf(LocalDate.now(stage.organiser.zone())).minusWeeks(1);
        UUID id = UUID.randomUUID();
        String task = id + "@" + Instant.now();
        stage.sql.execute("delete from deliveries where kind in ('Weekly', 'WeeklyThread', 'Picture')");
        stage.sql.execute("""
                insert into deliveries (id, workspace_id, group_id, kind, subject, once, expires_at)
                select ?, workspace_id, id, 'Weekly', jsonb_build_object('groupId', id, 'monday', ?),
                    'weekly ' || id || ' ' || ?, now() + interval '1 day'
                from groups""", id, monday.toString(), monday.toString());
        stage.sql.execute(
                "insert into scheduled_tasks (task_name, task_instance, execution_time, picked, version) values ('DELIVER', ?, now(), false, 1)",
                task);
        Instant taken = null;
        while (taken == null) {
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            taken = stage.sql
                    .select("select last_heartbeat from scheduled_tasks where task_instance = ?", task)
                    .mapTo(Instant.class)
                    .one();
        }
        stage.slack.await(ServedJar.PATIENCE, () -> channel.messages().size() > before);
        Duration took = Duration.between(taken, channel.messages().get(before).postedAt());
        ServedJar.await(
                "its thread and charts",
                () -> stage.count(
                                "select count(*) from deliveries where kind in ('Weekly', 'WeeklyThread', 'Picture') and state in ('PENDING', 'UNCERTAIN')")
                        == 0);
        return took;
    }
}
