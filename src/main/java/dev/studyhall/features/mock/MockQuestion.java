package dev.studyhall.features.mock;

import dev.studyhall.core.answer.Answer;
import dev.studyhall.core.answer.AnswerPlace;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.features.practice.PrivateShowing;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.slack.route.Origin;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Number {@code place}, from 1, of a mock's questions. */
public record MockQuestion(UUID id, long questionId, long revisionId, List<String> order, UUID mockId, int place)
        implements PrivateShowing, AnswerPlace {
    @Override
    public Showing showing() {
        return this;
    }

    /** Its answer is whatever was picked when the mock ended. */
    @Override
    public void checkTap(Origin origin) {
        throw MemberException.stale();
    }

    @Override
    public Optional<Answer> blankAnswer() {
        return Optional.of(Answer.NONE);
    }
}
