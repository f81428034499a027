package dev.studyhall.platform.slack.route;

import dev.studyhall.platform.Member;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs the handlers of clicks and forms apart from the thread that owes the acknowledgement, so that a member hears
 * within Slack's three seconds even from a bot whose database hangs.
 */
public final class HandlerRunner implements AutoCloseable {
    /** As many as the transports have, so work queues only behind work that is already late. */
    private static final int THREADS = 128;

    private final Workers answers = new Workers(THREADS);
    private final Workers others = new Workers(THREADS);
    private final MemberLimiter shares;

    public HandlerRunner(MemberLimiter shares) {
        this.shares = shares;
    }

    /** Returns once the result is there, or once the acknowledgement can wait no longer. */
    <T> CompletableFuture<T> run(boolean isAnswer, Supplier<T> handler) {
        Workers workers = isAnswer ? answers : others;
        boolean late = workers.isBackedUp();
        CompletableFuture<T> result = CompletableFuture.supplyAsync(handler, workers::run);
        try {
            result.get(late ? 0 : Workers.ACK_DEADLINE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException unfinished) {
            // The result tells which.
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        return result;
    }

    /** An answer is taken whatever else its member has running. */
    <T> T limited(Member member, boolean isAnswer, Supplier<T> handler) {
        return isAnswer ? handler.get() : shares.within(member, handler);
    }

    public boolean isIdle() {
        return answers.isIdle() && others.isIdle();
    }

    @Override
    public void close() {
        answers.close();
        others.close();
    }
}
