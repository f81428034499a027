package dev.studyhall.core.learning;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.studyhall.core.question.Difficulty;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One answer of a member's, whether or not they had seen the question before.
 *
 * @param set shared with the question's twins
 */
public record Attempt(
        long questionId, @Nullable String set, @Nullable String domain, Difficulty level, boolean right, Instant at) {
    /** The same for twins, since whoever has seen one has seen the other's options explained. A set's name is no number. */
    public String setOrQuestion() {
        return setOrQuestion(set, questionId);
    }

    public static String setOrQuestion(@Nullable String set, long questionId) {
        return requireNonNullElseGet(set, () -> Long.toString(questionId));
    }

    public Attempt orInDomain(String fallback) {
        return new Attempt(questionId, set, requireNonNullElse(domain, fallback), level, right, at);
    }
}
