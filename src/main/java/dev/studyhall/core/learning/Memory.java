package dev.studyhall.core.learning;

import static java.lang.Math.exp;
import static java.lang.Math.pow;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/**
 * How well a member remembers one question, by FSRS-6 (open-spaced-repetition) with its default weights.
 *
 * @param stability the days after which the chance of recall has fallen to 90 %
 * @param difficulty from 1 to 10
 * @param last the member's local date at their latest answer
 */
public record Memory(double stability, double difficulty, LocalDate last) {
    /** Indexed as in the published formulas. */
    private static final double[] W = {
        0.2172, 1.1771, 3.2602, 16.1507, 7.0114, 0.57, 2.0966, 0.0069, 1.5261, 0.112, 1.0178, 1.849, 0.1133, 0.3127,
        2.2934, 0.2191, 3.0004, 0.7536, 0.3332, 0.1437, 0.2
    };

    private static final int AGAIN = 1;
    private static final int GOOD = 3;
    private static final int EASY = 4;
    private static final double FORGETTING = pow(0.9, -1 / W[20]) - 1;
    private static final double LEAST_STABILITY = 0.001;
    private static final long LONGEST_INTERVAL_DAYS = 36_500;

    public static Memory first(boolean right, LocalDate date) {
        int grade = grade(right);
        return new Memory(W[grade - 1], firstDifficulty(grade), date);
    }

    /** A date before the last one, as when a member has moved zone, counts as the same day. */
    public Memory after(boolean right, LocalDate date) {
        if (!date.isAfter(last)) {
            return next(sameDayStability(right), right, last);
        }
        double forgotten = 1 - recallOn(date);
        return next(right ? stabilityAfterRecall(forgotten) : stabilityAfterLapse(forgotten), right, date);
    }

    /** The chance of a right answer, from 0 to 1. */
    public double recallOn(LocalDate date) {
        long days = Math.max(0, ChronoUnit.DAYS.between(last, date));
        return pow(1 + FORGETTING * days / stability, -W[20]);
    }

    /** When the chance of recall reaches 90 %, but never the day of the last answer. */
    public LocalDate due() {
        return last.plusDays(Math.max(1, Math.min(Math.round(stability), LONGEST_INTERVAL_DAYS)));
    }

    private Memory next(double nextStability, boolean right, LocalDate date) {
        double moved = difficulty - W[6] * (grade(right) - GOOD) * (10 - difficulty) / 9;
        double reverted = W[7] * firstDifficulty(EASY) + (1 - W[7]) * moved;
        return new Memory(Math.max(LEAST_STABILITY, nextStability), withinScale(reverted), date);
    }

    private double sameDayStability(boolean right) {
        double factor = exp(W[17] * (grade(right) - GOOD + W[18])) * pow(stability, -W[19]);
        return stability * (right ? Math.max(1, factor) : factor);
    }

    private double stabilityAfterRecall(double forgotten) {
        return stability * (1 + exp(W[8]) * (11 - difficulty) * pow(stability, -W[9]) * Math.expm1(W[10] * forgotten));
    }

    private double stabilityAfterLapse(double forgotten) {
        double relearned = W[11] * pow(difficulty, -W[12]) * (pow(stability + 1, W[13]) - 1) * exp(W[14] * forgotten);
        return Math.min(relearned, stability / exp(W[17] * W[18]));
    }

    private static double firstDifficulty(int grade) {
        return withinScale(W[4] - exp(W[5] * (grade - 1)) + 1);
    }

    private static double withinScale(double difficulty) {
        return Math.max(1, Math.min(difficulty, 10));
    }

    private static int grade(boolean right) {
        return right ? GOOD : AGAIN;
    }
}
