package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.app.Studyhall;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Workspace.UninstallOrder;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.scenario.Classroom.Transport;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What an operator's probes see, and how the bot stops. */
class OperationsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @RegisterExtension
    final Classroom room = new Classroom();

    private final HttpClient http = HttpClient.newHttpClient();

    private HttpResponse<String> get(String path, String authorization) {
        HttpRequest request = HttpRequest.newBuilder(room.bot.address().resolve(path))
                .header("Authorization", authorization)
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    private HttpResponse<String> get(String path) {
        return get(path, "Bearer sesame");
    }

    @ParameterizedTest
    @EnumSource(Transport.class)
    void metricsCountWhatHappenedAndNameNobody(Transport transport) {
        room.environment.put("STUDYHALL_METRICS_TOKEN", "sesame");
        room.open(transport, TestBanks.of(30, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.slack.faults().rateLimit("chat.postMessage", 1, Duration.ofSeconds(40));
        Message post = room.postOf("2027-01-04");
        room.answerRight(room.ben, post);
        room.answerRight(room.ben, post);
        room.slack.faults().fail("chat.postMessage", 1, "restricted_action");
        room.say(room.ada, "/quiz now");

        assertThat(get("/metrics").body())
                .contains(
                        "studyhall_ack_seconds_bucket{le=\"3.0\"} 4\n",
                        "studyhall_answers 1.0\n",
                        "studyhall_delivery_lag_seconds_sum 41.0\n",
                        "studyhall_delivery_failures_total{outcome=\"retried\"} 1.0\n",
                        "studyhall_delivery_failures_total{outcome=\"dropped\"} 1.0\n",
                        "studyhall_slack_failures_total{kind=\"refused\",method=\"chat.postMessage\"} 1.0\n",
                        "studyhall_tasks_overdue_seconds 0.0\n",
                        "studyhall_tasks_set_aside 0.0\n",
                        "studyhall_replies_pending 0.0\n")
                .doesNotContain(room.slack.teamId(), room.ben.id(), room.channel.id());
        for (String wrong : List.of("Bearer", "Bearer sesam", "Bearer sesame2", "Basic sesame", "sesame")) {
            assertThat(get("/metrics", wrong).statusCode()).isEqualTo(401);
        }
    }

    @Test
    void withoutATokenThereAreNoMetricsAndWithOneWorkspaceNoInstall() {
        room.open(TestBanks.of(3, 1));

        assertThat(List.of(get("/metrics"), get("/metrics", "Bearer "), get("/slack/install")))
                .allMatch(response -> response.statusCode() == 404);
    }

    @Test
    void theBotIsUnreadyButHealthyWithoutItsSocketOrItsToken() {
        room.open(Transport.SOCKET, TestBanks.of(3, 1));
        room.slack.faults().hold("apps.connections.open");
        room.slack.dropSockets();
        room.slack.await(PATIENCE, () -> room.slack.faults().held() > 0);
        assertThat(get("/readyz").body()).contains("Slack is out of reach");

        room.slack.faults().release();
        room.slack.awaitSocket(PATIENCE);
        room.say(room.ada, "/quiz help");
        assertThat(get("/readyz").statusCode()).isEqualTo(200);

        room.slack.workspace().uninstall(UninstallOrder.UNINSTALLED_FIRST);
        assertThat(get("/readyz").statusCode()).isEqualTo(503);
        assertThat(get("/healthz").statusCode()).isEqualTo(200);
    }

    @Test
    void withoutItsDatabaseTheBotIsUnreadyAndStillServesMetrics() {
        room.environment.put("STUDYHALL_METRICS_TOKEN", "sesame");
        room.open(TestBanks.of(3, 1));
        String name = room.sql(handle ->
                handle.select("select current_database()").mapTo(String.class).one());

        try (Postgres other = Postgres.external(TestDatabase.freshUrl())) {
            Jdbi server = Jdbi.create(other.dataSource());
            server.useHandle(handle -> {
                handle.execute("alter database " + name + " allow_connections false");
                handle.execute("select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = ?", name);
            });
            assertThat(get("/readyz").body()).contains("database is out of reach");
            assertThat(get("/metrics").body()).contains("studyhall_answers NaN");
            server.useHandle(handle -> handle.execute("alter database " + name + " allow_connections true"));
        }

        assertThat(IntStream.range(0, 20)
                        .map(attempt -> get("/readyz").statusCode())
                        .anyMatch(status -> status == 200))
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(Transport.class)
    void stoppingFinishesTheRequestsAndRepliesThatAreUnderWay(Transport transport) {
        room.open(transport, TestBanks.of(3, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        Message post = room.postOf("2027-01-04");
        room.slack.faults().hold("views.open");
        room.slack.faults().hold("conversations.info");
        room.ben.click(post, "A");
        CompletableFuture<Ack> typed =
                CompletableFuture.supplyAsync(() -> room.ada.type(room.channel, "/quiz setup 10:00"));
        room.slack.await(PATIENCE, () -> room.slack.faults().held() >= 2);

        Studyhall stopping = room.bot;
        room.bot = null;
        CompletableFuture<Void> stopped = CompletableFuture.runAsync(stopping::close);
        assertThat(typed.join().ok()).isTrue();
        room.slack.faults().release();
        stopped.join();

        assertThat(room.ben.ephemerals(room.channel).size()
                        + room.ben.modal().stream().count())
                .isPositive();
        assertThat(room.ada.ephemerals(room.channel)).hasSize(2);
        assertThat(room.storedAnswers()).isOne();
    }

    @Test
    void theBotIsUnreadyWhileItCouldStoreNoAnswer() {
        room.open(TestBanks.of(3, 1));

        HttpResponse<String> locked = room.sql(handle -> handle.inTransaction(locking -> {
            locking.execute("lock table answers");
            return get("/readyz");
        }));

        assertThat(locked.statusCode()).isEqualTo(503);
        assertThat(locked.body()).contains("frozen, locked or overloaded");
        ServedJar.await("the bot to be ready", () -> get("/readyz").statusCode() == 200);
    }
}
