package dev.studyhall.features.today;

import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.draw.QuestionCounts;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.AnswerLog;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.core.learning.Due;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.features.readiness.Blueprint;
import dev.studyhall.features.readiness.Readiness;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Simulated learners, who study for the same minutes in three ways. The learner is an assumption, not a measurement:
 * they know some concepts for good, may learn another from a breakdown, and forget it unless they meet it again.
 */
public final class TodayEvaluation {
    private enum Way {
        PRACTICE,
        REVIEW_FIRST,
        TODAY
    }

    private static final int LEARNERS = 100;
    private static final int DAYS = 21;
    private static final List<Integer> WEIGHTS = List.of(13, 16, 21, 20, 18, 12);
    private static final int CONCEPTS_A_DOMAIN = 33;
    private static final int CONCEPTS = WEIGHTS.size() * CONCEPTS_A_DOMAIN;
    private static final int QUESTIONS = 4 * CONCEPTS;
    private static final double GUESS = 0.25;
    private static final double LEARNS = 0.6;
    private static final double HALF_LIFE_GROWTH = 2.5;
    private static final LocalDate START = LocalDate.parse("2027-01-04");
    private static final Exam EXAM = new Exam(
            "x",
            "X",
            null,
            null,
            null,
            null,
            IntStream.range(0, WEIGHTS.size())
                    .mapToObj(domain -> new Exam.Domain("" + domain, "", WEIGHTS.get(domain), List.of()))
                    .toList());
    private static final Blueprint BLUEPRINT = new Blueprint(
            EXAM.domains().stream()
                    .map(it -> new Blueprint.Domain(it.id(), it.weight(), counts(QUESTIONS / WEIGHTS.size())))
                    .toList(),
            50,
            counts(QUESTIONS));

    private final Random random;
    private final double firstHalfLife;
    /** In days, by concept: 0 for one that is unknown, and infinite for one that was known from the start. */
    private final double[] halfLife = new double[CONCEPTS];

    private final int[] lastMet = new int[CONCEPTS];
    private final List<Candidate> bank = new ArrayList<>();
    private final AnswerLog log = new AnswerLog(new ArrayList<>(), ZoneOffset.UTC);

    private TodayEvaluation(int seed, double firstHalfLife) {
        this.random = new Random(new SplittableRandom(seed).nextLong());
        this.firstHalfLife = firstHalfLife;
        double[] known = random.doubles(WEIGHTS.size(), 0.2, 0.8).toArray();
        Arrays.setAll(
                halfLife,
                concept -> random.nextDouble() < known[concept / CONCEPTS_A_DOMAIN] ? Double.POSITIVE_INFINITY : 0);
        IntStream.range(0, QUESTIONS).forEach(id -> bank.add(candidate(id, null)));
    }

    public static void main(String[] arguments) {
        System.out.println("Simulated learners: points gained in " + DAYS + " days, with the standard error");
        for (double halfLife : List.of(2.0, 7.0, 30.0)) {
            for (Way way : Way.values()) {
                double[] gains = IntStream.range(0, LEARNERS)
                        .mapToDouble(seed -> new TodayEvaluation(seed, halfLife).gain(way))
                        .toArray();
                double mean = Arrays.stream(gains).average().orElseThrow();
                double squares = Arrays.stream(gains)
                        .map(gain -> (gain - mean) * (gain - mean))
                        .sum();
                System.out.printf(
                        Locale.ENGLISH,
                        "first half-life %2.0f days, %-12s %.1f ± %.1f%n",
                        halfLife,
                        way,
                        mean,
                        Math.sqrt(squares / (LEARNERS - 1) / LEARNERS));
            }
        }
    }

    private double gain(Way way) {
        double before = score(0);
        for (int day = 0; day < DAYS; day++) {
            study(way, day);
        }
        return score(DAYS) - before;
    }

    private void study(Way way, int day) {
        LocalDate date = START.plusDays(day);
        List<Due> due = log.revisits(List.of(new Goal(EXAM.id(), START.plusDays(DAYS))), date).stream()
                .filter(it -> !it.due().isAfter(date))
                .map(AnswerLog.Revisit::now)
                .collect(Collectors.toCollection(ArrayList::new));
        List<Attempt> fresh = new ArrayList<>();
        for (int done = 0; done < DailyTime.USUAL.questions(); done++) {
            Optional<Due> review = switch (way) {
                case PRACTICE -> Optional.empty();
                case REVIEW_FIRST -> due.stream().findFirst();
                case TODAY -> SetRules.review(DailyTime.USUAL, done, done - fresh.size(), due, true);
            };
            if (review.isPresent()) {
                due.remove(review.get());
                answer((int) review.get().questionId(), day);
            } else {
                fresh.add(answer((int) newQuestion(way, fresh).questionId(), day));
            }
        }
    }

    private Candidate newQuestion(Way way, List<Attempt> fresh) {
        if (way != Way.TODAY) {
            return Draw.forPractice(EXAM, bank, random).orElseThrow();
        }
        List<Candidate> unseen =
                bank.stream().filter(it -> it.lastUsed() == null).toList();
        return SetRules.newQuestion(
                        EXAM, Readiness.of(BLUEPRINT, log.attempts(EXAM.id()), List.of()), unseen, fresh, random)
                .orElseThrow();
    }

    private Attempt answer(int question, int day) {
        int concept = question % CONCEPTS;
        boolean recalled = random.nextDouble() < recall(concept, day);
        if (recalled || random.nextDouble() < LEARNS) {
            boolean again = halfLife[concept] > 0 && lastMet[concept] < day;
            halfLife[concept] = Math.max(firstHalfLife, halfLife[concept] * (again ? HALF_LIFE_GROWTH : 1));
            lastMet[concept] = day;
        }
        Instant now = START.plusDays(day).atStartOfDay(ZoneOffset.UTC).toInstant();
        bank.set(question, candidate(question, now));
        Attempt attempt = new Attempt(
                question,
                null,
                bank.get(question).domain(),
                Difficulty.MEDIUM,
                recalled || random.nextDouble() < GUESS,
                now);
        log.entries().add(new AnswerLog.Entry(EXAM.id(), question, attempt, false));
        return attempt;
    }

    private double recall(int concept, int day) {
        return halfLife[concept] == 0 ? 0 : Math.pow(0.5, (day - lastMet[concept]) / halfLife[concept]);
    }

    /** In percent, on an exam that follows the weights. */
    private double score(int day) {
        return IntStream.range(0, CONCEPTS)
                .mapToDouble(concept -> (GUESS + (1 - GUESS) * recall(concept, day))
                        * WEIGHTS.get(concept / CONCEPTS_A_DOMAIN)
                        / CONCEPTS_A_DOMAIN)
                .sum();
    }

    private static Candidate candidate(int id, Instant answered) {
        return new Candidate(
                id, id, "" + (id % CONCEPTS) / CONCEPTS_A_DOMAIN, null, null, null, false, null, answered, null, 0);
    }

    private static QuestionCounts counts(int questions) {
        return new QuestionCounts(questions, questions, 0, 0);
    }
}
