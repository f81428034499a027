package dev.studyhall.platform.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Counts one kind of message over the last minute, and gives each that finds no room a later time of its own. */
final class RateWindow {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final MessagePriority priority;
    private final Deque<Instant> sent = new ArrayDeque<>();
    private Instant lastTurn = Instant.MIN;

    RateWindow(MessagePriority priority) {
        this.priority = priority;
    }

    /** Empty if there is room now. */
    synchronized Optional<Instant> laterTurn(Instant now) {
        if (!sent.isEmpty() && sent.getLast().isAfter(now.plus(MINUTE))) {
            // The clock was set back.
            sent.clear();
            lastTurn = Instant.MIN;
        }
        sent.removeIf(at -> !at.plus(MINUTE).isAfter(now));
        if (sent.size() < priority.perMinute()) {
            return Optional.empty();
        }
        lastTurn = Collections.max(
                List.of(lastTurn.plus(priority.gap()), sent.getFirst().plus(MINUTE)));
        return Optional.of(lastTurn);
    }

    synchronized void count(Instant now) {
        sent.add(now);
    }
}
