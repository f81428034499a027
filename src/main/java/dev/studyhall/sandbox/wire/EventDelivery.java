package dev.studyhall.sandbox.wire;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * One attempt to send a payload to the app.
 *
 * @param retry 0 the first time; only events are ever sent again
 * @param lastStatus how the attempt before this one ended, as in a {@link DeliveryResult}
 */
public record EventDelivery(Transport.Kind kind, ObjectNode payload, int retry, int lastStatus) {
    public EventDelivery(Transport.Kind kind, ObjectNode payload) {
        this(kind, payload, 0, DeliveryResult.UNREACHABLE);
    }

    /** Slack sends an acknowledged event again only if the ack reached it too late. */
    String retryReason() {
        return switch (lastStatus) {
            case DeliveryResult.UNREACHABLE -> "connection_failed";
            case DeliveryResult.TIMED_OUT, 200 -> "http_timeout";
            default -> "http_error";
        };
    }
}
