package dev.studyhall.core.bank;

/** One revision of one question, as buttons and forms carry it. */
public record QuestionVersion(long questionId, long revisionId) {
    public static QuestionVersion of(Listing listing) {
        return new QuestionVersion(listing.questionId(), listing.revisionId());
    }

    /** The reverse of {@link #toString}. */
    public static QuestionVersion parse(String text) {
        int dot = text.indexOf('.');
        return new QuestionVersion(
                Long.parseLong(text.substring(0, Math.max(0, dot))), Long.parseLong(text.substring(dot + 1)));
    }

    @Override
    public String toString() {
        return questionId + "." + revisionId;
    }
}
