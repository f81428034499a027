package dev.studyhall.core.draw;

import dev.studyhall.core.question.Difficulty;

/**
 * How many questions a bank or a domain has, and the mix of difficulty that an exam takes from them. A question without
 * a difficulty counts as medium.
 *
 * @param sets the same as {@code questions}, but with twins counted once
 */
public record QuestionCounts(int questions, int sets, int easy, int hard) {
    public static final QuestionCounts NONE = new QuestionCounts(0, 0, 0, 0);

    public static final int MOST_EASY_PERCENT = 15;

    public QuestionCounts plus(QuestionCounts other) {
        return new QuestionCounts(questions + other.questions, sets + other.sets, easy + other.easy, hard + other.hard);
    }

    /**
     * The part of an exam's {@code places} that one level fills: its part of the bank, except that easy questions pass
     * their limit only where the others run out.
     */
    public double share(Difficulty level, double places) {
        int harder = harder();
        if (harder == 0) {
            return level == Difficulty.EASY ? 1 : 0;
        }
        double limit = Math.max(MOST_EASY_PERCENT / 100.0, 1 - harder / places);
        double ofEasy = Math.min(limit, (double) easy / questions);
        return switch (level) {
            case EASY -> ofEasy;
            case MEDIUM -> (1 - ofEasy) * (harder - hard) / harder;
            case HARD -> (1 - ofEasy) * hard / harder;
        };
    }

    /** The medium and the hard ones. */
    public int harder() {
        return questions - easy;
    }
}
