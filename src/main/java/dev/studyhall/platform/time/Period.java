package dev.studyhall.platform.time;

import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;

public enum Period {
    WEEK,
    MONTH,
    ALL,
    LAST_WEEK,
    LAST_MONTH;

    /** Both ends are included. */
    public record Dates(LocalDate first, LocalDate last) {}

    public Dates around(LocalDate date) {
        return switch (this) {
            case WEEK -> new Dates(Schedule.weekOf(date), Schedule.weekOf(date).plusDays(6));
            case MONTH -> new Dates(date.withDayOfMonth(1), date.with(TemporalAdjusters.lastDayOfMonth()));
            case ALL -> new Dates(LocalDate.EPOCH, LocalDate.of(9999, 12, 31));
            case LAST_WEEK -> WEEK.around(date.minusWeeks(1));
            case LAST_MONTH -> MONTH.around(date.minusMonths(1));
        };
    }

    public boolean isOver() {
        return this == LAST_WEEK || this == LAST_MONTH;
    }
}
