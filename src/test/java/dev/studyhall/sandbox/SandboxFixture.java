package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;

/** A workspace of two people and one channel, a clock to move, and a bare client in the app's place. */
public abstract class SandboxFixture {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2030-01-07T09:00:00Z"));
    public final Sandbox slack = Sandbox.start(((InstantSource) now::get).withZone(ZoneOffset.UTC));
    public final Person ada = slack.addPerson("ada", ZoneId.of("Europe/London"));
    public final Person bob = slack.addAdmin("bob", ZoneId.of("Asia/Tokyo"));
    public final Channel study = slack.addChannel("study", ada, bob);

    @AfterEach
    public void stopSandbox() {
        slack.close();
    }

    public void pass(Duration time) {
        now.updateAndGet(instant -> instant.plus(time));
    }

    public void grant(String... scopes) {
        slack.install(BlockKitJson.json("{'oauth_config':{'scopes':{'bot':"
                + BlockKitJson.many(scopes.length, i -> "'" + scopes[i] + "'") + "}}}"));
    }

    public HttpResponse<String> send(String url, String body) {
        return send(url, slack.botToken(), body);
    }

    public HttpResponse<String> send(String url, String token, String body) {
        return exchange(request(url)
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        BlockKitJson.json(body).toString())));
    }

    public static HttpRequest.Builder request(String url) {
        return HttpRequest.newBuilder(URI.create(url));
    }

    public static HttpResponse<String> exchange(HttpRequest.Builder request) {
        try {
            return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public JsonNode call(String method, String body) {
        return Json.parse(send(slack.apiUrl() + method, body).body());
    }

    public JsonNode call(String method, Channel channel, String properties) {
        return call(method, "{'channel':'" + channel.id() + "'" + (properties.isEmpty() ? "" : "," + properties) + "}");
    }

    public Message post(String... blocks) {
        String ts = call("chat.postMessage", study, "'blocks':[" + String.join(",", blocks) + "]")
                .path("ts")
                .asText();
        return study.find(ts).orElseThrow();
    }

    public JsonNode callWith(String token, String method, String body) {
        return Json.parse(send(slack.apiUrl() + method, token, body).body());
    }

    public Workspace installedElsewhere() {
        Workspace other = slack.addWorkspace("other");
        other.install();
        return other;
    }

    public JsonNode startUpload(String name, byte[] bytes) {
        return call(
                "files.getUploadURLExternal",
                "{'filename':'" + name + "','alt_txt':'Bars','length':" + bytes.length + "}");
    }

    /** Returns the file's id, with the upload yet to be completed. */
    public String upload(String name, byte[] bytes) {
        JsonNode ticket = startUpload(name, bytes);
        exchange(request(ticket.path("upload_url").asText()).POST(HttpRequest.BodyPublishers.ofByteArray(bytes)));
        return ticket.path("file_id").asText();
    }

    public String complete(String fileId, String properties) {
        return outcome(call(
                "files.completeUploadExternal",
                "{'files':[{'id':'" + fileId + "','title':'Scores'}]" + (properties.isEmpty() ? "" : "," + properties)
                        + "}"));
    }

    public static String outcome(JsonNode reply) {
        return reply.path("ok").asBoolean() ? "ok" : reply.path("error").asText();
    }
}
