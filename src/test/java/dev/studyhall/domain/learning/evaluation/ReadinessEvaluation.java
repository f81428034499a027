package dev.studyhall.domain.learning.evaluation;

import dev.studyhall.core.draw.QuestionCounts;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.features.readiness.Blueprint;
import dev.studyhall.features.readiness.Blueprint.Domain;
import dev.studyhall.features.readiness.Readiness;
import dev.studyhall.features.readiness.Readiness.Estimate;
import dev.studyhall.features.readiness.Readiness.GroupScore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Predicts real learners' scores on half of an exam from a few other items, and fails if the range or error is off. */
public final class ReadinessEvaluation {
    private static final int TRIALS = 10_000;
    private static final int GROUP = 10;
    private static final double LEAST_COVERAGE = 75;
    private static final double MOST_COVERAGE = 85;

    /**
     * One way to sit the exam.
     *
     * @param dealing the domains that shuffled items are dealt to in turn, each as often as it weighs
     * @param levelled whether items have a difficulty, by how many of all the learners got them right
     */
    private record Setting(String name, List<String> dealing, int groupSize, boolean levelled) {
        /** Few enough are easy for a random half of the items to have the mix of a mock. */
        List<Difficulty> levels(Sitting sitting) {
            List<Integer> items = Sitting.upTo(sitting.items());
            List<Integer> easiestFirst = items.stream()
                    .sorted(Comparator.comparingLong(item -> -sitting.rightAt(item)))
                    .toList();
            return items.stream()
                    .map(item -> levelAt(100 * (easiestFirst.indexOf(item) + 1) / items.size()))
                    .toList();
        }

        private Difficulty levelAt(int percentile) {
            if (levelled && percentile <= QuestionCounts.MOST_EASY_PERCENT) {
                return Difficulty.EASY;
            }
            return levelled && percentile > 70 ? Difficulty.HARD : Difficulty.MEDIUM;
        }

        String domainAt(int position) {
            return dealing.get(position % dealing.size());
        }

        /** Items are dealt at random, so each domain has the whole bank's levels. */
        Blueprint blueprint(int examLength, List<Difficulty> levels) {
            var counts = new QuestionCounts(
                    levels.size(),
                    levels.size(),
                    Collections.frequency(levels, Difficulty.EASY),
                    Collections.frequency(levels, Difficulty.HARD));
            List<Domain> domains = dealing.stream()
                    .distinct()
                    .map(id -> new Domain(id, Collections.frequency(dealing, id), counts))
                    .toList();
            return new Blueprint(domains.size() == 1 ? List.of() : domains, examLength, counts);
        }
    }

    private static final List<String> ONE_DOMAIN = List.of("a");
    private static final List<String> FOUR_DOMAINS = List.of("a", "b", "c", "a", "d", "b", "c", "a");

    private ReadinessEvaluation() {}

    public static void main(String[] args) throws IOException {
        Path folder = Sitting.folder(args);
        boolean met = evaluate(Sitting.read(folder, "credential"), 20);
        met &= evaluate(Sitting.read(folder, "sat12"), 16);
        System.exit(met ? 0 : 1);
    }

    /** The target is set for the first setting. The others are held against it too, but only reported. */
    private static boolean evaluate(Sitting sitting, int answered) {
        boolean met = measure(sitting, answered, new Setting("no domains", ONE_DOMAIN, GROUP, false));
        measure(sitting, answered, new Setting("four domains", FOUR_DOMAINS, GROUP, false));
        measure(sitting, answered, new Setting("no domains, alone", ONE_DOMAIN, 1, false));
        measure(sitting, answered, new Setting("four domains, alone", FOUR_DOMAINS, 1, false));
        measure(sitting, answered, new Setting("four domains, levels", FOUR_DOMAINS, GROUP, true));
        return met;
    }

    private static boolean measure(Sitting sitting, int answered, Setting setting) {
        var random = new Random(1);
        int examLength = sitting.items() / 2;
        List<Difficulty> levels = setting.levels(sitting);
        Blueprint blueprint = setting.blueprint(examLength, levels);
        double error = 0;
        double rawError = 0;
        int covered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            List<Integer> items = sitting.shuffledItems(random);
            List<Integer> seen = items.subList(0, answered);
            List<Integer> exam = items.subList(items.size() - examLength, items.size());
            List<Integer> group = sitting.drawLearners(setting.groupSize(), random);
            Estimate estimate = estimateForFirst(group, sitting, seen, setting, levels, blueprint);
            double score = 100.0 * sitting.rightAmong(group.get(0), exam) / examLength;
            error += Math.abs(estimate.expected() - score);
            rawError += Math.abs(100.0 * sitting.rightAmong(group.get(0), seen) / answered - score);
            covered += estimate.low() <= score && score <= estimate.high() ? 1 : 0;
        }
        double coverage = 100.0 * covered / TRIALS;
        boolean met = LEAST_COVERAGE <= coverage && coverage <= MOST_COVERAGE && error < rawError;
        System.out.printf(
                "%-10s  %-20s  error %4.1f  raw percent's %4.1f  range covers %.1f %%  %s%n",
                sitting.name(), setting.name(), error / TRIALS, rawError / TRIALS, coverage, met ? "ok" : "MISSED");
        return met;
    }

    /** The rest of the group has answered the same items, as in a channel. */
    private static Estimate estimateForFirst(
            List<Integer> group,
            Sitting sitting,
            List<Integer> seen,
            Setting setting,
            List<Difficulty> levels,
            Blueprint blueprint) {
        List<Integer> others = group.subList(1, group.size());
        List<Attempt> attempts = new ArrayList<>();
        List<GroupScore> tallies = new ArrayList<>();
        for (int position = 0; position < seen.size(); position++) {
            int item = seen.get(position);
            String domain = setting.domainAt(position);
            attempts.add(new Attempt(
                    item, null, domain, levels.get(item), sitting.isRight(group.get(0), item), Instant.EPOCH));
            long right = others.stream().filter(it -> sitting.isRight(it, item)).count();
            tallies.add(new GroupScore(domain, levels.get(item), (int) right, others.size()));
        }
        return (Estimate) Readiness.of(blueprint, attempts, tallies);
    }
}
