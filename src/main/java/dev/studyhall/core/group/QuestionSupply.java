package dev.studyhall.core.group;

import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How long a channel's unused questions last.
 *
 * @param days posting days that get at least one of them
 * @param lastDay the last of those; empty when there is none
 */
public record QuestionSupply(int days, Optional<LocalDate> lastDay) {
    private static final int WARNING_DAYS = 7;

    /** Counts from the first posting day on or after {@code from}. */
    public static QuestionSupply of(long unused, Plan plan, LocalDate from) {
        int days = Math.toIntExact((unused + plan.perDay() - 1) / plan.perDay());
        return new QuestionSupply(
                days,
                days == 0
                        ? Optional.empty()
                        : Stream.iterate(from, date -> date.plusDays(1))
                                .filter(date -> plan.schedule().days().contains(date.getDayOfWeek()))
                                .skip(days - 1L)
                                .findFirst());
    }

    public boolean isShortOn(LocalDate today) {
        return lastDay.map(last -> !last.isAfter(today.plusDays(WARNING_DAYS))).orElse(true);
    }
}
