package dev.studyhall.sandbox.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.studyhall.sandbox.AppFixture;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.events.Event;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HttpDeliveryTest extends AppFixture {
    @Test
    void anEventComesAgainUnchangedWithRetryHeaders() {
        ack = new OutgoingResponse(503, Map.of(), Json.object());
        ada.openHome();
        ackWith("{}");
        Event event = slack.events().get(0);
        event.deliver();
        event.deliver();

        assertThat(received).containsOnly(received.get(0));
        assertThat(last().path("event_id").asText()).isEqualTo(event.id());
        assertThat(requests)
                .extracting(it -> it.header("x-slack-retry-num"), it -> it.header("x-slack-retry-reason"))
                .containsExactly(tuple("", ""), tuple("1", "http_error"), tuple("2", "http_timeout"));
        assertThat(event.acks()).extracting(Ack::ok).containsExactly(false, true, true);
    }

    @Test
    void replicasTakeTurnsAndADeadOneIsPassedOver() {
        // It closes each connection, so that none is left in the sandbox's pool when it stops.
        try (SandboxHttpServer second = new SandboxHttpServer(request -> new SandboxHttpServer.Plan(
                Duration.ZERO, () -> new OutgoingResponse(200, Map.of("Connection", "close"), Json.object())))) {
            slack.deliverOverHttp(List.of(URI.create(app.origin()), URI.create(second.origin())));
            assertThat(fourCommands()).allMatch(Ack::ok);
            assertThat(received).hasSize(2);
        }
        assertThat(fourCommands()).allMatch(Ack::ok);
        assertThat(received).hasSize(6);
    }

    private List<Ack> fourCommands() {
        return IntStream.range(0, 4).mapToObj(i -> ada.type(study, "/quiz")).toList();
    }
}
