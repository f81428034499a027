package dev.studyhall.benchmark;

import dev.studyhall.sandbox.events.Ack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Every sample, in milliseconds. What never came counts as infinitely slow, so a failure cannot flatter a figure. */
public final class Timings {
    private final List<Double> millis = new ArrayList<>();

    public synchronized void add(Duration took) {
        millis.add(took.toNanos() / 1e6);
    }

    public void add(Ack ack) {
        if (ack.ok()) {
            add(ack.took());
        } else {
            never();
        }
    }

    public void since(long startNanos) {
        add(Duration.ofNanos(System.nanoTime() - startNanos));
    }

    public synchronized void never() {
        millis.add(Double.POSITIVE_INFINITY);
    }

    /** By nearest rank. */
    public synchronized double percentile(int percent) {
        Collections.sort(millis);
        return millis.get((millis.size() * percent + 99) / 100 - 1);
    }

    public double slowest() {
        return percentile(100);
    }
}
