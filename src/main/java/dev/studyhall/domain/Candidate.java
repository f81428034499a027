package dev.studyhall.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A question that could be served next, with what the chooser knows of it.
 *
 * @param own whether the workspace brought it
 * @param openUntil when the post that has it open in this workspace closes
 * @param lastUsed when this channel last posted it, or this member last answered it
 * @param lastRound the round in which this channel last posted it; 0 for never
 * @param metBy how many of the channel's members have answered it anywhere
 */
public record Candidate(
        long questionId,
        long revisionId,
        @Nullable String domain,
        @Nullable String objective,
        @Nullable Difficulty difficulty,
        boolean own,
        @Nullable Instant openUntil,
        @Nullable Instant lastUsed,
        int lastRound,
        int metBy) {

    public boolean isAbout(@Nullable String topic) {
        return topic == null
                || topic.equals(domain)
                || topic.equals(objective)
                || (own && topic.equals(Topic.OURS.id()));
    }

    public boolean fits(Drill drill) {
        return isAbout(drill.topic()) && (drill.difficulty() == null || drill.difficulty() == difficulty);
    }

    Candidate postedIn(int round) {
        return new Candidate(
                questionId, revisionId, domain, objective, difficulty, own, Instant.MAX, Instant.MAX, round, metBy);
    }
}
