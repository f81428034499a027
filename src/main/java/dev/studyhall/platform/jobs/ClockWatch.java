package dev.studyhall.platform.jobs;

import dev.studyhall.platform.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices that the clock was set back. No task could: it would be waiting for a time that is now far off. The first
 * look counts too, since the clock may have been set while the bot was down.
 */
final class ClockWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClockWatch.class);

    /** Smaller steps are a time server's ordinary corrections. */
    private static final Duration TOLERANCE = Duration.ofMinutes(1);

    private final Context context;
    private final TaskQueue tasks;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private Instant lastSeen = Instant.MAX;

    ClockWatch(Context context, TaskQueue tasks) {
        this.context = context;
        this.tasks = tasks;
    }

    /** Looks every second. */
    void start() {
        ScheduledFuture<?> unused = timer.scheduleWithFixedDelay(this::look, 0, 1, TimeUnit.SECONDS);
    }

    synchronized void look() {
        Instant now = context.now();
        try {
            if (now.plus(TOLERANCE).isBefore(lastSeen)) {
                context.database().run(tx -> tasks.add(tx, TaskQueue.RECOVER_CLOCK, "all", now));
            }
            lastSeen = now;
        } catch (RuntimeException failure) {
            LOG.warn("The check of the clock will be repeated: {}", failure.getMessage());
        }
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}
