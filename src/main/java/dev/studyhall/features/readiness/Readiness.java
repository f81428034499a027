package dev.studyhall.features.readiness;

import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.question.Difficulty;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A member's expected score on a bank, or what is missing for one. Scores are in percent. */
public sealed interface Readiness {
    /** The other members' first attempts at one level in a domain, or among the questions that have none. */
    record GroupScore(@Nullable String domain, Difficulty level, int right, int answered) {}

    /**
     * How a member stands in one domain.
     *
     * @param answered the attempts that count, which are not all of them
     * @param needed how many more would make the domain sampled
     * @param expected shrunk toward the group, so not to be shown while any are needed
     */
    record DomainScore(String domain, int right, int answered, int needed, int expected) {}

    /** Four scores in five should fall from {@code low} to {@code high}. */
    record Estimate(int expected, int low, int high, int right, int answered, List<DomainScore> domains)
            implements Readiness {
        @Override
        public int needed() {
            return 0;
        }
    }

    /** At least {@code needed} more answers, spread as the domains say. */
    record Missing(int needed, int right, int answered, List<DomainScore> domains) implements Readiness {}

    /** The attempts are all of the member's at the questions now in the bank. */
    static Readiness of(Blueprint blueprint, List<Attempt> oldestFirst, List<GroupScore> group) {
        return Estimator.estimate(blueprint, oldestFirst, group);
    }

    /** How many more answers an estimate takes. */
    int needed();

    int right();

    /** The attempts that count, over all domains. */
    int answered();

    /** In the blueprint's order, without those that have no weight or no questions. */
    List<DomainScore> domains();

    /** Of two that look alike, the one that is known less well. */
    default Optional<DomainScore> weakest() {
        return domains().stream()
                .min(Comparator.comparingInt(DomainScore::expected).thenComparingInt(DomainScore::answered));
    }
}
