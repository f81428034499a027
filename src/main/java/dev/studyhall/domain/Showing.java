package dev.studyhall.domain;

import java.util.List;
import java.util.UUID;

/** One question put before people, with its own order of options. Buttons carry its id and nothing else. */
public sealed interface Showing permits Post, Practice {
    UUID id();

    long questionId();

    long revisionId();

    /** Option ids, A first. */
    List<String> order();

    /** Whether it counts for nobody. */
    default boolean voided() {
        return false;
    }
}
