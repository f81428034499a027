package dev.studyhall.features.cohort.plan;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A channel's weeks up to its exam. The last one ends with a mock. Dates are in the channel's zone.
 *
 * @param week the one that is open, from 1; 0 in a proposal
 * @param edited whether an organiser has changed a week
 * @param pausedOn the first posting day that the present pause holds back
 */
public record StudyPlan(
        UUID id,
        long groupId,
        String exam,
        LocalDate examDate,
        List<PlanWeek> weeks,
        int week,
        boolean edited,
        List<Pause> pauses,
        @Nullable LocalDate pausedOn) {
    /** The plan stood still from {@code from}, and went on again on {@code until}. */
    public record Pause(LocalDate from, LocalDate until) {}

    /** The least that is kept for the last week. */
    private static final int LAST_DAYS = 4;

    public boolean hasStarted() {
        return week > 0;
    }

    public boolean isOverOn(LocalDate today) {
        return hasStarted() && !today.isBefore(examDate);
    }

    public LocalDate startsOn() {
        return weeks.get(0).starts();
    }

    public PlanWeek numbered(int number) {
        return weeks.get(number - 1);
    }

    /** 0 if the week is gone. */
    public int numberOf(int weekId) {
        return weeks.stream().map(PlanWeek::id).toList().indexOf(weekId) + 1;
    }

    public LocalDate lastDayOf(int number) {
        LocalDate next =
                number == weeks.size() ? examDate : numbered(number + 1).starts();
        return Collections.max(List.of(next.minusDays(1), numbered(number).starts()));
    }

    public int weekOn(LocalDate date) {
        return (int) Math.max(
                1, weeks.stream().filter(it -> !it.starts().isAfter(date)).count());
    }

    /** The topics of the weeks before that one, each once. */
    public List<String> topicsBefore(int number) {
        return weeks.subList(0, number - 1).stream()
                .flatMap(it -> it.topics().stream())
                .distinct()
                .toList();
    }

    public List<String> topics() {
        return topicsBefore(weeks.size() + 1);
    }

    /** Those of the weeks that have ended. */
    public List<String> topicsDueOn(LocalDate today) {
        return isOverOn(reached(today)) ? topics() : topicsBefore(weekOn(reached(today)));
    }

    /** How many days the plan has run since that date. Pauses and the time after the exam do not count. */
    public long daysRunSince(LocalDate date, LocalDate today) {
        long days = ChronoUnit.DAYS.between(date, reached(today));
        for (Pause pause : pauses) {
            days -= Math.max(0, ChronoUnit.DAYS.between(Collections.max(List.of(date, pause.from())), pause.until()));
        }
        return Math.max(0, days);
    }

    private LocalDate reached(LocalDate today) {
        return Collections.min(List.of(runningDay(today), examDate));
    }

    /** A paused plan stays on the day that it stopped. */
    private LocalDate runningDay(LocalDate today) {
        return pausedOn != null && pausedOn.isBefore(today) ? pausedOn : today;
    }

    StudyPlan inWeek(int number) {
        return new StudyPlan(id, groupId, exam, examDate, weeks, number, edited, pauses, pausedOn);
    }

    StudyPlan pausedFrom(LocalDate date) {
        return new StudyPlan(id, groupId, exam, examDate, weeks, week, edited, pauses, date);
    }

    /** The weeks to come start later by the length of the pause, and still end at the exam. */
    StudyPlan resumedOn(LocalDate date) {
        LocalDate from = requireNonNull(pausedOn);
        if (!date.isAfter(from)) {
            return new StudyPlan(id, groupId, exam, examDate, weeks, week, edited, pauses, null);
        }
        List<Pause> all = pausesAnd(from, date);
        LocalDate next = nextStart().plusDays(ChronoUnit.DAYS.between(from, date));
        List<PlanWeek> moved =
                date.isBefore(examDate) ? withRestFitted(next, examDate, date) : weeksFrom(next, weeks.size() - week);
        return new StudyPlan(id, groupId, exam, examDate, moved, week, edited, all, null);
    }

    /** A proposal starts today. In a plan that has started, only the weeks to come move. */
    StudyPlan until(LocalDate date, LocalDate today) {
        List<PlanWeek> moved = hasStarted()
                ? withRestFitted(nextStart(), date, runningDay(today))
                : weeksFrom(today, Math.max(1, WeekLayout.weeksBetween(today, date)));
        boolean hadEnded = hasStarted() && pausedOn == null && today.isAfter(examDate);
        return new StudyPlan(
                id, groupId, exam, date, moved, week, edited, hadEnded ? pausesAnd(examDate, today) : pauses, pausedOn);
    }

    /** Changes a week and puts it in another place. The dates stay with the places. */
    StudyPlan withWeek(int number, PlanWeek changed, int place) {
        List<PlanWeek> order = new ArrayList<>(weeks);
        order.remove(number - 1);
        order.add(place - 1, changed);
        List<PlanWeek> dated = IntStream.range(0, order.size())
                .mapToObj(index -> order.get(index).startingOn(weeks.get(index).starts()))
                .toList();
        return new StudyPlan(id, groupId, exam, examDate, dated, week, true, pauses, pausedOn);
    }

    /** Whether a week can change places: it has yet to open, and is not the last. */
    public boolean canMove(int number) {
        return number > week && number < weeks.size();
    }

    private List<Pause> pausesAnd(LocalDate from, LocalDate until) {
        return Stream.concat(pauses.stream(), Stream.of(new Pause(from, until))).toList();
    }

    private LocalDate nextStart() {
        return week < weeks.size()
                ? numbered(week + 1).starts()
                : numbered(week).starts().plusWeeks(1);
    }

    private List<PlanWeek> withRestFitted(LocalDate wanted, LocalDate date, LocalDate today) {
        boolean hasRest = week < weeks.size();
        LocalDate inTime = hasRest ? Collections.min(List.of(wanted, date.minusDays(LAST_DAYS))) : wanted;
        LocalDate from =
                Collections.max(List.of(inTime, today, numbered(week).starts().plusDays(1)));
        return weeksFrom(from, Math.max(hasRest ? 1 : 0, WeekLayout.weeksBetween(from, date)));
    }

    private List<PlanWeek> weeksFrom(LocalDate from, int count) {
        int freeId = weeks.stream().mapToInt(PlanWeek::id).max().orElse(0) + 1;
        return Stream.concat(
                        weeks.subList(0, week).stream(),
                        WeekLayout.fit(weeks.subList(week, weeks.size()), from, count, freeId).stream())
                .toList();
    }
}
