package dev.studyhall.features.practice;

import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** One question of a member's drill. */
public record Practice(UUID id, Drill drill, long questionId, long revisionId, List<String> order)
        implements PrivateShowing {
    @Override
    public Optional<String> kind() {
        return Optional.of(drill.mode().isReview() ? "review" : "practice");
    }
}
