package dev.studyhall.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class GroupCommitTest {
    private final CountDownLatch gate = new CountDownLatch(1);
    private final List<List<Integer>> batches = new CopyOnWriteArrayList<>();
    private final Map<Integer, String> results = new ConcurrentHashMap<>();
    private final List<Thread> callers = new ArrayList<>();

    private final GroupCommit<Integer, String> commits = new GroupCommit<>((key, requests) -> {
        batches.add(requests);
        try {
            gate.await();
        } catch (InterruptedException stopping) {
            throw new IllegalStateException(stopping);
        }
        if (requests.contains(0)) {
            throw new IllegalStateException("down");
        }
        return requests.stream()
                .<Supplier<String>>map(number -> () -> key.workspace() + number)
                .toList();
    });

    private static GroupCommit.Key key(String workspace, int post) {
        return new GroupCommit.Key(workspace, new UUID(0, post));
    }

    /** Returns once the caller is in a batch or waiting for one. */
    private void submit(GroupCommit.Key key, int number) {
        Thread caller = new Thread(() -> {
            try {
                results.put(number, commits.submit(key, number));
            } catch (RuntimeException failure) {
                results.put(number, failure.getMessage());
            }
        });
        callers.add(caller);
        caller.start();
        while (caller.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
    }

    private void open() throws InterruptedException {
        gate.countDown();
        for (Thread caller : callers) {
            caller.join();
        }
    }

    @Test
    void thoseWhoArriveDuringABatchShareTheNextAndOtherKeysDoNotWait() throws InterruptedException {
        List.of(1, 2, 3).forEach(number -> submit(key("a", 1), number));
        submit(key("b", 1), 4);
        open();

        assertThat(batches).containsExactly(List.of(1), List.of(4), List.of(2, 3));
        assertThat(results).isEqualTo(Map.of(1, "a1", 2, "a2", 3, "a3", 4, "b4"));
    }

    @Test
    void aWorkspaceRunsTwoBatchesAtOnceAndTheThirdGrowsWhileItWaits() throws InterruptedException {
        List.of(1, 2, 3).forEach(number -> submit(key("a", number), number));
        submit(key("a", 3), 4);
        submit(key("b", 1), 5);
        open();

        assertThat(batches).containsExactly(List.of(1), List.of(2), List.of(5), List.of(3, 4));
    }

    @Test
    void aFailedBatchFailsAllInItAndTheNextOneRuns() throws InterruptedException {
        List.of(1, 0, 2).forEach(number -> submit(key("a", 1), number));
        open();

        assertThat(results).isEqualTo(Map.of(1, "a1", 0, "down", 2, "down"));
        assertThat(commits.submit(key("a", 1), 3)).isEqualTo("a3");
    }
}
