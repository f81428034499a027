package dev.studyhall.sandbox;

import static dev.studyhall.sandbox.BlockKitJson.actions;
import static dev.studyhall.sandbox.BlockKitJson.button;
import static dev.studyhall.sandbox.BlockKitJson.choice;
import static dev.studyhall.sandbox.BlockKitJson.input;
import static dev.studyhall.sandbox.BlockKitJson.json;
import static dev.studyhall.sandbox.BlockKitJson.modal;
import static dev.studyhall.sandbox.BlockKitJson.section;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.slack.api.Slack;
import com.slack.api.SlackConfig;
import com.slack.api.bolt.App;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.request.RequestHeaders;
import com.slack.api.bolt.response.Response;
import com.slack.api.bolt.socket_mode.SocketModeApp;
import com.slack.api.bolt.util.SlackRequestParser;
import com.slack.api.model.event.AppHomeOpenedEvent;
import com.slack.api.socket_mode.SocketModeClient;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.wire.IncomingRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Slack's own SDK as the app, to show that it can read what the sandbox writes. */
class BoltTest extends SandboxFixture {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Deque<AutoCloseable> running = new ArrayDeque<>();
    private final App app = app();

    @AfterEach
    void stopApp() throws Exception {
        for (AutoCloseable part : running) {
            part.close();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConversationRunsOverEitherTransport(boolean socketMode) throws Exception {
        if (socketMode) {
            connectSocket();
        } else {
            serveHttp();
        }

        assertThat(ada.type(study, "/quiz a&b = é").ok()).isTrue();
        assertThat(ada.sees(study)).extracting(Message::text).containsExactly("Open Peek", "a&b = é Europe/London");
        ada.click(study.messages().get(0), "Peek");
        assertThat(ada.ephemerals(study)).extracting(Message::text).endsWith("peeked");
        assertThat(bob.sees(study)).extracting(Message::text).containsExactly("Open Peek");

        ada.click(study.messages().get(0), "Open");
        ada.tick(ada.modal().orElseThrow(), "A");
        ada.submit();
        assertThat(ada.modal().orElseThrow().errors()).containsEntry("Pick", "Choose two");
        ada.tick(ada.modal().orElseThrow(), "A", "B");
        ada.submit();
        assertThat(ada.modal()).isEmpty();

        ada.openHome();
        assertThat(ada.home().map(View::text)).contains("Welcome");
        assertThat(slack.violations()).isEmpty();
    }

    @Test
    void boltReconnectsWhenAskedTo() throws Exception {
        connectSocket();
        slack.disconnectSockets("refresh_requested");
        slack.awaitSocket(PATIENCE);

        assertThat(ada.type(study, "/quiz").ok()).isTrue();
    }

    @Test
    void membersClickingAtOnceEachGetTheirOwnReply() throws Exception {
        connectSocket();
        slack.faults().latency(Duration.ofMillis(5));
        Message post = post(actions("row", button("Peek")));
        List<Person> crowd = IntStream.range(0, 100)
                .mapToObj(i -> slack.addPerson("p" + i, ZoneOffset.UTC))
                .toList();
        crowd.forEach(study::add);
        ExecutorService clients = Executors.newFixedThreadPool(10);
        running.add(clients::shutdown);

        List<Callable<Ack>> clicks = crowd.stream()
                .<Callable<Ack>>map(person -> () -> person.click(post, "Peek"))
                .toList();
        for (Future<Ack> ack : clients.invokeAll(clicks)) {
            assertThat(ack.get().ok()).isTrue();
        }
        assertThat(crowd)
                .allSatisfy(person -> assertThat(person.ephemerals(study)).hasSize(1));
    }

    @Test
    void theSdkInstallsAndUploads() throws Exception {
        Workspace other = slack.addWorkspace("other");
        String back = "https://app.example/back";
        URI redirect = other.addPerson("eve", ZoneOffset.UTC)
                .allowInstall(URI.create(slack.authorizeUrl() + "?scope=files:write,files:read&client_id="
                        + slack.clientId() + "&redirect_uri=" + back));
        String code = IncomingRequest.form(redirect.getRawQuery()).path("code").asText();
        String token = app.client()
                .oauthV2Access(r -> r.clientId(slack.clientId())
                        .clientSecret(slack.clientSecret())
                        .code(code)
                        .redirectUri(back))
                .getAccessToken();
        String fileId = app.client()
                .filesUploadV2(
                        r -> r.token(token).filename("chart.png").altTxt("Bars").fileData(BlockKitJson.png()))
                .getFile()
                .getId();

        assertThat(other.file(fileId).orElseThrow())
                .extracting(SlackFile::altText, SlackFile::bytes)
                .containsExactly("Bars", BlockKitJson.png());
        assertThat(slack.violations()).isEmpty();
    }

    @Test
    void authTestListsTheGrantedScopes() throws Exception {
        grant("commands", "chat:write");

        assertThat(app.client().authTest(r -> r.token(slack.botToken())).getHttpResponseHeaders())
                .containsEntry("x-oauth-scopes", List.of("commands,chat:write"));
        assertThat(app.client().authTest(r -> r.token("xoxb-other")).getError()).isEqualTo("invalid_auth");
    }

    private App app() {
        SlackConfig config = new SlackConfig();
        config.setMethodsEndpointUrlPrefix(slack.apiUrl());
        config.setStatsEnabled(false);
        App bolt = new App(AppConfig.builder()
                .slack(Slack.getInstance(config))
                .singleTeamBotToken(slack.botToken())
                .signingSecret(slack.signingSecret())
                .build());
        bolt.command("/quiz", (request, context) -> {
            String blocks = json("[" + actions("row", button("Open"), button("Peek")) + "]")
                    .toString();
            context.client()
                    .chatPostMessage(r ->
                            r.channel(context.getChannelId()).text("Question").blocksAsString(blocks));
            String zone = context.client()
                    .usersInfo(r -> r.user(context.getRequestUserId()))
                    .getUser()
                    .getTz();
            return context.ack(request.getPayload().getText() + " " + zone);
        });
        bolt.blockAction("Peek", (request, context) -> {
            context.respond("peeked");
            return context.ack();
        });
        bolt.blockAction("Open", (request, context) -> {
            String view = json(modal("Pad", input("Pick", choice("checkboxes", "A", "B"))))
                    .toString();
            context.client().viewsOpen(r -> r.triggerId(context.getTriggerId()).viewAsString(view));
            return context.ack();
        });
        bolt.viewSubmission("form", (request, context) -> {
            int ticks = request.getPayload()
                    .getView()
                    .getState()
                    .getValues()
                    .get("Pick")
                    .get("pick")
                    .getSelectedOptions()
                    .size();
            return ticks == 2 ? context.ack() : context.ackWithErrors(Map.of("Pick", "Choose two"));
        });
        bolt.event(AppHomeOpenedEvent.class, (payload, context) -> {
            String view = json("{'type':'home','blocks':[" + section("Welcome") + "]}")
                    .toString();
            context.client()
                    .viewsPublish(r -> r.userId(payload.getEvent().getUser()).viewAsString(view));
            return context.ack();
        });
        return bolt;
    }

    private void connectSocket() throws Exception {
        SocketModeApp socket = new SocketModeApp(slack.appToken(), app, SocketModeClient.Backend.JavaWebSocket, 10);
        running.add(socket::close);
        socket.startAsync();
        slack.awaitSocket(PATIENCE);
    }

    private void serveHttp() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.start();
        running.add(() -> server.stop(0));
        slack.deliverOverHttp(
                URI.create("http://localhost:" + server.getAddress().getPort()), Clock.systemUTC());
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            SlackRequestParser.HttpRequest request = SlackRequestParser.HttpRequest.builder()
                    .requestUri("/")
                    .queryString(Map.of())
                    .headers(new RequestHeaders(exchange.getRequestHeaders()))
                    .requestBody(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                    .build();
            Response response = app.run(new SlackRequestParser(app.config()).parse(request));
            exchange.getResponseHeaders().set("Content-Type", response.getContentType());
            exchange.sendResponseHeaders(response.getStatusCode(), 0);
            exchange.getResponseBody()
                    .write(Objects.toString(response.getBody(), "").getBytes(UTF_8));
        } catch (Exception e) {
            throw new IOException(e);
        }
    }
}
