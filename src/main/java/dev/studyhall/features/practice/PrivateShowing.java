package dev.studyhall.features.practice;

import dev.studyhall.core.answer.Showing;
import java.util.Optional;

/** A question put to one member, which never changes a rank. It is a row of {@code practices}. */
public interface PrivateShowing extends Showing {
    @Override
    default String answerColumn() {
        return "practice_id";
    }

    @Override
    default Optional<String> kind() {
        return Optional.of("practice");
    }

    @Override
    default String whyUnranked() {
        return "Practice, not ranked";
    }
}
