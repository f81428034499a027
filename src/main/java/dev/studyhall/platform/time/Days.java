package dev.studyhall.platform.time;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Days of the week: weekdays, daily, mon, Tuesdays, mon-fri, mon/wed. */
public final class Days {
    private static final Set<DayOfWeek> WEEKEND = Set.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);
    private static final Map<String, Set<DayOfWeek>> NAMED = Map.of(
            "weekdays", Schedule.WEEKDAYS,
            "weekday", Schedule.WEEKDAYS,
            "workdays", Schedule.WEEKDAYS,
            "m-f", Schedule.WEEKDAYS,
            "weekends", WEEKEND,
            "weekend", WEEKEND);

    /** The days named among typed words, and the words left over. */
    public record Found(Optional<Set<DayOfWeek>> days, List<String> rest) {}

    private Days() {}

    public static Found among(List<String> words) {
        Set<DayOfWeek> days = EnumSet.noneOf(DayOfWeek.class);
        List<String> rest = new ArrayList<>();
        words.forEach(word -> read(word).ifPresentOrElse(days::addAll, () -> rest.add(word)));
        boolean daily = rest.removeAll(List.of("daily", "everyday"));
        // "daily, mon-fri" means those five days.
        if (daily && days.isEmpty()) {
            days.addAll(Schedule.EVERY_DAY);
        }
        return new Found(days.isEmpty() ? Optional.empty() : Optional.of(days), rest);
    }

    public static List<String> spellings() {
        return Stream.concat(
                        Stream.of("weekdays", "everyday", "weekends"),
                        Arrays.stream(DayOfWeek.values()).map(Days::name))
                .toList();
    }

    public static Optional<Set<DayOfWeek>> read(String word) {
        if (NAMED.containsKey(word)) {
            return Optional.of(NAMED.get(word));
        }
        Set<DayOfWeek> days = EnumSet.noneOf(DayOfWeek.class);
        for (String part : word.split("[/+&]", -1)) {
            List<Optional<DayOfWeek>> ends =
                    Arrays.stream(part.split("-", -1)).map(Days::single).toList();
            if (ends.stream().anyMatch(Optional::isEmpty)) {
                return Optional.empty();
            }
            ends.forEach(day -> days.add(day.orElseThrow()));
            // Two days around a dash are a range; three or more, as in mon-wed-fri, are a list.
            if (ends.size() == 2) {
                for (DayOfWeek day = ends.get(0).orElseThrow();
                        day != ends.get(1).orElseThrow();
                        day = day.plus(1)) {
                    days.add(day);
                }
            }
        }
        return Optional.of(days);
    }

    static Optional<DayOfWeek> single(String word) {
        String stem = word.length() > 3 ? word.replaceFirst("s?\\.?$", "") : word;
        return Arrays.stream(DayOfWeek.values())
                .filter(day -> stem.length() >= 3 && name(day).startsWith(stem))
                .findFirst();
    }

    private static String name(DayOfWeek day) {
        return day.name().toLowerCase(Locale.ROOT);
    }
}
