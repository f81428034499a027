package dev.studyhall.platform.time;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAdjusters;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** When a channel gets its questions, by the wall clock of its zone. */
public record Schedule(LocalTime time, Set<DayOfWeek> days, ZoneId zone) {
    public static final Set<DayOfWeek> WEEKDAYS = Set.copyOf(EnumSet.range(DayOfWeek.MONDAY, DayOfWeek.FRIDAY));
    public static final Set<DayOfWeek> EVERY_DAY = Set.of(DayOfWeek.values());

    /** Lets a post due just before midnight go out just after it. */
    private static final Duration GRACE = Duration.ofHours(1);

    /** One posting time. It carries its date because a clock change can push the instant into the next one. */
    public record Slot(LocalDate date, Instant at) {}

    public Schedule {
        if (days.isEmpty()) {
            throw new IllegalArgumentException("A schedule needs at least one day");
        }
        days = Set.copyOf(days);
    }

    public static LocalDate weekOf(LocalDate date) {
        return date.with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY));
    }

    public LocalDate dateAt(Instant instant) {
        return LocalDate.ofInstant(instant, zone);
    }

    /** The first slot on or after a date. A skipped time moves past the gap; a doubled one is taken the first time. */
    public Slot firstFrom(LocalDate date) {
        LocalDate day = date;
        while (!days.contains(day.getDayOfWeek())) {
            day = day.plusDays(1);
        }
        return new Slot(day, day.atTime(time).atZone(zone).toInstant());
    }

    /** The first slot after {@code now} whose date is later than {@code served}, the last date that had its post. */
    public Slot next(Instant now, @Nullable LocalDate served) {
        Slot slot = firstFrom(earliest(now, served));
        while (!slot.at().isAfter(now)) {
            slot = firstFrom(slot.date().plusDays(1));
        }
        return slot;
    }

    /** The slot to post now, if any: today's once its time has come, never the days missed before it. */
    public Optional<Slot> due(Instant now, @Nullable LocalDate served) {
        Slot due = null;
        for (Slot slot = firstFrom(earliest(now, served));
                !slot.at().isAfter(now);
                slot = firstFrom(slot.date().plusDays(1))) {
            due = slot;
        }
        return Optional.ofNullable(due).filter(slot -> now.isBefore(lastChance(slot)));
    }

    /** Whether a date is yet to come in every zone. Zones differ by up to 26 hours. */
    public boolean isFuture(LocalDate date, Instant now) {
        return date.isAfter(dateAt(now).plusDays(2));
    }

    /** When it becomes too late to post a slot. */
    public Instant lastChance(Slot slot) {
        Instant midnight = slot.date().plusDays(1).atStartOfDay(zone).toInstant();
        return Collections.max(List.of(midnight, slot.at().plus(GRACE)));
    }

    /** "weekdays at 09:00 (Europe/London)". */
    public String inWords() {
        String names = days.stream()
                .sorted()
                .map(day -> day.getDisplayName(TextStyle.SHORT, Locale.ENGLISH))
                .collect(Collectors.joining(", "));
        String when = days.equals(WEEKDAYS) ? "weekdays" : days.equals(EVERY_DAY) ? "every day" : names;
        return when + " at " + time + " (" + zone + ")";
    }

    private LocalDate earliest(Instant now, @Nullable LocalDate served) {
        LocalDate yesterday = dateAt(now).minusDays(1);
        return served == null || served.isBefore(yesterday) ? yesterday : served.plusDays(1);
    }
}
