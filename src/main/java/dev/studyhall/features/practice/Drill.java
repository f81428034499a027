package dev.studyhall.features.practice;

import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.question.Difficulty;
import org.jspecify.annotations.Nullable;

/** What a member asked to practise. With {@code words}, only the questions that mention them. */
public record Drill(
        String exam,
        @Nullable String topic,
        @Nullable Difficulty difficulty,
        Mode mode,
        @Nullable String words) {
    /** How the next question is chosen. The names are stored. */
    public enum Mode {
        PRACTICE,
        /** What is due in this exam. */
        REVIEW,
        /** What is due in any exam. */
        REVIEW_ALL,
        /** Misses that are not due yet. */
        MISSES,
        /** New questions, until readiness has an estimate. */
        SAMPLE,
        /** Part of a daily set. */
        TODAY,
        /** The questions that the member saved. */
        SAVED;

        public boolean isReview() {
            return this == REVIEW || this == REVIEW_ALL || this == MISSES;
        }
    }

    public Drill(String exam, @Nullable String topic, @Nullable Difficulty difficulty) {
        this(exam, topic, difficulty, Mode.PRACTICE);
    }

    public Drill(String exam, @Nullable String topic, @Nullable Difficulty difficulty, Mode mode) {
        this(exam, topic, difficulty, mode, null);
    }

    public static Drill mentioning(String words, String exam, @Nullable Difficulty difficulty) {
        return new Drill(exam, null, difficulty, Mode.PRACTICE, words);
    }

    boolean includes(Candidate candidate) {
        return candidate.isAbout(topic) && (difficulty == null || difficulty == candidate.difficulty());
    }
}
