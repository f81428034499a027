package dev.studyhall.features.mock;

import dev.studyhall.core.exam.Exam;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A timed exam that one member sits.
 *
 * @param place the question that was last on screen, from 1
 */
public record Mock(
        UUID id,
        String exam,
        int size,
        int place,
        Instant startedAt,
        Instant endsAt,
        @Nullable Instant finishedAt) {
    public static final int MIN_SIZE = Exam.Sitting.MIN_QUESTIONS;
    public static final int MAX_SIZE = Exam.Sitting.MAX_QUESTIONS;

    private static final Duration JUST_AFTER = Duration.ofHours(1);

    /** One of its questions, with the ids of the options that are picked so far. It takes {@code choose} of them. */
    public record Item(MockQuestion question, Set<String> picked, boolean flagged, int choose) {
        public boolean isAnswered() {
            return picked.size() >= choose;
        }

        public Item withPicked(Set<String> options) {
            return new Item(question, options, flagged, choose);
        }

        public Item withFlagged(boolean flag) {
            return new Item(question, picked, flag, choose);
        }

        public int place() {
            return question.place();
        }
    }

    /** The exam's time for each question, rounded up to whole minutes in all. */
    public static Duration time(Exam exam, int size) {
        Exam.Sitting sitting = exam.sittingOrUsual();
        return Duration.ofMinutes(((long) sitting.minutes() * size + sitting.questions() - 1) / sitting.questions());
    }

    /** Whether its member may still think that it is running. */
    public boolean justRanOut(Instant now) {
        return ranOutOfTime() && now.isBefore(endsAt.plus(JUST_AFTER));
    }

    public boolean ranOutOfTime() {
        return endsAt.equals(finishedAt);
    }
}
