package dev.studyhall.core.bank;

import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Question;
import org.jspecify.annotations.Nullable;

/** Where a question stands in its bank. */
public record Listing(
        long questionId,
        long revisionId,
        String exam,
        Question question,
        State state,
        @Nullable String writer) {
    public enum State {
        LIVE,
        /** Waiting for an owner's approval. */
        PROPOSED,
        WITHDRAWN,
        /** Taken back with the import that brought it, so importing it again counts as new. */
        UNDONE
    }

    /** Whether members can be served a newer version than that one. */
    public boolean replaces(long shownRevisionId) {
        return state == State.LIVE && revisionId != shownRevisionId;
    }

    public AskedQuestion asked() {
        return LetteredQuestion.asWritten(question).withoutKey();
    }

    /** The id that people see and type. */
    public String code() {
        return question.id();
    }
}
