package dev.studyhall.core.group;

import dev.studyhall.platform.time.Schedule;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** What an organiser sets up for a channel. */
public record Plan(
        String exam,
        Schedule schedule,
        int perDay,
        @Nullable LocalDate examDate) {
    public static final int MAX_PER_DAY = 5;
}
