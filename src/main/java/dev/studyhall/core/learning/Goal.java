package dev.studyhall.core.learning;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

/** The day on which a member sits an exam. */
public record Goal(String exam, LocalDate date) {
    /** Every question is to come back once in these last days before the exam. */
    private static final int FINAL_DAYS = 7;

    /** When a question is due with the exam in view. Its number spreads the load over the final days. */
    public LocalDate pull(Memory memory, long questionId) {
        if (memory.due().isBefore(date) || !memory.last().isBefore(date.minusDays(FINAL_DAYS))) {
            return memory.due();
        }
        return date.minusDays(1 + questionId % FINAL_DAYS);
    }

    public long daysFrom(LocalDate today) {
        return ChronoUnit.DAYS.between(today, date);
    }
}
