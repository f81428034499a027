package dev.studyhall.sandbox.wire;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.SandboxFixture;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;
import org.junit.jupiter.api.Test;

class SocketDeliveryTest extends SandboxFixture {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    @Test
    void aRepeatedEventCountsItsAttemptsInTheEnvelope() {
        Replica replica = connect();
        ada.openHome();
        slack.events().get(0).deliver();

        assertThat(replica.envelopes)
                .extracting(it -> it.path("retry_attempt").asInt(-1))
                .containsExactly(0, 1);
        assertThat(replica.envelopes.get(1).path("payload"))
                .isEqualTo(replica.envelopes.get(0).path("payload"));
    }

    @Test
    void replicasTakeTurnsAndACrashLosesOnlyWhatWasInFlight() {
        Replica first = connect();
        Replica second = connect();
        assertThat(commands(2)).containsOnly(200);
        assertThat(List.of(first.envelopes.size(), second.envelopes.size())).containsOnly(1);

        second.crashes = true;
        assertThat(commands(4)).containsExactlyInAnyOrder(200, 200, 200, DeliveryResult.UNREACHABLE);
        assertThat(slack.violations()).isEmpty();
    }

    @Test
    void droppedSocketsLeaveTheAppUnreachable() {
        connect();
        slack.dropSockets();

        assertThat(slack.openSockets()).isZero();
        assertThat(commands(1)).containsExactly(DeliveryResult.UNREACHABLE);
    }

    @Test
    void anAckOfMoreThan20480BytesIsDropped() {
        Replica replica = connect();
        int bare = "{'padding':'','envelope_id':'envelope-1'}".length();

        replica.padding = "x".repeat(20_480 - bare);
        assertThat(commands(1)).containsExactly(200);
        replica.padding = "é" + "x".repeat(20_479 - bare);
        assertThat(commands(1)).containsExactly(DeliveryResult.TIMED_OUT);

        assertThat(slack.violations()).anyMatch(violation -> violation.contains("20481 bytes"));
    }

    private List<Integer> commands(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> ada.type(study, "/quiz").status())
                .toList();
    }

    private Replica connect() {
        int before = slack.openSockets();
        Replica replica = new Replica(URI.create(callWith(slack.appToken(), "apps.connections.open", "{}")
                .path("url")
                .asText()));
        replica.connect();
        slack.await(PATIENCE, () -> slack.openSockets() > before);
        return replica;
    }

    private static final class Replica extends WebSocketClient {
        final List<JsonNode> envelopes = new CopyOnWriteArrayList<>();
        volatile boolean crashes;
        volatile String padding = "";

        Replica(URI url) {
            super(url);
        }

        @Override
        public void onMessage(String text) {
            JsonNode envelope = Json.parse(text);
            if (crashes) {
                closeConnection(CloseFrame.ABNORMAL_CLOSE, "");
            } else if (envelope.has("envelope_id")) {
                envelopes.add(envelope);
                send(Json.object()
                        .put("padding", padding)
                        .set("envelope_id", envelope.path("envelope_id"))
                        .toString());
            }
        }

        @Override
        public void onOpen(ServerHandshake handshake) {}

        @Override
        public void onClose(int code, String reason, boolean remote) {}

        @Override
        public void onError(Exception error) {}
    }
}
