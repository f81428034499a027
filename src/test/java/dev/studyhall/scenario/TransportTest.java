package dev.studyhall.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.core.question.Question;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.platform.text.Words;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.wire.SignedHttpTransport;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TransportTest {
    private static final String CHALLENGE = "{\"type\":\"url_verification\",\"challenge\":\"echo-this\"}";
    private static final String CODE_SPANS = "Which of " + "`x`, ".repeat(350) + "is it?";

    @RegisterExtension
    final Classroom room = new Classroom();

    private final HttpClient http = HttpClient.newHttpClient();

    private HttpResponse<String> send(String path, UnaryOperator<HttpRequest.Builder> request) throws Exception {
        return http.send(
                request.apply(HttpRequest.newBuilder(room.bot.address().resolve(path)))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private HttpResponse<String> signed(String body, String secret, long skewSeconds) throws Exception {
        long timestamp = room.clock.instant().getEpochSecond() + skewSeconds;
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
        String signature =
                "v0=" + HexFormat.of().formatHex(mac.doFinal(("v0:" + timestamp + ":" + body).getBytes(UTF_8)));
        return send(
                "/slack/events",
                request -> request.header("X-Slack-Request-Timestamp", Long.toString(timestamp))
                        .header("X-Slack-Signature", signature)
                        .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    @Test
    void onlyFreshRequestsSignedWithTheSecretGetIn() throws Exception {
        room.open(TestBanks.of(3, 1));
        String secret = room.slack.signingSecret();

        assertThat(signed(CHALLENGE, secret, 300).body()).isEqualTo("echo-this");
        assertThat(signed("ssl_check=1&token=x", secret, -300).statusCode()).isEqualTo(200);
        assertThat(List.of(
                        signed(CHALLENGE, secret, 301),
                        signed(CHALLENGE, secret, -301),
                        signed(CHALLENGE, "another secret", 0),
                        signed(CHALLENGE, "---", 0),
                        send("/slack/events", request -> request.POST(HttpRequest.BodyPublishers.ofString(CHALLENGE)))))
                .allMatch(response ->
                        response.statusCode() == 401 && !response.body().contains("echo-this"));
    }

    @Test
    void anUnsignedCertificateCheckGets200AndDoesNothing() throws Exception {
        room.open(TestBanks.of(3, 1));
        room.slack.clearLog();
        String command = "ssl_check=1&command=%2Fquiz&text=setup+pmle&team_id=" + room.slack.teamId() + "&user_id="
                + room.ada.id() + "&channel_id=" + room.channel.id();

        assertThat(SignedHttpTransport.sslCheck(room.bot.address().resolve("/slack/events"))
                        .status())
                .isEqualTo(200);
        assertThat(send("/slack/events", request -> request.POST(HttpRequest.BodyPublishers.ofString(command)))
                        .body())
                .isEmpty();

        room.bot.settle();
        assertThat(room.slack.calls()).isEmpty();
    }

    @Test
    void aCommandsReplyThatIsTooLargeForAnAcknowledgementStillArrives() {
        Question plain = TestBanks.question(1, 1, 4);
        room.open(
                Classroom.Transport.SOCKET,
                TestBanks.of(TestBanks.with(plain, CODE_SPANS, plain.options(), "Because")));

        Message question = room.ask(room.ada, room.channel, "/quiz pmle");

        assertThat(question.text()).contains("Which of x, x,");
        assertThat(question.blocks().toString()).hasSizeGreaterThan(20_480).doesNotContain("\"bold\":false");
    }

    @Test
    void aFormsReplyThatIsTooLargeForAnAcknowledgementStillArrives() {
        room.open(Classroom.Transport.SOCKET, TestBanks.of(3, 1));
        Person admin = room.admin();
        Surface form = room.form(admin, "/quiz add pmle");
        admin.fill(form, "Question", CODE_SPANS);
        admin.fill(form, "Option A", "Sound idea");
        admin.fill(form, "Option B", "Flawed idea");
        admin.tick(form, "A");

        Surface preview = room.submit(admin);

        assertThat(preview).isInstanceOf(View.class);
        assertThat(preview.blocks().toString()).hasSizeGreaterThan(20_480).doesNotContain("\"bold\":false");
        assertThat(room.tap(admin, preview, "Save").text()).contains("Your question is in PMLE");
    }

    @Test
    void theSocketAndTheWebApiGoThroughOneProxy() throws Exception {
        try (LoopbackProxy proxy = new LoopbackProxy()) {
            room.environment.put("HTTPS_PROXY", proxy.url());
            room.open(Classroom.Transport.SOCKET, TestBanks.of(3, 1));

            assertThat(room.say(room.ada, "/quiz setup pmle")).contains("All set");

            assertThat(proxy.traffic()).contains("/api/conversations.join", "Upgrade: websocket");
            room.stop();
        }
    }

    @Test
    void aProxyAddressThatCannotBeReadIsRefusedWithoutItsPassword() {
        room.environment.put("HTTPS_PROXY", "http://ada:secret@127.0.0.1:port");

        assertThatThrownBy(() -> room.open(TestBanks.of(3, 1)))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining("HTTPS_PROXY")
                .hasMessageNotContaining("secret");
    }

    @Test
    void oversizedAndMalformedBodiesAreRefused() throws Exception {
        room.open(TestBanks.of(3, 1));
        String secret = room.slack.signingSecret();

        assertThat(signed("x".repeat(1_000_001), secret, 0).statusCode()).isEqualTo(413);
        for (String body : List.of(
                "x".repeat(1_000_000),
                "",
                "{",
                "payload=%7B%7D",
                "payload=%zz",
                "[".repeat(50_000),
                "payload=%7B%22type%22%3A%22block_actions%22%7D")) {
            assertThat(signed(body, secret, 0).statusCode())
                    .as(Words.echo(body))
                    .isEqualTo(400);
        }
        assertThat(send("/slack/events", request -> request).statusCode()).isEqualTo(405);
        assertThat(send("/", request -> request).statusCode()).isEqualTo(404);
    }

    @Test
    void aResponseUrlThatIsNotSlacksIsNeverCalled() throws Exception {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        room.slack.faults().expireTriggers(1);
        try (ServerSocket stranger = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            room.ben.clickAltered(
                    post,
                    "A",
                    payload -> payload.put("response_url", "http://127.0.0.1:" + stranger.getLocalPort() + "/hook"));
            room.bot.awaitReplies();

            stranger.setSoTimeout(1);
            assertThatThrownBy(stranger::accept).isInstanceOf(java.net.SocketTimeoutException.class);
        }
        assertThat(room.ben.directMessages()).hasSize(1);
    }

    @Test
    void socketModeServesHealthButTakesNoRequestsOverHttp() throws Exception {
        room.open(Classroom.Transport.SOCKET, TestBanks.of(3, 1));

        assertThat(send("/healthz", request -> request).statusCode()).isEqualTo(200);
        assertThat(send("/readyz", request -> request).statusCode()).isEqualTo(200);
        assertThat(signed(CHALLENGE, room.slack.signingSecret(), 0).statusCode())
                .isEqualTo(404);
    }

    @Test
    void socketModeComesBackEvenWhenSlackFirstAnswersWithErrors() {
        room.open(Classroom.Transport.SOCKET, TestBanks.of(3, 1));
        room.slack.clearLog();
        room.slack.faults().fail("apps.connections.open", 2, "internal_error");

        room.slack.disconnectSockets("refresh_requested");
        room.slack.await(Duration.ofMinutes(1), () -> room.slack.calls().size() >= 3 && room.slack.openSockets() > 0);

        assertThat(room.say(room.ada, "/quiz help")).contains("Run a channel");
    }

    @Test
    void aCommandInFlightIsAcknowledgedAcrossARoutineReconnection() {
        room.open(Classroom.Transport.SOCKET, TestBanks.of(3, 1));
        room.slack.clearLog();
        room.slack.faults().delay("conversations.info", 1, Duration.ofSeconds(1));
        CompletableFuture<Ack> typed =
                CompletableFuture.supplyAsync(() -> room.ada.type(room.channel, "/quiz setup pmle"));
        room.slack.await(Duration.ofSeconds(30), () -> !room.slack.calls().isEmpty());

        room.slack.disconnectSockets("refresh_requested");

        assertThat(typed.join().ok()).isTrue();
        assertThat(room.inFrontOf(room.ada).text()).contains("All set");
    }

    @Test
    void theManifestAsksForExactlyTheScopesThatAreUsed() {
        room.open(TestBanks.of(9, 1));
        Channel secret = room.slack.addPrivateChannel("secret", room.ada);
        secret.inviteBot();
        room.say(room.ada, "/quiz setup pmle");
        room.ask(room.ada, secret, "/quiz setup pmle");
        room.slack.faults().dropReply("chat.postMessage", 2);
        room.runTo("2027-01-04T10:00");
        room.slack.faults().fail("chat.postMessage", 1, "restricted_action");
        room.slack.faults().dropReply("chat.postMessage", 1);
        room.say(room.ada, "/quiz now");
        room.runTo("2027-01-04T11:00");

        List<String> asked = new ArrayList<>();
        Manifest.of("/quiz", true, null).at("/oauth_config/scopes/bot").forEach(scope -> asked.add(scope.asText()));
        Person admin = room.admin();
        room.say(admin, "/quiz export pmle");
        room.form(admin, "/quiz import pmle");
        admin.attach(
                "A file",
                "pmle.yaml",
                Classroom.last(admin.directMessages()).files().get(0).bytes());
        room.submit(admin);

        assertThat(room.slack.scopesUsed()).containsExactlyInAnyOrderElementsOf(asked);
    }
}
