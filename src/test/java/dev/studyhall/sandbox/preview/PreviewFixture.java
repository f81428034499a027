package dev.studyhall.sandbox.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import dev.studyhall.sandbox.wire.SandboxHttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.component.LifeCycle;

/** The page over a sandbox whose app is the test itself. JSON is written with single quotes. */
public final class PreviewFixture implements PreviewHost, AutoCloseable {
    public static final Instant NOW = Instant.parse("2030-01-07T09:00:00Z");

    public final Sandbox slack = Sandbox.start(Clock.fixed(NOW, ZoneOffset.UTC));
    public final Person otter = slack.addPerson("Otter", ZoneId.of("Europe/London"));
    public final Person heron = slack.addPerson("Heron", ZoneId.of("Asia/Tokyo"));
    public final Channel study = slack.addChannel("study", otter, heron);

    private final HttpClient http = HttpClient.newHttpClient();
    private final Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    private final SandboxHttpServer app;
    private volatile UnaryOperator<JsonNode> ack = payload -> Json.object();

    public PreviewFixture() {
        app = new SandboxHttpServer(request -> new SandboxHttpServer.Plan(
                Duration.ZERO,
                () -> new OutgoingResponse(
                        200,
                        Map.of(),
                        ack.apply(
                                Json.parse(URLDecoder.decode(request.body().replaceFirst("^payload=", ""), UTF_8))))));
        slack.deliverOverHttp(URI.create(app.origin()));
        study.inviteBot();
        server.setHandler(new Preview(slack, this));
        LifeCycle.start(server);
    }

    public static JsonNode json(String text) {
        return Json.parse(text.replace('\'', '"'));
    }

    public URI address() {
        return server.getURI();
    }

    public void acknowledgeWith(UnaryOperator<JsonNode> answer) {
        ack = answer;
    }

    public void post(String blocks) {
        call("chat.postMessage", "{'channel':'%s','blocks':[%s]}".formatted(study.id(), blocks));
    }

    /** Posts a button labelled Open, which opens this view. Later payloads go to {@code then}. */
    public void offerModal(String view, UnaryOperator<JsonNode> then) {
        post("{'type':'actions','elements':[{'type':'button','text':{'type':'plain_text','text':'Open'}}]}");
        acknowledgeWith(payload -> {
            if (payload.has("view")) {
                return then.apply(payload);
            }
            call(
                    "views.open",
                    "{'trigger_id':'%s','view':%s}"
                            .formatted(payload.path("trigger_id").asText(), view));
            return Json.object();
        });
    }

    /** Uploads a file into the channel, and returns its id. */
    public String share(String name, byte[] bytes) {
        JsonNode ticket = call(
                "files.getUploadURLExternal",
                "{'filename':'%s','alt_txt':'Bars','length':%d}".formatted(name, bytes.length));
        send(ticket.path("upload_url").asText(), bytes);
        String id = ticket.path("file_id").asText();
        call("files.completeUploadExternal", "{'channel_id':'%s','files':[{'id':'%s'}]}".formatted(study.id(), id));
        return id;
    }

    public JsonNode call(String method, String body) {
        JsonNode reply =
                Json.parse(send(slack.apiUrl() + method, json(body).toString().getBytes(UTF_8)));
        if (!reply.path("ok").asBoolean()) {
            throw new AssertionError(method + " was refused: " + reply);
        }
        return reply;
    }

    private String send(String url, byte[] body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .header("Authorization", "Bearer " + slack.botToken())
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        try {
            return http.send(request, HttpResponse.BodyHandlers.ofString()).body();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Instant now() {
        return NOW;
    }

    @Override
    public String caption(Person person) {
        return "";
    }

    @Override
    public void settle(Person viewer) {}

    @Override
    public void nextDay(Person viewer) {}

    @Override
    public void nextWeek(Person viewer) {}

    @Override
    public void close() {
        LifeCycle.stop(server);
        app.close();
        slack.close();
    }
}
