package dev.studyhall.benchmark;

import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One thread looks at the screens of all who wait. The sandbox's own wait would wake each of them at every change. */
public final class Watcher implements AutoCloseable {
    private static final long PERIOD_MILLIS = 10;
    private static final long PATIENCE_SECONDS = 60;

    private final Queue<BooleanSupplier> waiting = new ConcurrentLinkedQueue<>();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();

    public Watcher() {
        ScheduledFuture<?> unused = thread.scheduleWithFixedDelay(
                () -> waiting.removeIf(BooleanSupplier::getAsBoolean), 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Empty if nothing came. */
    public <T> Optional<T> await(Supplier<Optional<T>> look) {
        CompletableFuture<Optional<T>> seen = new CompletableFuture<>();
        BooleanSupplier check = () -> {
            look.get().ifPresent(found -> seen.complete(Optional.of(found)));
            return seen.isDone();
        };
        if (!check.getAsBoolean()) {
            waiting.add(check);
        }
        return seen.completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
