package dev.studyhall.sandbox;

import static dev.studyhall.sandbox.Kit.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.HttpFront;
import dev.studyhall.sandbox.wire.Inbound;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.Outbound;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Adds a request URL that records what it is sent and acknowledges as the test tells it to. */
abstract class AppFixture extends SandboxFixture {
    final List<JsonNode> received = new CopyOnWriteArrayList<>();
    final List<Inbound> requests = new CopyOnWriteArrayList<>();
    volatile Outbound ack = new Outbound(200, Map.of(), Json.object());
    final HttpFront app = new HttpFront(request -> new HttpFront.Plan(Duration.ZERO, () -> {
        requests.add(request);
        JsonNode form = request.arguments().orElseThrow();
        received.add(form.has("payload") ? Json.parse(form.path("payload").asText()) : form);
        return ack;
    }));

    @BeforeEach
    void connect() {
        slack.deliverOverHttp(URI.create(app.origin()));
    }

    @AfterEach
    void stopApp() {
        app.close();
    }

    void ackWith(String body) {
        ack = new Outbound(200, Map.of(), json(body));
    }

    JsonNode last() {
        return received.get(received.size() - 1);
    }

    String respond(String body) {
        return outcome(
                Json.parse(send(last().path("response_url").asText(), body).body()));
    }

    String withTrigger(String method, String view) {
        return outcome(
                call(method, "{'trigger_id':'" + last().path("trigger_id").asText() + "','view':" + view + "}"));
    }

    View open(String view) {
        ada.type(study, "/quiz");
        assertThat(withTrigger("views.open", view)).isEqualTo("ok");
        return ada.modal().orElseThrow();
    }
}
