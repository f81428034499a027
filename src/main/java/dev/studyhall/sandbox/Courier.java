package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Delivery;
import dev.studyhall.sandbox.wire.Receipt;
import dev.studyhall.sandbox.wire.Transport;
import java.time.Duration;
import java.util.function.Consumer;

/** Carries payloads to the app and judges its acknowledgements. */
final class Courier {
    private final Journal journal;
    private volatile Transport transport;

    Courier(Journal journal, Transport transport) {
        this.journal = journal;
        this.transport = transport;
    }

    void use(Transport next) {
        transport = next;
    }

    Ack send(Transport.Kind kind, String what, ObjectNode payload) {
        return send(new Delivery(kind, payload), what, body -> {});
    }

    /** The effect acts on the body of a timely ack, and throws a refusal when Slack would not take it. */
    Ack send(Delivery delivery, String what, Consumer<JsonNode> effect) {
        long start = System.nanoTime();
        Receipt receipt = deliver(delivery);
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        boolean ok = false;
        try {
            switch (receipt.status()) {
                // An app that is down, or says that it is, has made no programming error.
                case Receipt.UNREACHABLE, 503 -> {}
                case Receipt.TIMED_OUT -> throw Refusal.violation("operation_timeout", "no ack within 3 seconds");
                case 200 -> {
                    if (!receipt.body().isObject()) {
                        throw Refusal.violation("invalid_ack", "the body is not a JSON object");
                    }
                    effect.accept(receipt.body());
                    ok = true;
                }
                default -> throw Refusal.violation("dispatch_failed", "acked with HTTP " + receipt.status());
            }
        } catch (Refusal refusal) {
            if (refusal.isViolation()) {
                journal.violated(what + ": " + refusal.getMessage());
            }
        }
        journal.changed();
        return new Ack(ok, receipt.status(), took, receipt.body());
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
