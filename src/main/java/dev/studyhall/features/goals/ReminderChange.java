package dev.studyhall.features.goals;

import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Days;
import dev.studyhall.platform.time.Times;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The arguments of {@code /quiz remind}. Whatever was left out keeps its current value, or gets a default. */
public record ReminderChange(Optional<LocalTime> time, Optional<Set<DayOfWeek>> days) {
    private static final Set<String> FILLER = Set.of("me", "at", "on", "by", "for", "and", "&", "every");

    public static ReminderChange read(String text) {
        Days.Found found = Days.among(Words.of(Times.tidied(text)));
        List<String> rest =
                found.rest().stream().filter(word -> !FILLER.contains(word)).toList();
        return new ReminderChange(
                rest.isEmpty() ? Optional.empty() : Optional.of(Times.of(String.join(" ", rest))), found.days());
    }

    public static List<String> withoutFiller(List<String> words) {
        return words.stream()
                .filter(word -> !word.matches("me|at|on|by|daily|for"))
                .toList();
    }

    public static boolean isOff(List<String> words) {
        return String.join(" ", withoutFiller(words)).matches("off|stop|none|clear|cancel|remove");
    }
}
