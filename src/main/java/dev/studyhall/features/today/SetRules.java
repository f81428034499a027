package dev.studyhall.features.today;

import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.core.learning.Due;
import dev.studyhall.features.readiness.Readiness;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Which question comes next in a daily set, once its posts are answered. */
final class SetRules {
    /** One place in this many, at the end of the set, is for what was answered rightly and may be fading. */
    private static final int FADING_ONE_IN = 5;
    /** In percent, where readiness says nothing of a domain. */
    private static final int UNKNOWN_SCORE = 60;

    private SetRules() {}

    /**
     * Empty when it is a new question's turn.
     *
     * @param done the set's answers so far, of which {@code reviewed} were reviews
     */
    static Optional<Due> review(DailyTime time, int done, int reviewed, List<Due> due, boolean hasNew) {
        boolean nearEnd = time.questions() - done <= time.questions() / FADING_ONE_IN;
        return due.stream()
                .findFirst()
                .filter(first ->
                        !hasNew || (reviewed < time.reviews() && (first.cause() != Due.Cause.TIME || nearEnd)));
    }

    /**
     * Domains that an estimate still needs come first. Then each gets places in proportion to the points that it costs: its weight times its share of misses.
     *
     * @param taken the set's new questions so far
     */
    static Optional<Candidate> newQuestion(
            Exam exam, Readiness readiness, List<Candidate> unseen, List<Attempt> taken, RandomGenerator random) {
        Map<Optional<String>, List<Candidate>> byDomain = unseen.stream()
                .collect(Collectors.groupingBy(
                        it -> Optional.ofNullable(it.domain()), LinkedHashMap::new, Collectors.toList()));
        Map<Optional<String>, Readiness.DomainScore> scores = readiness.domains().stream()
                .collect(Collectors.toMap(score -> Optional.of(score.domain()), score -> score));
        return byDomain.entrySet().stream()
                .map(domain -> {
                    Readiness.DomainScore score = scores.get(domain.getKey());
                    long places = taken.stream()
                            .filter(it -> Optional.ofNullable(it.domain()).equals(domain.getKey()))
                            .count();
                    double weight = Draw.quotient(
                            exam, domain.getKey(), (double) domain.getValue().size() / unseen.size(), places);
                    return new Choice(
                            domain.getValue(),
                            score != null && score.needed() > 0,
                            weight * (100 - (score == null ? UNKNOWN_SCORE : score.expected())));
                })
                .max(Comparator.comparing(Choice::unsampled).thenComparingDouble(Choice::gain))
                .flatMap(best -> Draw.forPractice(exam, best.questions(), random));
    }

    private record Choice(List<Candidate> questions, boolean unsampled, double gain) {}
}
