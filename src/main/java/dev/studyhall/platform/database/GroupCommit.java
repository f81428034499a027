package dev.studyhall.platform.database;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Lets requests that arrive together share one transaction. The first to arrive is the leader: it runs a batch of all
 * who are waiting, and those who come meanwhile form the next. So nobody waits on an idle bot, and the busier it is,
 * the less each request costs.
 */
public final class GroupCommit<Q, R> {
    /** Only requests with the same key share a batch. */
    public record Key(String workspace, UUID id) {}

    /** Returns a result for each request, in order. Getting one may throw. */
    public interface Batch<Q, R> {
        List<Supplier<R>> run(Key key, List<Q> requests);
    }

    /** Fewer batches at once are larger and cheaper, and leave connections for the other workspaces. */
    private static final int BATCHES_IN_A_WORKSPACE = 2;

    private final class Caller {
        final Q request;

        /** Completed with nothing to make this caller the next leader. */
        final CompletableFuture<Optional<Supplier<R>>> result = new CompletableFuture<>();

        Caller(Q request) {
            this.request = request;
        }
    }

    /** A key is here for as long as it has a leader. */
    private final Map<Key, List<Caller>> waiting = new HashMap<>();

    private final LoadingCache<String, Semaphore> permits =
            Caffeine.newBuilder().weakValues().build(workspace -> new Semaphore(BATCHES_IN_A_WORKSPACE, true));

    private final Batch<Q, R> batch;

    public GroupCommit(Batch<Q, R> batch) {
        this.batch = batch;
    }

    public R submit(Key key, Q request) {
        Caller own = new Caller(request);
        boolean first;
        synchronized (waiting) {
            first = !waiting.containsKey(key);
            waiting.computeIfAbsent(key, unused -> new ArrayList<>()).add(own);
        }
        Optional<Supplier<R>> result = first ? Optional.empty() : own.result.join();
        return result.orElseGet(() -> lead(key)).get();
    }

    private Supplier<R> lead(Key key) {
        Semaphore permit = permits.get(key.workspace());
        permit.acquireUninterruptibly();
        try {
            return runWaiting(key);
        } finally {
            permit.release();
            synchronized (waiting) {
                if (!waiting.remove(key, List.of())) {
                    requireNonNull(waiting.get(key)).get(0).result.complete(Optional.empty());
                }
            }
        }
    }

    /** Returns the result of the leader, who is always the first in line. */
    private Supplier<R> runWaiting(Key key) {
        List<Caller> callers;
        synchronized (waiting) {
            callers = requireNonNull(waiting.put(key, new ArrayList<>()));
        }
        try {
            List<Supplier<R>> results = batch.run(
                    key, callers.stream().map(caller -> caller.request).toList());
            for (int place = 1; place < callers.size(); place++) {
                callers.get(place).result.complete(Optional.of(results.get(place)));
            }
            return results.get(0);
        } catch (RuntimeException | Error failure) {
            // Each caller gets the failure itself, since its kind says whether anything was stored.
            callers.forEach(caller -> caller.result.complete(Optional.of(() -> {
                throw failure;
            })));
            throw failure;
        }
    }
}
