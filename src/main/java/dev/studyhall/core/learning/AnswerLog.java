package dev.studyhall.core.learning;

import dev.studyhall.core.draw.Candidate;
import dev.studyhall.platform.chart.Score;
import dev.studyhall.platform.time.Schedule;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A member's answers to the questions that are now in the banks, oldest first. Review and readiness are worked out from them afresh, so a regrade changes those too.
 */
public record AnswerLog(List<Entry> entries, ZoneId zone) {
    private static final int WEEKS_SHOWN = 8;

    /** Fewer first attempts than this say nothing about a week. */
    private static final int LEAST_IN_A_WEEK = 3;

    /** {@code revisionId} is the question's present version, not necessarily the one that was answered. */
    public record Entry(String exam, long revisionId, Attempt attempt, boolean guessed) {
        public boolean recalled() {
            return attempt.right() && !guessed;
        }
    }

    /**
     * A question that will come back.
     *
     * @param missed whether its latest answer was wrong, or a guess
     */
    public record Revisit(long questionId, long revisionId, String exam, Memory memory, boolean missed, LocalDate due) {
        public Due now() {
            return new Due(questionId, revisionId, exam, missed ? Due.Cause.MISSED : Due.Cause.TIME);
        }
    }

    /** The exams that it has answers for, the most recently answered first. */
    public List<String> exams() {
        Set<String> exams = new LinkedHashSet<>();
        for (int index = entries.size() - 1; index >= 0; index--) {
            exams.add(entries.get(index).exam());
        }
        return List.copyOf(exams);
    }

    public List<Attempt> attempts(String exam) {
        return entries.stream()
                .filter(entry -> entry.exam().equals(exam))
                .map(Entry::attempt)
                .toList();
    }

    /** How many of an exam's questions were first answered on this date or later. */
    public int newSince(String exam, LocalDate date) {
        Instant start = date.atStartOfDay(zone).toInstant();
        Map<Long, Instant> firstAnswered = new HashMap<>();
        attempts(exam).forEach(attempt -> firstAnswered.putIfAbsent(attempt.questionId(), attempt.at()));
        return (int) firstAnswered.values().stream()
                .filter(at -> !at.isBefore(start))
                .count();
    }

    /** Those whose answer would be a first attempt. */
    public List<Candidate> unseen(String exam, List<Candidate> candidates) {
        Set<String> seen = attempts(exam).stream().map(it -> it.setOrQuestion()).collect(Collectors.toSet());
        return candidates.stream()
                .filter(it -> !seen.contains(Attempt.setOrQuestion(it.set(), it.questionId())))
                .toList();
    }

    /** In the order in which to take them: misses first, and then whatever is most likely forgotten. */
    public List<Revisit> revisits(List<Goal> goals, LocalDate today) {
        Map<Long, Revisit> latest = new HashMap<>();
        for (Entry entry : entries) {
            long id = entry.attempt().questionId();
            boolean recalled = entry.recalled();
            LocalDate date = LocalDate.ofInstant(entry.attempt().at(), zone);
            Revisit before = latest.get(id);
            Memory memory = before == null
                    ? Memory.first(recalled, date)
                    : before.memory().after(recalled, date);
            LocalDate due = memory.due();
            for (Goal goal : goals) {
                due = goal.exam().equals(entry.exam()) && !goal.date().isBefore(today) ? goal.pull(memory, id) : due;
            }
            latest.put(id, new Revisit(id, entry.revisionId(), entry.exam(), memory, !recalled, due));
        }
        Map<Long, Double> recall = new HashMap<>();
        latest.forEach((id, revisit) -> recall.put(id, revisit.memory().recallOn(today)));
        return latest.values().stream()
                .sorted(Comparator.comparing((Revisit it) -> !it.missed())
                        .thenComparingDouble(it -> recall.getOrDefault(it.questionId(), 0.0))
                        .thenComparingLong(Revisit::questionId))
                .toList();
    }

    /** Questions that were missed and then put right, and whose twin has not been answered since. The latest come first. */
    public List<Long> awaitingTwin() {
        Set<Long> missed = new HashSet<>();
        Map<String, Long> bySet = new LinkedHashMap<>();
        for (Entry entry : entries) {
            String set = entry.attempt().set();
            long id = entry.attempt().questionId();
            if (set == null) {
                continue;
            }
            if (!entry.recalled()) {
                missed.add(id);
                bySet.remove(set);
                continue;
            }
            boolean putRight = missed.remove(id);
            if (bySet.getOrDefault(set, id) != id) {
                bySet.remove(set);
            } else if (putRight) {
                bySet.put(set, id);
            }
        }
        List<Long> waiting = new ArrayList<>(bySet.values());
        Collections.reverse(waiting);
        return waiting;
    }

    /** First attempts in each of the latest weeks that had enough of them. */
    public List<Score> byWeek(String exam) {
        Set<String> seen = new HashSet<>();
        Map<LocalDate, Score> weeks = new TreeMap<>();
        for (Attempt attempt : attempts(exam)) {
            if (seen.add(attempt.setOrQuestion())) {
                LocalDate monday = Schedule.weekOf(LocalDate.ofInstant(attempt.at(), zone));
                weeks.merge(monday, Score.ofWeek(monday, attempt.right() ? 1 : 0, 1), Score::plus);
            }
        }
        List<Score> enough = weeks.values().stream()
                .filter(week -> week.answered() >= LEAST_IN_A_WEEK)
                .toList();
        return enough.subList(Math.max(0, enough.size() - WEEKS_SHOWN), enough.size());
    }
}
