package dev.studyhall.core.answer;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** One question put before people, with its own order of options. Buttons carry its id and nothing else. */
public interface Showing {
    UUID id();

    long questionId();

    long revisionId();

    /** Option ids, A first. */
    List<String> order();

    /** The column of {@code answers} that holds its id. */
    String answerColumn();

    /** What screens call it, such as "review"; empty for an ordinary question. */
    Optional<String> kind();

    /** Tells a member why their answer earns no point. */
    String whyUnranked();

    default boolean isRankedAt(Instant now) {
        return false;
    }

    /** Whether it counts for nobody. */
    default boolean voided() {
        return false;
    }
}
