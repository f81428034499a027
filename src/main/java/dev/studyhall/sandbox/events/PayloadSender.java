package dev.studyhall.sandbox.events;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.ActivityLog;
import dev.studyhall.sandbox.api.SlackErrorException;
import dev.studyhall.sandbox.wire.DeliveryResult;
import dev.studyhall.sandbox.wire.EventDelivery;
import dev.studyhall.sandbox.wire.Transport;
import java.time.Duration;
import java.util.function.Consumer;

/** Sends payloads to the app and checks its acknowledgements. */
public final class PayloadSender {
    private final ActivityLog activity;
    private volatile Transport transport;

    public PayloadSender(ActivityLog activity, Transport transport) {
        this.activity = activity;
        this.transport = transport;
    }

    public void use(Transport next) {
        transport = next;
    }

    public Ack send(Transport.Kind kind, String description, ObjectNode payload) {
        return send(new EventDelivery(kind, payload), description, body -> {});
    }

    /** {@code onAck} gets the body of an ack that came in time, and throws if Slack would reject it. */
    public Ack send(EventDelivery delivery, String description, Consumer<JsonNode> onAck) {
        long start = System.nanoTime();
        DeliveryResult result = deliver(delivery);
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        boolean ok = false;
        try {
            switch (result.status()) {
                // An app that is down, or says that it is, has made no programming error.
                case DeliveryResult.UNREACHABLE, 503 -> {}
                case DeliveryResult.TIMED_OUT ->
                    throw SlackErrorException.violation("operation_timeout", "no ack within 3 seconds");
                case 200 -> {
                    if (!result.body().isObject()) {
                        throw SlackErrorException.violation("invalid_ack", "the body is not a JSON object");
                    }
                    onAck.accept(result.body());
                    ok = true;
                }
                default -> throw SlackErrorException.violation("dispatch_failed", "acked with HTTP " + result.status());
            }
        } catch (SlackErrorException rejection) {
            if (rejection.isViolation()) {
                activity.recordViolation(description + ": " + rejection.getMessage());
            }
        }
        activity.changed();
        return new Ack(ok, result.status(), took, result.body());
    }

    private DeliveryResult deliver(EventDelivery delivery) {
        try {
            return transport.deliver(delivery);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for an ack", e);
        }
    }
}
