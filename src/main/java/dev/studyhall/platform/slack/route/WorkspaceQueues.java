package dev.studyhall.platform.slack.route;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A bounded queue for each workspace, over shared threads. One share can take half of the threads and of the room, and
 * every share has a little of both whatever the others hold, so a workspace whose calls hang keeps no other waiting.
 */
final class WorkspaceQueues implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WorkspaceQueues.class);
    private static final int OWN_THREADS = 2;
    private static final int OWN_ROOM = 20;
    private static final Duration DRAIN = Duration.ofSeconds(10);

    private static final class Share {
        final Deque<Runnable> queue = new ArrayDeque<>();
        int threads;
    }

    private final int threadsEach;
    private final int roomEach;
    private final Map<String, Share> shares = new HashMap<>();

    /** The shares bound it. After the drain, the caller does the work. */
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), (task, closed) -> task.run());

    private int threads;
    private int queued;

    WorkspaceQueues(int threadsEach, int roomEach) {
        this.threadsEach = threadsEach;
        this.roomEach = roomEach;
    }

    /** Returns false when there is no room. */
    boolean offer(String name, Runnable work) {
        Share share;
        synchronized (this) {
            share = shares.computeIfAbsent(name, unused -> new Share());
            if (!fits(share.threads, threads, threadsEach, OWN_THREADS)) {
                boolean room = fits(share.queue.size(), queued, roomEach, OWN_ROOM);
                if (room) {
                    share.queue.add(work);
                    queued++;
                }
                return room;
            }
            share.threads++;
            threads++;
        }
        pool.execute(() -> {
            for (Runnable next = work; next != null; next = next(name, share)) {
                guarded(next);
            }
        });
        return true;
    }

    /** Whether new work would wait behind a whole round of other work. */
    synchronized boolean isBackedUp(String name) {
        Share share = shares.get(name);
        return share != null && share.queue.size() >= share.threads;
    }

    synchronized int unfinished() {
        return threads + queued;
    }

    @Override
    public synchronized void close() {
        long deadline = System.nanoTime() + DRAIN.toNanos();
        try {
            while (unfinished() > 0 && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        shares.values().forEach(share -> share.queue.clear());
        queued = 0;
        pool.shutdownNow();
    }

    /** An error too is caught, or the share would count its thread as busy for ever. */
    static void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error failure) {
            LOG.error("A request or a reply failed", failure);
        }
    }

    private static boolean fits(int inLane, int inAll, int each, int own) {
        return inLane < each && (inAll < 2 * each || inLane < own);
    }

    private synchronized @Nullable Runnable next(String name, Share share) {
        Runnable next = share.queue.poll();
        if (next != null) {
            queued--;
            return next;
        }
        threads--;
        if (--share.threads == 0) {
            shares.remove(name);
        }
        notifyAll();
        return null;
    }
}
