package dev.studyhall.core.draw;

import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Difficulty;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A question that could be served next, with what the chooser knows of it.
 *
 * @param set shared with its twins
 * @param own whether the workspace brought it
 * @param openUntil when the post that has it or its twin open in this workspace closes
 * @param lastUsed when this channel last saw it, or this member last answered it or left it blank in a mock
 * @param twinLastUsed the same for its twin, if that was later
 * @param lastRound the round in which this channel last posted it; 0 for never
 */
public record Candidate(
        long questionId,
        long revisionId,
        @Nullable String domain,
        @Nullable String objective,
        @Nullable Difficulty difficulty,
        @Nullable String set,
        boolean own,
        @Nullable Instant openUntil,
        @Nullable Instant lastUsed,
        @Nullable Instant twinLastUsed,
        int lastRound) {

    /** Unseen questions, and of those first the ones whose twin is unseen too; then the one used longest ago. */
    public static final Comparator<Candidate> LEAST_RECENT_FIRST = Comparator.comparing(
                    Candidate::lastUsed, Comparator.nullsFirst(Instant::compareTo))
            .thenComparing(Candidate::twinLastUsed, Comparator.nullsFirst(Instant::compareTo));

    public boolean isAbout(@Nullable String topic) {
        return topic == null
                || topic.equals(domain)
                || topic.equals(objective)
                || (own && topic.equals(Topic.OURS.id()));
    }

    boolean hasTwinUsedAfter(Instant moment) {
        return twinLastUsed != null && twinLastUsed.isAfter(moment);
    }

    /** As it stands once the channel has drawn that question. */
    Candidate after(Draw.Drawn drawn) {
        if (drawn.candidate().questionId == questionId) {
            return used(Instant.MAX, null, drawn.round());
        }
        return set != null && set.equals(drawn.candidate().set) ? used(lastUsed, Instant.MAX, lastRound) : this;
    }

    private Candidate used(@Nullable Instant itself, @Nullable Instant twin, int round) {
        return new Candidate(
                questionId, revisionId, domain, objective, difficulty, set, own, Instant.MAX, itself, twin, round);
    }
}
