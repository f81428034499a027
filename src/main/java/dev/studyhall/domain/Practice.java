package dev.studyhall.domain;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A question put to one member in private.
 *
 * @param seat set when it is part of a mock exam
 */
public record Practice(
        UUID id,
        Drill drill,
        long questionId,
        long revisionId,
        List<String> order,
        @Nullable Seat seat) implements Showing {
    /** Number {@code place}, from 1, of a mock's {@code size} questions. */
    public record Seat(UUID mockId, int place, int size) {}
}
