package dev.studyhall.features.disputes;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.studyhall.core.answer.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Notices when members, and the stronger ones above all, agree on an answer other than the key. */
public final class WrongKey {
    /** With fewer first answers, nothing is suspected. */
    public static final int FROM = 10;

    /** From this many, a rival need only outvote the key. */
    private static final int LARGE_GROUP = 30;

    private static final int LANDSLIDE_RATIO = 3;

    /** Correlations that differ by less differ by rounding alone. */
    private static final double ROUNDING = 1e-9;

    /** One member's first answer, with their first answers to other questions, of which there may be none. */
    public record Response(Set<String> picked, int rightElsewhere, int answeredElsewhere) {
        private double score() {
            return (double) rightElsewhere / answeredElsewhere;
        }
    }

    public record Suspicion(Set<String> rival, int rivalVotes, int keyVotes, int answers) {}

    private record Support(Set<String> answer, int votes, double correlation) {}

    /** The spelling settles a dead heat, so that the order of the responses never matters. */
    private static final Comparator<Support> WEAKEST_FIRST = Comparator.comparingInt(Support::votes)
            .thenComparingDouble(Support::correlation)
            .thenComparing(support -> new TreeSet<>(support.answer()).toString(), Comparator.reverseOrder());

    private WrongKey() {}

    /** A response that picks nothing is no answer. */
    public static Optional<Suspicion> suspect(Set<String> key, List<Response> firstAnswers) {
        List<Response> answers =
                firstAnswers.stream().filter(it -> !it.picked().isEmpty()).toList();
        int total = answers.size();
        if (total < FROM) {
            return Optional.empty();
        }
        List<Response> scored =
                answers.stream().filter(it -> it.answeredElsewhere() > 0).toList();
        Map<Set<String>, Long> votes = answers.stream().collect(groupingBy(Response::picked, counting()));
        var keyed = new Support(
                key,
                (int) answers.stream()
                        .filter(it -> Verdict.isRight(it.picked(), key))
                        .count(),
                correlation(key, scored));
        return votes.entrySet().stream()
                .filter(it -> it.getValue() > keyed.votes())
                .map(it -> new Support(it.getKey(), it.getValue().intValue(), correlation(it.getKey(), scored)))
                .filter(rival -> winsByLandslide(rival, keyed, total) || winsAmongTheStrong(rival, keyed, total))
                .max(WEAKEST_FIRST)
                .map(rival -> new Suspicion(rival.answer(), rival.votes(), keyed.votes(), total));
    }

    private static boolean winsByLandslide(Support rival, Support key, int total) {
        // A key that nobody picked has no correlation to beat; otherwise a unanimous group would go unheard.
        return 2 * rival.votes() >= total
                && rival.votes() >= LANDSLIDE_RATIO * key.votes()
                && (key.votes() == 0 || rival.correlation() > key.correlation() + ROUNDING);
    }

    private static boolean winsAmongTheStrong(Support rival, Support key, int total) {
        return total >= LARGE_GROUP && rival.correlation() > Math.max(0, key.correlation()) + ROUNDING;
    }

    /** Pearson's r between giving this answer and the score elsewhere, or 0 where either does not vary. */
    private static double correlation(Set<String> answer, List<Response> scored) {
        double mean = scored.stream().mapToDouble(Response::score).average().orElse(0);
        int pickers = 0;
        double products = 0;
        double squares = 0;
        for (Response response : scored) {
            double deviation = response.score() - mean;
            squares += deviation * deviation;
            if (response.picked().equals(answer)) {
                pickers++;
                products += deviation;
            }
        }
        if (pickers == 0 || pickers == scored.size() || squares < ROUNDING) {
            return 0;
        }
        return products / Math.sqrt(squares * pickers * (scored.size() - pickers) / scored.size());
    }
}
