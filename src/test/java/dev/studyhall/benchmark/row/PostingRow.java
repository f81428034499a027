package dev.studyhall.benchmark.row;

import static dev.studyhall.app.ServedJar.PATIENCE;

import dev.studyhall.app.PostingTime;
import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.scenario.Installer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Every channel of many workspaces falls due at the same instant, on two replicas. */
public final class PostingRow implements Benchmark.Row {
    private static final int CHANNELS_EACH = 5;

    @Override
    public void run(BenchmarkReport report) throws Exception {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            Map<String, String> settings = Installer.settings(stage.slack);
            List<ServedJar> replicas = List.of(
                    stage.start(settings, ServedJar.command("serve")),
                    stage.start(settings, ServedJar.command("serve")));
            stage.slack.deliverOverHttp(replicas.stream().map(ServedJar::events).toList());
            List<Channel> channels = new ArrayList<>();
            for (int i = 0; i < report.size(200, 6); i++) {
                channels.addAll(install(stage, stage.slack.addWorkspace("school" + i), replicas.get(i % 2)));
            }
            ServedJar.await(
                    "the welcomes",
                    () -> stage.count("select count(*) from deliveries where state in ('PENDING', 'UNCERTAIN')") == 0);
            stage.slack.clearLog();
            stage.slack.faults().latency(Duration.ofMillis(150));
            stage.slack.faults().enforceRateLimits();

            Instant due = Instant.now().plusSeconds(2);
            PostingTime.bringForward(stage.sql, due);
            Instant givenUp = due.plus(Duration.ofMinutes(5));
            while (stage.count("select count(*) from posts where message_ts is not null") < channels.size()
                    && Instant.now().isBefore(givenUp)) {
                Thread.sleep(500);
            }

            Timings lag = new Timings();
            for (Channel channel : channels) {
                PostingTime.dailyPosts(channel).stream()
                        .findFirst()
                        .ifPresentOrElse(post -> lag.add(Duration.between(due, post.postedAt())), lag::never);
            }
            report.atMost("last post", lag.slowest() / 1_000, 60, "s");
            report.note("median post", lag.percentile(50) / 1_000, "s");
            report.exactly(
                    "channels with exactly one post",
                    channels.stream()
                            .filter(channel -> PostingTime.dailyPosts(channel).size() == 1)
                            .count(),
                    channels.size());
            report.exactly(
                    "calls over Slack's rate limits",
                    stage.slack.calls().stream()
                            .filter(call -> "ratelimited".equals(call.error()))
                            .count(),
                    0);
        }
    }

    private static List<Channel> install(BenchmarkSetup stage, Workspace workspace, ServedJar through) {
        Person admin = workspace.addAdmin("admin", stage.organiser.zone());
        Installer.install(through.address(), admin);
        List<Channel> channels = new ArrayList<>();
        for (int i = 0; i < CHANNELS_EACH; i++) {
            Channel channel = workspace.addChannel("study" + i, admin);
            admin.type(channel, PostingTime.SETUP);
            stage.slack.await(PATIENCE, () -> !admin.ephemerals(channel).isEmpty());
            channels.add(channel);
        }
        return channels;
    }
}
