package dev.studyhall.features.readiness;

import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.features.readiness.Blueprint.Domain;
import dev.studyhall.features.readiness.Readiness.DomainScore;
import dev.studyhall.features.readiness.Readiness.Estimate;
import dev.studyhall.features.readiness.Readiness.GroupScore;
import dev.studyhall.features.readiness.Readiness.Missing;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A beta-binomial forecast for each level of difficulty in each domain, summed by their shares of the exam. */
final class Estimator {
    /** Shared out by weight, so that drilling one domain or level displaces only its own older attempts. */
    private static final int WINDOW = 150;

    private static final Duration FORGOTTEN_AFTER = Duration.ofDays(30);

    /** Shared out by weight. It is the smallest sample on which the range has been measured. */
    private static final int LEAST_ANSWERS = 16;

    private static final int LEAST_IN_A_DOMAIN = 2;

    /** No domain needs more answers than a mock of this length gives it. */
    private static final int FULL_MOCK = 50;

    /** The group's mean counts as this many of the member's own answers. */
    private static final int PRIOR_ANSWERS = 10;

    /** The mean of a group that has answered nothing. It counts as {@link #PRIOR_ANSWERS} of the group's. */
    private static final double UNKNOWN_GROUP_MEAN = 0.6;

    /** The standard deviations to either side that hold 80 % of a normal distribution. */
    private static final double RANGE = 1.28;

    /** The evidence on one level in one domain, which is {@code share} of the exam. */
    private record Sample(double share, int right, int answered, double priorMean) {
        double mean() {
            return (right + prior() * priorMean) / (answered + prior());
        }

        /**
         * The beta-binomial's variance ends in "evidence + 1". That 1 is shared out like the rest, or merely splitting
         * an exam into domains would narrow its range.
         */
        double variance(int examLength) {
            double asked = examLength * share;
            double evidence = answered + prior();
            return mean() * (1 - mean()) * (evidence + asked) / (asked * (evidence + share));
        }

        private double prior() {
            return PRIOR_ANSWERS * share;
        }
    }

    /** One domain's samples, and how many more answers it needs. */
    private record DomainSamples(String domain, List<Sample> levels, int needed) {
        DomainScore score() {
            double mean =
                    levels.stream().mapToDouble(it -> it.share() * it.mean()).sum()
                            / levels.stream().mapToDouble(Sample::share).sum();
            return new DomainScore(
                    domain,
                    levels.stream().mapToInt(Sample::right).sum(),
                    levels.stream().mapToInt(Sample::answered).sum(),
                    needed,
                    percent(mean));
        }
    }

    private final List<Attempt> newestFirst;
    private final List<GroupScore> group;
    private final int examLength;

    private Estimator(List<Attempt> newestFirst, List<GroupScore> group, int examLength) {
        this.newestFirst = newestFirst;
        this.group = group;
        this.examLength = examLength;
    }

    static Readiness estimate(Blueprint blueprint, List<Attempt> oldestFirst, List<GroupScore> group) {
        var estimator = new Estimator(freshAmong(oldestFirst, blueprint.bank().sets()), group, blueprint.examLength());
        List<Domain> domains = blueprint.examined();
        if (domains.isEmpty()) {
            var wholeBank = new Domain("", 1, blueprint.bank());
            return estimator.sum(List.of(estimator.samples(wholeBank, 1, any -> true)), false);
        }
        long totalWeight = domains.stream().mapToLong(Domain::weight).sum();
        return estimator.sum(
                domains.stream()
                        .map(domain -> estimator.samples(domain, totalWeight, domain.id()::equals))
                        .toList(),
                true);
    }

    /**
     * A repeat or a twin shows memory of the options rather than knowledge, so it counts only for want of new questions.
     * The newest come first.
     */
    private static List<Attempt> freshAmong(List<Attempt> oldestFirst, int sets) {
        Map<String, Instant> lastSeen = new HashMap<>();
        List<Attempt> fresh = new ArrayList<>();
        for (Attempt attempt : oldestFirst) {
            Instant seen = lastSeen.put(attempt.setOrQuestion(), attempt.at());
            boolean usedUp = lastSeen.size() >= sets;
            if (seen == null || (usedUp && !attempt.at().isBefore(seen.plus(FORGOTTEN_AFTER)))) {
                fresh.add(attempt);
            }
        }
        Collections.reverse(fresh);
        return fresh;
    }

    private DomainSamples samples(Domain domain, long totalWeight, Predicate<@Nullable String> belongs) {
        List<Attempt> attempts =
                newestFirst.stream().filter(it -> belongs.test(it.domain())).toList();
        List<Sample> levels = new ArrayList<>();
        for (Difficulty level : Difficulty.values()) {
            double part = domain.counts().share(level, shareOf(examLength, domain, totalWeight));
            List<Attempt> latest = attempts.stream()
                    .filter(it -> it.level() == level)
                    .limit((long) Math.ceil(part * shareOf(WINDOW, domain, totalWeight)))
                    .toList();
            if (part > 0) {
                levels.add(new Sample(
                        part * shareOf(1, domain, totalWeight),
                        right(latest),
                        latest.size(),
                        priorMean(level, belongs)));
            }
        }
        return new DomainSamples(domain.id(), levels, Math.max(0, leastAnswers(domain, totalWeight) - attempts.size()));
    }

    /** The group's mean, or more if the member does better than that on harder questions. Easier ones never raise it. */
    private double priorMean(Difficulty level, Predicate<@Nullable String> belongs) {
        double groupMean = groupMean(level, belongs);
        List<Attempt> harder = newestFirst.stream()
                .filter(it -> it.level().compareTo(level) > 0)
                .limit(WINDOW)
                .toList();
        return Math.max(groupMean, (right(harder) + PRIOR_ANSWERS * groupMean) / (harder.size() + PRIOR_ANSWERS));
    }

    private static int right(List<Attempt> attempts) {
        return (int) attempts.stream().filter(Attempt::right).count();
    }

    private static int leastAnswers(Domain domain, long totalWeight) {
        int wanted = Math.max(LEAST_IN_A_DOMAIN, (int) Math.ceil(shareOf(LEAST_ANSWERS, domain, totalWeight)));
        int available = Math.min(domain.counts().sets(), (int) shareOf(FULL_MOCK, domain, totalWeight));
        return Math.max(1, Math.min(wanted, available));
    }

    /** Divides last, so that a whole share stays whole when it is rounded. */
    private static double shareOf(int questions, Domain domain, long totalWeight) {
        return (double) questions * domain.weight() / totalWeight;
    }

    private double groupMean(Difficulty level, Predicate<@Nullable String> belongs) {
        double right = PRIOR_ANSWERS * UNKNOWN_GROUP_MEAN;
        double answered = PRIOR_ANSWERS;
        for (GroupScore score : group) {
            if (score.level() == level && belongs.test(score.domain())) {
                right += score.right();
                answered += score.answered();
            }
        }
        return right / answered;
    }

    private Readiness sum(List<DomainSamples> domains, boolean named) {
        List<Sample> samples =
                domains.stream().flatMap(it -> it.levels().stream()).toList();
        List<DomainScore> scores =
                named ? domains.stream().map(DomainSamples::score).toList() : List.of();
        int right = samples.stream().mapToInt(Sample::right).sum();
        int answered = samples.stream().mapToInt(Sample::answered).sum();
        int needed = domains.stream().mapToInt(DomainSamples::needed).sum();
        if (needed > 0) {
            return new Missing(needed, right, answered, scores);
        }
        double mean = 0;
        double variance = 0;
        for (Sample sample : samples) {
            mean += sample.share() * sample.mean();
            variance += sample.share() * sample.share() * sample.variance(examLength);
        }
        double margin = RANGE * Math.sqrt(variance);
        return new Estimate(percent(mean), percent(mean - margin), percent(mean + margin), right, answered, scores);
    }

    private static int percent(double fraction) {
        return (int) Math.round(100 * Math.max(0, Math.min(fraction, 1)));
    }
}
