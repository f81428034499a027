package dev.studyhall.sandbox.faults;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** A queue of injected faults for each method. Each entry applies to a set number of calls. */
final class FaultQueue<T> {
    private record Step<T>(T value, AtomicInteger left) {}

    private final Map<String, Deque<Step<T>>> byMethod = new HashMap<>();

    synchronized void add(String method, int times, T value) {
        if (times > 0) {
            byMethod.computeIfAbsent(method, key -> new ArrayDeque<>())
                    .add(new Step<>(value, new AtomicInteger(times)));
        }
    }

    synchronized Optional<T> next(String method) {
        Deque<Step<T>> steps = byMethod.get(method);
        if (steps == null || steps.isEmpty()) {
            return Optional.empty();
        }
        Step<T> step = steps.getFirst();
        if (step.left().decrementAndGet() == 0) {
            steps.removeFirst();
        }
        return Optional.of(step.value());
    }

    synchronized void clear() {
        byMethod.clear();
    }
}
