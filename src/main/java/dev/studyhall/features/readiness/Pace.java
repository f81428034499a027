package dev.studyhall.features.readiness;

import dev.studyhall.core.learning.AnswerLog;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.learning.Memory;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;

/**
 * What it takes each day to have met the whole bank by the exam, or else as much as fits the member's time.
 *
 * @param reviewsADay for the questions answered so far, supposing that each review goes well
 */
public record Pace(Goal goal, long daysLeft, int unseen, int newADay, int reviewsADay) {
    public static Pace of(Goal goal, LocalDate today, int bankSize, List<AnswerLog.Revisit> revisits, DailyTime time) {
        int seen = 0;
        int reviews = 0;
        for (AnswerLog.Revisit revisit : revisits) {
            if (revisit.exam().equals(goal.exam())) {
                seen++;
                Memory memory = revisit.memory();
                for (LocalDate due = Collections.max(List.of(revisit.due(), today));
                        due.isBefore(goal.date());
                        due = goal.pull(memory, revisit.questionId())) {
                    memory = memory.after(true, due);
                    reviews++;
                }
            }
        }
        long days = Math.max(1, goal.daysFrom(today));
        int unseen = Math.max(0, bankSize - seen);
        int newWanted = (int) Math.ceil((double) unseen / days);
        int roomForReviews = Math.max(time.reviews(), time.questions() - newWanted);
        int reviewsADay = Math.min(roomForReviews, (int) Math.ceil((double) reviews / days));
        return new Pace(
                goal, goal.daysFrom(today), unseen, Math.min(newWanted, time.questions() - reviewsADay), reviewsADay);
    }

    public boolean coversBank() {
        return newADay * daysLeft >= unseen;
    }
}
