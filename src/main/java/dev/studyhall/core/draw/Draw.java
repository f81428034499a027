package dev.studyhall.core.draw;

import dev.studyhall.core.exam.Exam;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Chooses the next question. */
public final class Draw {
    public record Drawn(Candidate candidate, int round) {}

    /** The least time between twins in one channel. */
    private static final Duration TWIN_GAP = Duration.ofDays(30);

    private Draw() {}

    /** The round that a channel is in: it moves on once every question has been posted in it. */
    public static int round(List<Candidate> bank) {
        int latest = bank.stream().mapToInt(Candidate::lastRound).max().orElse(0);
        return bank.stream().allMatch(it -> it.lastRound() == latest) ? latest + 1 : latest;
    }

    /**
     * Up to {@code count} different questions, none of them among those that the channel has open.
     *
     * @param answeredBy by question, how many of the channel's members have answered it anywhere
     */
    public static List<Drawn> forChannel(
            Exam exam,
            List<Candidate> bank,
            Map<Long, Integer> answeredBy,
            Set<Long> openHere,
            TopicOrder topics,
            int count,
            Instant now,
            RandomGenerator random) {
        List<Candidate> standing = new ArrayList<>(bank);
        Set<Long> taken = new HashSet<>(openHere);
        List<Drawn> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            Drawn next = nextForChannel(exam, standing, answeredBy, topics, now, random)
                    .orElse(null);
            if (next == null || !taken.add(next.candidate().questionId())) {
                break;
            }
            drawn.add(next);
            standing.replaceAll(it -> it.after(next));
        }
        return drawn;
    }

    /**
     * A question not yet posted in this round. Among those: one that is not open anywhere (its closing reply would
     * give the key away), nor from the end of the last round, on the topics that come first, not shown in a thread, and met by the fewest members.
     * When all that are left must wait because of a twin, here or open elsewhere, a question is repeated, if possible one that prolongs no wait.
     */
    private static Optional<Drawn> nextForChannel(
            Exam exam,
            List<Candidate> bank,
            Map<Long, Integer> answeredBy,
            TopicOrder topics,
            Instant now,
            RandomGenerator random) {
        int round = round(bank);
        List<Candidate> used =
                bank.stream().filter(it -> it.lastRound() == round).toList();
        Set<String> unfinishedSets = bank.stream()
                .filter(it -> it.lastRound() < round)
                .map(Candidate::set)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        Set<Candidate> recent = bank.stream()
                .filter(it -> it.lastUsed() != null)
                .sorted(Candidate.LEAST_RECENT_FIRST.reversed())
                .limit(bank.size() / 2)
                .collect(Collectors.toSet());
        List<Candidate> best = best(
                bank.stream()
                        .filter(it -> !it.hasTwinUsedAfter(now.minus(TWIN_GAP)))
                        .toList(),
                Comparator.comparing((Candidate it) -> it.set() != null && it.openUntil() != null)
                        .thenComparing(it -> it.lastRound() == round)
                        .thenComparing(it -> it.openUntil() != null)
                        .thenComparing(it -> it.lastRound() == round && unfinishedSets.contains(it.set()))
                        .thenComparing(recent::contains)
                        .thenComparingInt(it -> topics.rank(it, used.size()))
                        .thenComparing(it -> it.lastRound() == 0 && it.lastUsed() != null)
                        .thenComparingInt(it -> answeredBy.getOrDefault(it.questionId(), 0))
                        .thenComparing(it -> it.twinLastUsed() != null));

        return spread(exam, best, used, random).map(candidate -> new Drawn(candidate, round));
    }

    /** An unseen question if there is one, or else the one answered longest ago; never one that is open. */
    public static Optional<Candidate> forPractice(Exam exam, List<Candidate> pool, RandomGenerator random) {
        List<Candidate> best =
                best(pool.stream().filter(it -> it.openUntil() == null).toList(), Candidate.LEAST_RECENT_FIRST);
        return spread(
                exam, best, pool.stream().filter(it -> it.lastUsed() != null).toList(), random);
    }

    /** Takes the domain furthest behind its weight. */
    public static Optional<Candidate> spread(
            Exam exam, List<Candidate> choices, List<Candidate> used, RandomGenerator random) {
        Map<Optional<String>, Long> usedIn = byDomain(used);
        Map<Optional<String>, Double> quotients = new HashMap<>();
        byDomain(choices).forEach((domain, left) -> {
            long taken = usedIn.getOrDefault(domain, 0L);
            quotients.put(
                    domain, quotient(exam, domain, (double) (left + taken) / (choices.size() + used.size()), taken));
        });
        List<Candidate> best = best(
                choices,
                Comparator.comparingDouble(it -> -quotients.getOrDefault(Optional.ofNullable(it.domain()), 0.0)));
        return best.isEmpty() ? Optional.empty() : Optional.of(best.get(random.nextInt(best.size())));
    }

    /** Sainte-Laguë's: weight / (2 × taken + 1). Where the blueprint gives no weight, the share of the bank stands in. */
    public static double quotient(Exam exam, Optional<String> domain, double shareOfBank, long taken) {
        return exam.domain(domain.orElse(null))
                        .filter(it -> exam.isWeighted())
                        .map(it -> (double) it.weight())
                        .orElse(100 * shareOfBank)
                / (2.0 * taken + 1);
    }

    private static Map<Optional<String>, Long> byDomain(List<Candidate> candidates) {
        return candidates.stream()
                .collect(Collectors.groupingBy(it -> Optional.ofNullable(it.domain()), Collectors.counting()));
    }

    /** All that tie for first in that order. */
    public static List<Candidate> best(List<Candidate> choices, Comparator<Candidate> order) {
        return choices.stream()
                .min(order)
                .map(first -> choices.stream()
                        .filter(it -> order.compare(it, first) == 0)
                        .toList())
                .orElse(List.of());
    }
}
