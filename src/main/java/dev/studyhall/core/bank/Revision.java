package dev.studyhall.core.bank;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A question as it was shown, with the key and reasons that hold for it today in one workspace.
 *
 * @param writer the member who wrote it in the form
 * @param owners those of its bank
 */
public record Revision(
        long questionId,
        Exam exam,
        Question question,
        Standing standing,
        @Nullable String writer,
        Set<String> owners) {
    /** How it compares with the bank's present version. */
    public enum Standing {
        CURRENT,
        /** It asks the same, and its key has been corrected. */
        REKEYED,
        /** The wording has changed, and the same options are right. */
        REWORDED,
        /** It was withdrawn, or both its wording and its key have changed, so this key cannot be trusted. */
        RETRACTED
    }

    /** Admins may too, but only Slack knows who they are. */
    public boolean isEditableBy(String member) {
        return member.equals(writer) || owners.contains(member);
    }

    /** In an order of option ids, A first. */
    public AskedQuestion asked(List<String> order) {
        return new LetteredQuestion(question, order).withoutKey();
    }

    /** Option ids for a new showing, A first. */
    public List<String> shuffledOrder(RandomGenerator random) {
        return LetteredQuestion.shuffled(question, random).order();
    }

    public String stem() {
        return question.stem();
    }

    public boolean isRetracted() {
        return standing == Standing.RETRACTED;
    }
}
