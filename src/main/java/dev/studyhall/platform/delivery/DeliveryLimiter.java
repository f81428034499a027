package dev.studyhall.platform.delivery;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.studyhall.platform.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Gives each kind of a workspace's messages its rate, and only a few of the scheduler's threads, so that one whose
 * calls hang holds up no other.
 */
final class DeliveryLimiter {
    private static final Duration PATIENCE = Duration.ofMillis(250);

    /** A share that has begun nothing for this long is not worth waiting for, and is put off by as much. */
    private static final Duration STALL = Duration.ofSeconds(3);

    record Key(String workspace, MessagePriority priority) {}

    private static final class Share {
        final Semaphore free;
        final RateWindow window;
        volatile Instant lastBegun = Instant.MAX;

        Share(MessagePriority priority) {
            free = new Semaphore(priority.threads(), true);
            window = new RateWindow(priority);
        }
    }

    private final Context context;
    private final LoadingCache<Key, Share> shares =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofHours(1)).build(key -> new Share(key.priority()));

    DeliveryLimiter(Context context) {
        this.context = context;
    }

    /** Returns what the step does, or, without taking it, the time of the delivery's turn. {@code postpone} runs if the rate is why. */
    Optional<Instant> take(Key key, Supplier<Optional<Instant>> step, Runnable postpone) {
        Share share = shares.get(key);
        try {
            if (!share.free.tryAcquire(isStalled(share) ? 0 : PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return Optional.of(isStalled(share) ? context.now().plus(STALL) : context.now());
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return Optional.of(context.now());
        }
        try {
            share.lastBegun = context.now();
            Optional<Instant> later = share.window.laterTurn(context.now());
            later.ifPresent(turn -> postpone.run());
            return later.or(step);
        } finally {
            share.free.release();
        }
    }

    /** For a step that is about to call Slack. */
    void count(Key key) {
        shares.get(key).window.count(context.now());
    }

    private boolean isStalled(Share share) {
        return share.lastBegun.isBefore(context.now().minus(STALL));
    }
}
