package dev.studyhall.platform.jobs;

import java.time.Instant;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * A kind of work for later. It may run more than once.
 *
 * @param name is stored
 * @param holdsConnection false for work that mostly waits on something else, and so needs no limit
 */
public record TaskKind(String name, boolean holdsConnection, Work work) {
    /** Does one task, and returns when it wants to run again, if at all. */
    public interface Work {
        Optional<Instant> run(String subject, Instant dueAt);
    }

    /** Work in the database that ends with one run. It is given the task's subject, and when it was due. */
    public static TaskKind once(String name, BiConsumer<String, Instant> work) {
        return new TaskKind(name, true, (subject, dueAt) -> {
            work.accept(subject, dueAt);
            return Optional.empty();
        });
    }
}
