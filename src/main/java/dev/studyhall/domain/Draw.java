package dev.studyhall.domain;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the next question. */
public final class Draw {
    public record Drawn(Candidate candidate, int round) {}

    private Draw() {}

    /** The round that a channel is in: it moves on once every question has been posted in it. */
    public static int round(List<Candidate> bank) {
        int latest = bank.stream().mapToInt(Candidate::lastRound).max().orElse(0);
        return bank.stream().allMatch(it -> it.lastRound() == latest) ? latest + 1 : latest;
    }

    public static long neverPosted(List<Candidate> bank) {
        return bank.stream().filter(it -> it.lastRound() == 0).count();
    }

    /** Up to {@code count} different questions, none of them among those that the channel has open. */
    public static List<Drawn> forChannel(
            Exam exam,
            List<Candidate> bank,
            Set<Long> openHere,
            @Nullable String focus,
            int count,
            RandomGenerator random) {
        List<Candidate> standing = new ArrayList<>(bank);
        Set<Long> taken = new HashSet<>(openHere);
        List<Drawn> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            Drawn next = nextForChannel(exam, standing, focus, random).orElse(null);
            if (next == null || !taken.add(next.candidate().questionId())) {
                break;
            }
            drawn.add(next);
            standing.set(standing.indexOf(next.candidate()), next.candidate().postedIn(next.round()));
        }
        return drawn;
    }

    /**
     * A question not yet posted in this round. Among those: one that is not open anywhere (its closing reply would
     * give the key away), nor from the end of the last round, on the focus topic, and met by the fewest members.
     */
    private static Optional<Drawn> nextForChannel(
            Exam exam, List<Candidate> bank, @Nullable String focus, RandomGenerator random) {
        int round = round(bank);
        Set<Candidate> recent = bank.stream()
                .filter(it -> it.lastUsed() != null)
                .sorted(Comparator.comparing(Draw::lastUsed).reversed())
                .limit(bank.size() / 2)
                .collect(Collectors.toSet());
        List<Candidate> best = best(
                bank.stream().filter(it -> it.lastRound() < round).toList(),
                Comparator.comparing((Candidate it) -> it.openUntil() != null)
                        .thenComparing(recent::contains)
                        .thenComparing(it -> !it.isAbout(focus))
                        .thenComparingInt(Candidate::metBy));
        List<Candidate> used =
                bank.stream().filter(it -> it.lastRound() == round).toList();
        return spread(exam, best, used, random).map(candidate -> new Drawn(candidate, round));
    }

    /** Up to {@code size} questions in random order: by the domains' weights first, and within each the unseen ones. */
    public static List<Candidate> forMock(Exam exam, List<Candidate> bank, int size, RandomGenerator random) {
        List<Candidate> free = new ArrayList<>(
                bank.stream().filter(it -> it.openUntil() == null).toList());
        Chance.shuffle(free, random);
        free.sort(Comparator.comparing(Draw::lastUsed));
        Map<Optional<String>, Deque<Candidate>> left = free.stream()
                .collect(Collectors.groupingBy(
                        it -> Optional.ofNullable(it.domain()),
                        LinkedHashMap::new,
                        Collectors.toCollection(ArrayDeque::new)));
        Map<Optional<String>, Long> sizes = byDomain(free);
        List<Candidate> drawn = new ArrayList<>();
        while (drawn.size() < Math.min(size, free.size())) {
            drawn.add(left.entrySet().stream()
                    .filter(it -> !it.getValue().isEmpty())
                    .max(Comparator.comparingDouble(it -> {
                        long all = sizes.getOrDefault(it.getKey(), 0L);
                        return quotient(
                                exam,
                                it.getKey(),
                                (double) all / free.size(),
                                all - it.getValue().size());
                    }))
                    .orElseThrow()
                    .getValue()
                    .remove());
        }
        Chance.shuffle(drawn, random);
        return drawn;
    }

    /** An unseen question if there is one, or else the one answered longest ago; never one that is open. */
    public static Optional<Candidate> forPractice(Exam exam, List<Candidate> pool, RandomGenerator random) {
        List<Candidate> best =
                best(pool.stream().filter(it -> it.openUntil() == null).toList(), Comparator.comparing(Draw::lastUsed));
        return spread(
                exam, best, pool.stream().filter(it -> it.lastUsed() != null).toList(), random);
    }

    /** Takes the domain furthest behind its weight. */
    private static Optional<Candidate> spread(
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
    private static double quotient(Exam exam, Optional<String> domain, double shareOfBank, long taken) {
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

    private static List<Candidate> best(List<Candidate> choices, Comparator<Candidate> order) {
        return choices.stream()
                .min(order)
                .map(first -> choices.stream()
                        .filter(it -> order.compare(it, first) == 0)
                        .toList())
                .orElse(List.of());
    }

    private static Instant lastUsed(Candidate candidate) {
        return requireNonNullElse(candidate.lastUsed(), Instant.MIN);
    }
}
