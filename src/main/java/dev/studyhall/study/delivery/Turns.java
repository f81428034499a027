package dev.studyhall.study.delivery;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.studyhall.study.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Gives a workspace only a few of the scheduler's threads, so that one whose calls hang holds up no other's messages. */
final class Turns {
    /** Several times what Slack's rate for one workspace can use. */
    private static final int AT_ONCE = 4;

    private static final Duration PATIENCE = Duration.ofMillis(250);

    /** A workspace that has begun nothing for this long is not worth waiting for, and is put off by as much. */
    private static final Duration STALL = Duration.ofSeconds(3);

    private static final class Share {
        final Semaphore free = new Semaphore(AT_ONCE, true);
        volatile Instant lastBegun = Instant.MAX;
    }

    private final Context context;
    private final LoadingCache<String, Share> shares =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofHours(1)).build(workspace -> new Share());

    Turns(Context context) {
        this.context = context;
    }

    /** Returns what the step does, or, without taking it, a time that puts it behind all that is due now. */
    Optional<Instant> take(String workspace, Supplier<Optional<Instant>> step) {
        Share share = shares.get(workspace);
        boolean stalled = share.lastBegun.isBefore(context.now().minus(STALL));
        try {
            if (!share.free.tryAcquire(stalled ? 0 : PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return Optional.of(
                        share.lastBegun.isBefore(context.now().minus(STALL))
                                ? context.now().plus(STALL)
                                : context.now());
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return Optional.of(context.now());
        }
        try {
            share.lastBegun = context.now();
            return step.get();
        } finally {
            share.free.release();
        }
    }
}
