package dev.studyhall.domain.learning;

import dev.studyhall.domain.learning.Blueprint.Domain;
import dev.studyhall.domain.learning.Readiness.DomainScore;
import dev.studyhall.domain.learning.Readiness.Estimate;
import dev.studyhall.domain.learning.Readiness.GroupTally;
import dev.studyhall.domain.learning.Readiness.Missing;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A beta-binomial forecast for each domain, summed by the blueprint's weights. */
final class Estimator {
    /** Shared out by weight, so that drilling one domain displaces only that domain's older attempts. */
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

    /** The evidence on one domain, which is {@code share} of the exam. */
    private record Sample(String domain, double share, int right, int answered, int needed, double groupMean) {
        double mean() {
            return (right + prior() * groupMean) / (answered + prior());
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

        DomainScore score() {
            return new DomainScore(domain, right, answered, needed, percent(mean()));
        }

        private double prior() {
            return PRIOR_ANSWERS * share;
        }
    }

    private final List<Attempt> fresh;
    private final List<GroupTally> group;

    private Estimator(List<Attempt> fresh, List<GroupTally> group) {
        this.fresh = fresh;
        this.group = group;
    }

    static Readiness estimate(Blueprint blueprint, List<Attempt> oldestFirst, List<GroupTally> group) {
        var estimator = new Estimator(freshAmong(oldestFirst, blueprint.bankSize()), group);
        List<Domain> domains = blueprint.examined();
        if (domains.isEmpty()) {
            var wholeBank = new Domain("", 1, blueprint.bankSize());
            return sum(List.of(estimator.sample(wholeBank, 1, any -> true)), List.of(), blueprint.examLength());
        }
        long totalWeight = domains.stream().mapToLong(Domain::weight).sum();
        List<Sample> samples = domains.stream()
                .map(domain -> estimator.sample(domain, totalWeight, domain.id()::equals))
                .toList();
        return sum(samples, samples.stream().map(Sample::score).toList(), blueprint.examLength());
    }

    /** A repeat shows memory of the question rather than knowledge, so it counts only for want of new ones. */
    private static List<Attempt> freshAmong(List<Attempt> oldestFirst, int bankSize) {
        Map<Long, Instant> lastSeen = new HashMap<>();
        List<Attempt> fresh = new ArrayList<>();
        for (Attempt attempt : oldestFirst) {
            Instant seen = lastSeen.put(attempt.questionId(), attempt.at());
            boolean usedUp = lastSeen.size() >= bankSize;
            if (seen == null || (usedUp && !attempt.at().isBefore(seen.plus(FORGOTTEN_AFTER)))) {
                fresh.add(attempt);
            }
        }
        return fresh;
    }

    private Sample sample(Domain domain, long totalWeight, Predicate<@Nullable String> belongs) {
        int least = leastAnswers(domain, totalWeight);
        double window = Math.ceil(shareOf(WINDOW, domain, totalWeight));
        int right = 0;
        int answered = 0;
        for (int i = fresh.size() - 1; i >= 0 && answered < window; i--) {
            Attempt attempt = fresh.get(i);
            if (belongs.test(attempt.domain())) {
                answered++;
                right += attempt.right() ? 1 : 0;
            }
        }
        double share = shareOf(1, domain, totalWeight);
        return new Sample(domain.id(), share, right, answered, Math.max(0, least - answered), groupMean(belongs));
    }

    private static int leastAnswers(Domain domain, long totalWeight) {
        int wanted = Math.max(LEAST_IN_A_DOMAIN, (int) Math.ceil(shareOf(LEAST_ANSWERS, domain, totalWeight)));
        int available = Math.min(domain.questions(), (int) shareOf(FULL_MOCK, domain, totalWeight));
        return Math.max(1, Math.min(wanted, available));
    }

    /** Divides last, so that a whole share stays whole when it is rounded. */
    private static double shareOf(int questions, Domain domain, long totalWeight) {
        return (double) questions * domain.weight() / totalWeight;
    }

    private double groupMean(Predicate<@Nullable String> belongs) {
        double right = PRIOR_ANSWERS * UNKNOWN_GROUP_MEAN;
        double answered = PRIOR_ANSWERS;
        for (GroupTally tally : group) {
            if (belongs.test(tally.domain())) {
                right += tally.right();
                answered += tally.answered();
            }
        }
        return right / answered;
    }

    private static Readiness sum(List<Sample> samples, List<DomainScore> scores, int examLength) {
        int right = samples.stream().mapToInt(Sample::right).sum();
        int answered = samples.stream().mapToInt(Sample::answered).sum();
        int needed = samples.stream().mapToInt(Sample::needed).sum();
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
