package dev.studyhall.sandbox;

import dev.studyhall.sandbox.events.Event;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Records calls, events, violations and used scopes, and wakes threads that wait for a change. */
public final class ActivityLog {
    private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final Queue<String> violations = new ConcurrentLinkedQueue<>();
    private final Set<String> scopesUsed = ConcurrentHashMap.newKeySet();
    private final AtomicLong changes = new AtomicLong();

    public void recordCall(Call call) {
        calls.add(call);
        changed();
    }

    public void recordEvent(Event event) {
        events.add(event);
    }

    public void recordViolation(String description) {
        violations.add(description);
        changed();
    }

    public void recordScopes(Collection<String> scopes) {
        scopesUsed.addAll(scopes);
    }

    public synchronized void changed() {
        changes.incrementAndGet();
        notifyAll();
    }

    List<Call> calls() {
        return List.copyOf(calls);
    }

    List<Event> events() {
        return List.copyOf(events);
    }

    public List<String> violations() {
        return List.copyOf(violations);
    }

    Set<String> scopesUsed() {
        return new TreeSet<>(scopesUsed);
    }

    long changes() {
        return changes.get();
    }

    void clear() {
        calls.clear();
        events.clear();
        violations.clear();
    }

    boolean await(Duration timeout, BooleanSupplier condition) {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (true) {
            long seen = changes();
            // Tested outside the monitor, because a condition takes the locks of whatever it reads.
            if (condition.getAsBoolean()) {
                return true;
            }
            if (System.nanoTime() - deadline >= 0) {
                return false;
            }
            awaitChange(seen, deadline);
        }
    }

    private synchronized void awaitChange(long seen, long deadline) {
        try {
            while (changes() == seen && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting on the sandbox", e);
        }
    }
}
