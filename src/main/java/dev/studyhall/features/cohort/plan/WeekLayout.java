package dev.studyhall.features.cohort.plan;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Phrase;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shares topics out over weeks, and fits weeks into the time that is left. */
public final class WeekLayout {
    public static final int MIN_WEEKS = 2;
    public static final int MAX_WEEKS = 52;

    /** Besides its last week, a plan has one of revision for every this many, up to {@link #MAX_REVISION}. */
    private static final int WEEKS_PER_REVISION = 8;

    private static final int MAX_REVISION = 3;

    private WeekLayout() {}

    /** To the nearest week, so the last one has four to ten days. */
    static int weeksBetween(LocalDate from, LocalDate examDate) {
        return Math.round(ChronoUnit.DAYS.between(from, examDate) / 7f);
    }

    static void requireLength(LocalDate from, LocalDate examDate) {
        if (examDate.isBefore(from.plusWeeks(MIN_WEEKS)) || examDate.isAfter(from.plusWeeks(MAX_WEEKS))) {
            throw new MemberException(
                    "A plan takes {} to {} weeks, so its exam date must be from {} to {}. Nothing was changed.",
                    MIN_WEEKS,
                    MAX_WEEKS,
                    Phrase.day(from.plusWeeks(MIN_WEEKS)),
                    Phrase.day(from.plusWeeks(MAX_WEEKS)));
        }
    }

    /** Each topic gets time by its weight, in the blueprint's order. */
    static List<PlanWeek> propose(List<PlanTopic> topics, LocalDate from, LocalDate examDate) {
        int count = weeksBetween(from, examDate);
        int teaching = count - 1 - Math.min(count / WEEKS_PER_REVISION, MAX_REVISION);
        double total = topics.stream().mapToDouble(PlanTopic::weight).sum();
        List<List<String>> byWeek =
                Stream.<List<String>>generate(ArrayList::new).limit(count).toList();
        double start = 0;
        for (PlanTopic topic : topics) {
            double end = start + teaching * topic.weight() / total;
            for (int week = 0; week < teaching; week++) {
                boolean holdsItsMiddle = week == (int) ((start + end) / 2);
                boolean holdsTheWeeksMiddle = start <= week + 0.5 && week + 0.5 < end;
                if (holdsItsMiddle || holdsTheWeeksMiddle) {
                    byWeek.get(week).add(topic.id());
                }
            }
            start = end;
        }
        return dated(
                IntStream.range(0, count)
                        .mapToObj(week -> new PlanWeek(week + 1, from, List.copyOf(byWeek.get(week)), ""))
                        .toList(),
                from);
    }

    /** The same topics and notes in the same order, in {@code count} weeks. New weeks are numbered from {@code freeId}. */
    static List<PlanWeek> fit(List<PlanWeek> weeks, LocalDate from, int count, int freeId) {
        List<PlanWeek> fitted = new ArrayList<>(weeks);
        while (fitted.size() > count) {
            joinTwo(fitted);
        }
        for (int id = freeId; fitted.size() < count; id++) {
            addOne(fitted, new PlanWeek(id, from, List.of(), ""));
        }
        return dated(fitted, from);
    }

    /** Joins the neighbours that have the fewest topics between them. The last week is joined only if there is no other way. */
    private static void joinTwo(List<PlanWeek> weeks) {
        int at = IntStream.range(0, Math.max(1, weeks.size() - 2))
                .boxed()
                .min(Comparator.comparing((Integer index) ->
                                !weeks.get(index + 1).topics().isEmpty())
                        .thenComparingInt(index -> topicsOfPair(weeks, index).size()))
                .orElseThrow();
        String notes = (weeks.get(at).note() + "\n" + weeks.get(at + 1).note()).strip();
        weeks.set(at, weeks.get(at).with(topicsOfPair(weeks, at), notes));
        weeks.remove(at + 1);
    }

    private static List<String> topicsOfPair(List<PlanWeek> weeks, int first) {
        return weeks.subList(first, first + 2).stream()
                .flatMap(week -> week.topics().stream())
                .distinct()
                .toList();
    }

    /** Frees the last week for revision, or else halves the fullest week, or else adds revision. */
    private static void addOne(List<PlanWeek> weeks, PlanWeek empty) {
        if (weeks.isEmpty() || !weeks.get(weeks.size() - 1).topics().isEmpty()) {
            weeks.add(empty);
            return;
        }
        PlanWeek fullest = Collections.max(
                weeks, Comparator.comparingInt(week -> week.topics().size()));
        List<String> topics = fullest.topics();
        if (topics.size() < 2) {
            weeks.add(weeks.size() - 1, empty);
            return;
        }
        int at = weeks.indexOf(fullest);
        int half = topics.size() / 2;
        weeks.set(at, fullest.with(topics.subList(0, half), fullest.note()));
        weeks.add(at + 1, empty.with(topics.subList(half, topics.size()), ""));
    }

    private static List<PlanWeek> dated(List<PlanWeek> weeks, LocalDate from) {
        return IntStream.range(0, weeks.size())
                .mapToObj(index -> weeks.get(index).startingOn(from.plusWeeks(index)))
                .toList();
    }
}
