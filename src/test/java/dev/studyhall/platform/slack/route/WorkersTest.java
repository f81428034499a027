package dev.studyhall.platform.slack.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {
    private final Workers pool = new Workers(4);
    private final CompletableFuture<Boolean> slack = new CompletableFuture<>();
    private final AtomicInteger dropped = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();

    private Workers of(String workspace) {
        return pool.of(workspace, dropped::incrementAndGet);
    }

    private void hang(String workspace, int times) {
        IntStream.range(0, times)
                .forEach(i -> of(workspace).run(() -> {
                    slack.join();
                    done.incrementAndGet();
                }));
    }

    @AfterEach
    void close() {
        slack.complete(true);
        pool.close();
    }

    @Test
    void whileSlackHangsTheQueuesAreBoundedAndAnotherWorkspaceIsServed() {
        IntStream.range(0, 10).forEach(i -> hang("stuck" + i, 5_000));
        int kept = pool.unfinished();

        assertThat(kept).isBetween(8_000, 8_200).isEqualTo(50_000 - dropped.get());
        CompletableFuture<String> served = new CompletableFuture<>();
        of("other").run(() -> served.complete("served"));
        assertThat(served.join()).isEqualTo("served");

        close();
        assertThat(done).hasValue(kept);
    }

    @Test
    void behindABacklogACommandIsAcknowledgedEmptyAndAnsweredLater() {
        hang("stuck", 8);
        CompletableFuture<String> late = new CompletableFuture<>();

        assertThat(of("stuck").inTime(() -> "reply", late::complete)).isEqualTo(Optional.empty());

        slack.complete(true);
        assertThat(late.join()).isEqualTo("reply");
    }
}
