package dev.studyhall.features.authoring;

import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.question.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question from the form.
 *
 * @param base the revision that the form was filled in from; null for a new question
 * @param order the option ids as the form lettered them, if not as they are written
 */
public record WrittenQuestion(
        String exam,
        @Nullable QuestionVersion base,
        Question question,
        @Nullable List<String> order) {
    public WrittenQuestion(String exam, @Nullable QuestionVersion base, Question question) {
        this(exam, base, question, null);
    }
}
