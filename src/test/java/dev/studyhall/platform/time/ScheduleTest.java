package dev.studyhall.platform.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
    /** Each zone skips the one time and doubles the other during the year, or has no daylight saving at all. */
    @ParameterizedTest
    @CsvSource({
        "America/New_York, 02:30",
        "America/New_York, 01:30",
        "America/New_York, 23:30",
        "Europe/London, 01:30",
        "Europe/London, 02:30",
        "Europe/London, 00:00",
        "Australia/Sydney, 02:30",
        "Australia/Sydney, 01:30",
        "Asia/Kolkata, 02:30",
        "Asia/Kolkata, 01:30",
        "America/Santiago, 00:00",
        "America/Nuuk, 23:30"
    })
    void aYearHasOnePostOnEachChosenDay(ZoneId zone, LocalTime time) {
        LocalDate first = LocalDate.of(2027, 1, 1);
        for (Set<DayOfWeek> days : List.of(Schedule.WEEKDAYS, Schedule.EVERY_DAY, Set.of(DayOfWeek.SUNDAY))) {
            Schedule schedule = new Schedule(time, days, zone);
            List<LocalDate> posted = new ArrayList<>();
            LocalDate served = first.minusDays(1);
            // Asked every half hour, and not only when it says so, it must still offer each day once.
            for (Instant now = first.atStartOfDay(zone).toInstant();
                    served.getYear() < 2028;
                    now = now.plusSeconds(1_800)) {
                Optional<Schedule.Slot> due = schedule.due(now, served);
                if (due.isPresent()) {
                    assertThat(schedule.next(now.minusSeconds(1), served)).isEqualTo(due.get());
                    served = due.get().date();
                    posted.add(served);
                    boolean skipped =
                            zone.getRules().getValidOffsets(served.atTime(time)).isEmpty();
                    assertThat(LocalDateTime.ofInstant(now, zone))
                            .isEqualTo(served.atTime(time).plusHours(skipped ? 1 : 0));
                }
            }
            assertThat(posted.subList(0, posted.size() - 1))
                    .isEqualTo(first.datesUntil(first.plusYears(1))
                            .filter(date -> days.contains(date.getDayOfWeek()))
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "09:00, 2027-01-07T14:00:00Z, 2027-01-07",
        "09:00, 2027-01-07T08:59:00Z,",
        "09:00, 2027-01-09T12:00:00Z,",
        "23:59, 2027-01-08T00:10:00Z, 2027-01-07",
        "23:59, 2027-01-08T01:00:00Z,"
    })
    void afterAnOutageOnlyTodayIsDue(LocalTime time, Instant now, LocalDate expected) {
        Schedule schedule = new Schedule(time, Schedule.WEEKDAYS, ZoneOffset.UTC);

        assertThat(schedule.due(now, LocalDate.of(2027, 1, 4)).map(Schedule.Slot::date))
                .isEqualTo(Optional.ofNullable(expected));
    }
}
