package dev.studyhall.sandbox.api;

import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.faults.Faults;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;

/** Trigger ids: each lets the app open one view, for three seconds of the injected clock. */
public final class TriggerIds {
    private static final Duration LIFETIME = Duration.ofSeconds(3);
    private static final int CAPACITY = 50_000;

    private record Trigger(Person person, Instant expiry, AtomicBoolean used) {}

    private final IssuedIds<Trigger> issued;
    private final Clock clock;
    private final Faults faults;

    public TriggerIds(String teamId, Clock clock, Faults faults) {
        this.issued = new IssuedIds<>("trigger." + teamId + ".", CAPACITY);
        this.clock = clock;
        this.faults = faults;
    }

    public String issue(Person person) {
        return issued.issue(new Trigger(person, clock.instant().plus(LIFETIME), new AtomicBoolean()));
    }

    Person consume(String id) {
        if (!issued.wasIssued(id)) {
            throw SlackErrorException.violation(
                    "invalid_trigger_id", "no interaction in this workspace carried the trigger " + id);
        }
        Trigger trigger = issued.find(id).orElseThrow(TriggerIds::expired);
        if (trigger.used().getAndSet(true)) {
            throw SlackErrorException.of("exchanged_trigger_id", "a trigger works once");
        }
        if (faults.nextTriggerExpires() || clock.instant().isAfter(trigger.expiry())) {
            throw expired();
        }
        return trigger.person();
    }

    private static SlackErrorException expired() {
        return SlackErrorException.of("expired_trigger_id", "a trigger lasts 3 seconds");
    }
}
