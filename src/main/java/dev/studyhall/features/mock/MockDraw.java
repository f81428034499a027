package dev.studyhall.features.mock;

import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.draw.QuestionCounts;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Shuffle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses a mock's questions: by the domains' weights, then by the mix of difficulty, then the unseen ones. */
final class MockDraw {
    /** One domain's free questions, least recently answered first, and how many of them the mock takes. */
    private static final class Pool {
        private final Optional<String> domain;
        private final List<Candidate> questions;
        private final QuestionCounts counts;
        private int places;

        Pool(Optional<String> domain, List<Candidate> questions) {
            this.domain = domain;
            this.questions = questions;
            this.counts = new QuestionCounts(
                    questions.size(),
                    questions.size(),
                    (int) of(Difficulty.EASY).count(),
                    (int) of(Difficulty.HARD).count());
        }

        int leastEasy() {
            return Math.max(0, places - counts.harder());
        }

        /** Shares are rounded up or down by chance, or a short mock would never have the rarer levels. */
        int wantedEasy(RandomGenerator random) {
            return (int) (places * counts.share(Difficulty.EASY, places) + random.nextDouble());
        }

        List<Candidate> take(int easy, RandomGenerator random) {
            int harder = places - easy;
            int hard = harder == 0 ? 0 : (harder * counts.hard() + random.nextInt(counts.harder())) / counts.harder();
            return Stream.of(
                            of(Difficulty.EASY).limit(easy),
                            of(Difficulty.MEDIUM).limit(harder - hard),
                            of(Difficulty.HARD).limit(hard))
                    .flatMap(level -> level)
                    .toList();
        }

        private Stream<Candidate> of(Difficulty level) {
            return questions.stream().filter(it -> Difficulty.orMedium(it.difficulty()) == level);
        }
    }

    private MockDraw() {}

    /** Up to {@code size} questions in random order, no two of them twins. */
    static List<Candidate> of(Exam exam, List<Candidate> bank, int size, RandomGenerator random) {
        List<Candidate> free = free(bank, random);
        int places = Math.min(size, free.size());
        List<Pool> pools = sharedOut(exam, free, places);
        int spareEasy = Math.max(
                0,
                places * QuestionCounts.MOST_EASY_PERCENT / 100
                        - pools.stream().mapToInt(Pool::leastEasy).sum());
        List<Candidate> drawn = new ArrayList<>();
        for (Pool pool : pools) {
            int extraEasy = Math.min(spareEasy, Math.max(0, pool.wantedEasy(random) - pool.leastEasy()));
            spareEasy -= extraEasy;
            drawn.addAll(pool.take(pool.leastEasy() + extraEasy, random));
        }
        Shuffle.shuffle(drawn, random);
        return drawn;
    }

    /** Those that are open nowhere, least recently answered first, and one of each set. */
    private static List<Candidate> free(List<Candidate> bank, RandomGenerator random) {
        List<Candidate> ordered = new ArrayList<>(bank);
        Shuffle.shuffle(ordered, random);
        ordered.sort(Candidate.LEAST_RECENT_FIRST);
        Set<String> sets = new HashSet<>();
        List<Candidate> free = new ArrayList<>();
        for (Candidate candidate : ordered) {
            String set = candidate.set();
            if (candidate.openUntil() == null && (set == null || sets.add(set))) {
                free.add(candidate);
            }
        }
        return free;
    }

    /** Gives each place in turn to the domain furthest behind its weight. */
    private static List<Pool> sharedOut(Exam exam, List<Candidate> free, int places) {
        List<Pool> pools = new ArrayList<>();
        free.stream()
                .collect(Collectors.groupingBy(
                        it -> Optional.ofNullable(it.domain()), LinkedHashMap::new, Collectors.toList()))
                .forEach((domain, questions) -> pools.add(new Pool(domain, questions)));
        Comparator<Pool> need = Comparator.comparingDouble(
                it -> Draw.quotient(exam, it.domain, (double) it.questions.size() / free.size(), it.places));
        for (int place = 0; place < places; place++) {
            Pool next = pools.stream()
                    .filter(it -> it.places < it.questions.size())
                    .max(need)
                    .orElseThrow();
            next.places++;
        }
        return pools;
    }
}
