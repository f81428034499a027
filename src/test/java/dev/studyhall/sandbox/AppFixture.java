package dev.studyhall.sandbox;

import static dev.studyhall.sandbox.BlockKitJson.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.IncomingRequest;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import dev.studyhall.sandbox.wire.SandboxHttpServer;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Adds a request URL that records what it is sent and acknowledges as the test tells it to. */
public abstract class AppFixture extends SandboxFixture {
    public final List<JsonNode> received = new CopyOnWriteArrayList<>();
    public final List<IncomingRequest> requests = new CopyOnWriteArrayList<>();
    public volatile OutgoingResponse ack = new OutgoingResponse(200, Map.of(), Json.object());
    public final SandboxHttpServer app =
            new SandboxHttpServer(request -> new SandboxHttpServer.Plan(Duration.ZERO, () -> {
                requests.add(request);
                JsonNode form = request.arguments().orElseThrow();
                received.add(
                        form.has("payload") ? Json.parse(form.path("payload").asText()) : form);
                return ack;
            }));

    @BeforeEach
    public void connect() {
        slack.deliverOverHttp(URI.create(app.origin()));
    }

    @AfterEach
    public void stopApp() {
        app.close();
    }

    public void ackWith(String body) {
        ack = new OutgoingResponse(200, Map.of(), json(body));
    }

    public JsonNode last() {
        return received.get(received.size() - 1);
    }

    public String respond(String body) {
        return outcome(
                Json.parse(send(last().path("response_url").asText(), body).body()));
    }

    public String withTrigger(String method, String view) {
        return outcome(
                call(method, "{'trigger_id':'" + last().path("trigger_id").asText() + "','view':" + view + "}"));
    }

    public View open(String view) {
        ada.type(study, "/quiz");
        assertThat(withTrigger("views.open", view)).isEqualTo("ok");
        return ada.modal().orElseThrow();
    }
}
