package dev.studyhall.features.cohort.plan;

import java.time.LocalDate;
import java.util.List;

/**
 * One week of a study plan. It lasts until the next one starts.
 *
 * @param id stays the same when the week moves
 * @param topics none in a week of revision
 */
public record PlanWeek(int id, LocalDate starts, List<String> topics, String note) {
    public static final int MAX_NOTE = 500;

    PlanWeek startingOn(LocalDate date) {
        return new PlanWeek(id, date, topics, note);
    }

    PlanWeek with(List<String> newTopics, String newNote) {
        return new PlanWeek(id, starts, List.copyOf(newTopics), newNote);
    }
}
