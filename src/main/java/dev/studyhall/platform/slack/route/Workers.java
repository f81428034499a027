package dev.studyhall.platform.slack.route;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A bounded pool for work that waits on Slack. When it is full the caller does the work, so nothing is dropped. */
public final class Workers implements AutoCloseable {
    private static final int QUEUE = 4_000;

    /** Leaves a second of Slack's three for the way there and back. */
    static final Duration ACK_DEADLINE = Duration.ofSeconds(2);

    private final WorkspaceQueues queues;
    private final String workspace;
    private final Consumer<Runnable> overflow;

    public Workers(int threads) {
        this(new WorkspaceQueues(threads, QUEUE), "", WorkspaceQueues::guarded);
    }

    private Workers(WorkspaceQueues queues, String workspace, Consumer<Runnable> overflow) {
        this.queues = queues;
        this.workspace = workspace;
        this.overflow = overflow;
    }

    /** A workspace's share of the pool, for a caller that owes an acknowledgement: work that finds it full is dropped. */
    public Workers of(String id, Runnable dropped) {
        return new Workers(queues, id, work -> dropped.run());
    }

    public void run(Runnable work) {
        if (!queues.offer(workspace, work)) {
            overflow.accept(work);
        }
    }

    /** The work's result, if it comes in time for an acknowledgement. Otherwise it goes to {@code late}. */
    <T> Optional<T> inTime(Supplier<T> work, Consumer<T> late) {
        CompletableFuture<Optional<T>> first = new CompletableFuture<>();
        if (isBackedUp()) {
            // Waiting would tie up the transport's threads, which all workspaces share.
            first.complete(Optional.empty());
        }
        run(() -> {
            T result = work.get();
            if (!first.complete(Optional.of(result))) {
                late.accept(result);
            }
        });
        return first.completeOnTimeout(Optional.empty(), ACK_DEADLINE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    boolean isBackedUp() {
        return queues.isBackedUp(workspace);
    }

    /** Running and waiting, in all workspaces. */
    public int unfinished() {
        return queues.unfinished();
    }

    public boolean isIdle() {
        return unfinished() == 0;
    }

    @Override
    public void close() {
        queues.close();
    }
}
