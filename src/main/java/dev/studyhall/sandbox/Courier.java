package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Delivery;
import dev.studyhall.sandbox.wire.Receipt;
import dev.studyhall.sandbox.wire.Transport;
import java.time.Duration;
import java.util.function.Consumer;

/** Sends payloads to the app and checks its acknowledgements. */
final class Courier {
    private final Journal activity;
    private volatile Transport transport;

    Courier(Journal activity, Transport transport) {
        this.activity = activity;
        this.transport = transport;
    }

    void use(Transport next) {
        transport = next;
    }

    Ack send(Transport.Kind kind, String description, ObjectNode payload) {
        return send(new Delivery(kind, payload), description, body -> {});
    }

    /** {@code onAck} gets the body of an ack that came in time, and throws if Slack would reject it. */
    Ack send(Delivery delivery, String description, Consumer<JsonNode> onAck) {
        long start = System.nanoTime();
        Receipt result = deliver(delivery);
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        boolean ok = false;
        try {
            switch (result.status()) {
                // An app that is down, or says that it is, has made no programming error.
                case Receipt.UNREACHABLE, 503 -> {}
                case Receipt.TIMED_OUT -> throw Refusal.violation("operation_timeout", "no ack within 3 seconds");
                case 200 -> {
                    if (!result.body().isObject()) {
                        throw Refusal.violation("invalid_ack", "the body is not a JSON object");
                    }
                    onAck.accept(result.body());
                    ok = true;
                }
                default -> throw Refusal.violation("dispatch_failed", "acked with HTTP " + result.status());
            }
        } catch (Refusal rejection) {
            if (rejection.isViolation()) {
                activity.recordViolation(description + ": " + rejection.getMessage());
            }
        }
        activity.changed();
        return new Ack(ok, result.status(), took, result.body());
    }

    private Receipt deliver(Delivery delivery) {
        try {
            return transport.deliver(delivery);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for an ack", e);
        }
    }
}
