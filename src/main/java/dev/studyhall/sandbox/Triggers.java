package dev.studyhall.sandbox;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;

/** Trigger ids: each lets the app open one view, for three seconds of the injected clock. */
final class Triggers {
    private static final Duration LIFETIME = Duration.ofSeconds(3);
    private static final int CAPACITY = 50_000;

    private record Trigger(Person person, Instant expiry, AtomicBoolean used) {}

    private final Tickets<Trigger> issued;
    private final Clock clock;
    private final Faults faults;

    Triggers(String teamId, Clock clock, Faults faults) {
        this.issued = new Tickets<>("trigger." + teamId + ".", CAPACITY);
        this.clock = clock;
        this.faults = faults;
    }

    String issue(Person person) {
        return issued.issue(new Trigger(person, clock.instant().plus(LIFETIME), new AtomicBoolean()));
    }

    Person consume(String id) {
        if (!issued.wasIssued(id)) {
            throw Refusal.violation("invalid_trigger_id", "no interaction in this workspace carried the trigger " + id);
        }
        Trigger trigger = issued.find(id).orElseThrow(Triggers::expired);
        if (trigger.used().getAndSet(true)) {
            throw Refusal.of("exchanged_trigger_id", "a trigger works once");
        }
        if (faults.nextTriggerExpires() || clock.instant().isAfter(trigger.expiry())) {
            throw expired();
        }
        return trigger.person();
    }

    private static Refusal expired() {
        return Refusal.of("expired_trigger_id", "a trigger lasts 3 seconds");
    }
}
