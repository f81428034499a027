package dev.studyhall.slack.route;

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
 * A bounded queue for each workspace, over shared threads. One lane can take half of the threads and of the room, and
 * every lane has a little of both whatever the others hold, so a workspace whose calls hang keeps no other waiting.
 */
final class Lanes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Lanes.class);
    private static final int OWN_THREADS = 2;
    private static final int OWN_ROOM = 20;
    private static final Duration DRAIN = Duration.ofSeconds(10);

    private static final class Lane {
        final Deque<Runnable> queue = new ArrayDeque<>();
        int threads;
    }

    private final int threadsEach;
    private final int roomEach;
    private final Map<String, Lane> lanes = new HashMap<>();

    /** The lanes bound it. After the drain, the caller does the work. */
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), (task, closed) -> task.run());

    private int threads;
    private int queued;

    Lanes(int threadsEach, int roomEach) {
        this.threadsEach = threadsEach;
        this.roomEach = roomEach;
    }

    /** Returns false when there is no room. */
    boolean offer(String name, Runnable work) {
        Lane lane;
        synchronized (this) {
            lane = lanes.computeIfAbsent(name, unused -> new Lane());
            if (!fits(lane.threads, threads, threadsEach, OWN_THREADS)) {
                boolean room = fits(lane.queue.size(), queued, roomEach, OWN_ROOM);
                if (room) {
                    lane.queue.add(work);
                    queued++;
                }
                return room;
            }
            lane.threads++;
            threads++;
        }
        pool.execute(() -> {
            for (Runnable next = work; next != null; next = next(name, lane)) {
                guarded(next);
            }
        });
        return true;
    }

    /** Whether new work would wait behind a whole round of other work. */
    synchronized boolean isBackedUp(String name) {
        Lane lane = lanes.get(name);
        return lane != null && lane.queue.size() >= lane.threads;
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
        lanes.values().forEach(lane -> lane.queue.clear());
        queued = 0;
        pool.shutdownNow();
    }

    /** An error too is caught, or the lane would count its thread as busy for ever. */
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

    private synchronized @Nullable Runnable next(String name, Lane lane) {
        Runnable next = lane.queue.poll();
        if (next != null) {
            queued--;
            return next;
        }
        threads--;
        if (--lane.threads == 0) {
            lanes.remove(name);
        }
        notifyAll();
        return null;
    }
}
