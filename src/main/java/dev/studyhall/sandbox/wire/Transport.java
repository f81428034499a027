package dev.studyhall.sandbox.wire;

import java.time.Duration;

/** Sends a payload to the app and waits for its acknowledgement. */
public interface Transport {
    /** In real time, since a frozen clock would let a slow handler pass. */
    Duration ACK_WINDOW = Duration.ofSeconds(3);

    enum Kind {
        SLASH_COMMANDS,
        INTERACTIVE,
        EVENTS_API
    }

    DeliveryResult deliver(EventDelivery delivery) throws InterruptedException;
}
