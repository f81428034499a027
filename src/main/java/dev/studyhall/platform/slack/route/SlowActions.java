package dev.studyhall.platform.slack.route;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs slow actions, and keeps their members informed from another thread, so that no transaction waits on Slack. */
public final class SlowActions implements AutoCloseable {
    /** Between updates. */
    private static final Duration PACE = Duration.ofSeconds(1);

    /** Lets an acknowledgement reach Slack before the update that replaces its screen. */
    private static final Duration HEAD_START = Duration.ofMillis(400);

    private final Workers workers = new Workers(24);
    private final Presenter presenter;
    private final Renderer render;
    private final MemberLimiter shares;

    public SlowActions(Presenter presenter, Renderer render, MemberLimiter shares) {
        this.shares = shares;
        this.presenter = presenter;
        this.render = render;
    }

    /** One under way. */
    final class Running {
        private final CompletableFuture<Screen> result = new CompletableFuture<>();
        private final AtomicReference<@Nullable Screen> news = new AtomicReference<>();

        /** Its last screen, or what it threw, if it ends within a second. */
        Optional<Screen> soon() {
            try {
                return Optional.of(result.get(PACE.toMillis(), TimeUnit.MILLISECONDS));
            } catch (ExecutionException failed) {
                throw (RuntimeException) failed.getCause();
            } catch (TimeoutException slow) {
                return Optional.empty();
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(stopping);
            }
        }

        /**
         * Follows it to its end, from a screen that says to wait.
         *
         * @param viewId the modal that shows progress, if there is one
         */
        void follow(@Nullable String viewId, Member member, Consumer<Screen> finish) {
            afterAck(() -> {
                Optional<Screen> last = Optional.empty();
                while (last.isEmpty()) {
                    Screen progress = news.getAndSet(null);
                    if (progress != null && viewId != null && !result.isDone()) {
                        presenter.update(member, viewId, progress);
                    }
                    last = soonOrWhyNot();
                }
                finish.accept(last.get());
            });
        }

        Optional<Screen> soonOrWhyNot() {
            try {
                return soon();
            } catch (RuntimeException thrown) {
                return Optional.of(ErrorMessages.card(render, thrown));
            }
        }
    }

    Running start(Member member, SlowAction action) {
        Running running = new Running();
        workers.run(() -> {
            try {
                running.result.complete(
                        shares.within(member, () -> action.work().apply(running.news::set)));
            } catch (RuntimeException thrown) {
                running.result.completeExceptionally(thrown);
            } catch (OutOfMemoryError full) {
                running.result.completeExceptionally(
                        new IllegalStateException("The heap is too small for this file", full));
            }
        });
        return running;
    }

    /** For work that replaces the screen of an acknowledgement that is about to be sent. */
    void afterAck(Runnable work) {
        workers.run(() -> {
            LockSupport.parkNanos(HEAD_START.toNanos());
            work.run();
        });
    }

    public boolean isIdle() {
        return workers.isIdle();
    }

    @Override
    public void close() {
        workers.close();
    }
}
