package dev.studyhall.benchmark.row;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Past;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.events.Ack;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The same members with ten times the history: a week's board has as many answers in both. */
public final class QueriesRow implements Benchmark.Row {
    private static final int CHANNELS = 10;
    private static final int MEMBERS_EACH = 100;

    private enum Query {
        CHANNEL_BOARD("/quiz leaderboard week", "point"),
        WORKSPACE_BOARD("/quiz leaderboard week workspace", "point"),
        PRACTICE_QUESTION("/quiz pmle", "PMLE practice");

        final String command;
        final String proof;

        Query(String command, String proof) {
            this.command = command;
            this.proof = proof;
        }

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    @Override
    public void run(BenchmarkReport report) throws IOException {
        int days = report.size(100, 3);
        Map<Query, Double> small = measure(report, days);
        Map<Query, Double> large = measure(report, 10 * days);
        for (Query query : Query.values()) {
            report.atMost(
                    query.label() + ": p99 at ten times the data", large.get(query) / small.get(query), 2, "times");
        }
    }

    private static Map<Query, Double> measure(BenchmarkReport report, int days) throws IOException {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            ServedJar earlier = stage.start(ServedJar.Transport.HTTP);
            List<Channel> channels = new ArrayList<>();
            List<List<Person>> members = new ArrayList<>();
            for (int i = 0; i < CHANNELS; i++) {
                channels.add(stage.scheduledChannel());
                members.add(stage.members(MEMBERS_EACH));
                members.get(i).forEach(channels.get(i)::add);
            }
            earlier.close();
            Past.ofChannels(
                    stage,
                    IntStream.range(0, CHANNELS)
                            .boxed()
                            .collect(Collectors.toMap(channels::get, i -> BenchmarkSetup.ids(members.get(i)))),
                    days);
            long stored = stage.count("select count(*) from answers");
            assertThat(stored).isEqualTo((long) days * CHANNELS * MEMBERS_EACH);
            stage.startAfterUpkeep();

            Map<Query, Double> p99 = new EnumMap<>(Query.class);
            for (Query query : Query.values()) {
                Timings timings = new Timings();
                int warmUp = report.size(300, 10);
                // Nobody asks twice, so nothing of a member's can come from a cache.
                for (int i = 0; i < warmUp + report.size(700, 30); i++) {
                    Channel channel = channels.get(i % CHANNELS);
                    Person member = members.get(i % CHANNELS).get(i / CHANNELS);
                    Ack ack = member.type(channel, query.command);
                    stage.slack.await(
                            ServedJar.PATIENCE,
                            () -> !member.ephemerals(channel).isEmpty());
                    assertThat(member.ephemerals(channel).get(0).text()).contains(query.proof);
                    member.reload();
                    if (i >= warmUp) {
                        timings.add(ack);
                    }
                }
                String name = String.format(Locale.ENGLISH, "%s at %,d answers: ", query.label(), stored);
                report.under(name + "p99", timings.percentile(99), 50, "ms");
                report.note(name + "median", timings.percentile(50), "ms");
                p99.put(query, timings.percentile(99));
            }
            return p99;
        }
    }
}
