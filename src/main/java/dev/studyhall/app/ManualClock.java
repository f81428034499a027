package dev.studyhall.app;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** A clock that stands still until it is moved, for the demo and the tests. */
public final class ManualClock extends Clock {
    private final AtomicReference<Instant> now;
    private final ZoneId zone;

    public ManualClock(Instant start) {
        this(new AtomicReference<>(start), ZoneOffset.UTC);
    }

    private ManualClock(AtomicReference<Instant> now, ZoneId zone) {
        this.now = now;
        this.zone = zone;
    }

    /** Moves forward to the target, stopping wherever the bot has work due and waiting for it to be done. */
    public void runTo(Instant target, Studyhall bot) {
        for (Optional<Instant> next = bot.settle();
                next.isPresent() && !next.get().isAfter(target);
                next = bot.settle()) {
            jumpTo(next.get());
        }
        jumpTo(target);
    }

    public void jumpTo(Instant target) {
        now.set(target);
    }

    @Override
    public Instant instant() {
        return requireNonNull(now.get());
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
        return new ManualClock(now, other);
    }
}
