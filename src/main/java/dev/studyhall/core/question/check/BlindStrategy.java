package dev.studyhall.core.question.check;

import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Ways to pick an option without knowing the subject. In a fair bank each scores about as well as guessing. */
public enum BlindStrategy {
    LONGEST("the longest option"),
    SHORTEST("the shortest option"),
    ECHOING("the option that shares most words with the stem"),
    MODERATE("an option without \"always\", \"never\" or \"only\""),
    CENTRAL("the option most like the others"),
    PAIRED("one of the closest pair");

    private static final double MOST_ABOVE_CHANCE = 8;

    /** Any lower, and avoiding the option would pay. */
    private static final double MOST_BELOW_CHANCE = 12;

    /** With fewer questions, luck alone would pass those bounds too often. */
    public static final int ENOUGH_QUESTIONS = 20;

    private static final Set<String> ABSOLUTES = Set.of("always", "never", "only");

    /** A strategy's result on a bank's single-answer questions, in percent. */
    public record Score(BlindStrategy strategy, double percent, double chance, int questions) {
        Optional<String> fault() {
            boolean fair = percent - chance <= MOST_ABOVE_CHANCE && chance - percent <= MOST_BELOW_CHANCE;
            return fair || questions < ENOUGH_QUESTIONS
                    ? Optional.empty()
                    : Optional.of(String.format(
                            Locale.ROOT,
                            "picking %s scores %.1f%%, where guessing scores %.1f%%",
                            strategy.pick,
                            percent,
                            chance));
        }
    }

    private final String pick;

    BlindStrategy(String pick) {
        this.pick = pick;
    }

    public String pick() {
        return pick;
    }

    /** Each strategy that pays, in words; empty when there are too few questions to tell. */
    public static Optional<List<String>> faults(List<Question> questions) {
        List<Score> scores = scores(questions);
        return scores.isEmpty() || scores.get(0).questions() < ENOUGH_QUESTIONS
                ? Optional.empty()
                : Optional.of(
                        scores.stream().flatMap(score -> score.fault().stream()).toList());
    }

    static List<Score> scores(List<Question> bank) {
        List<Question> single =
                bank.stream().filter(question -> question.key().size() == 1).toList();
        if (single.isEmpty()) {
            return List.of();
        }
        double chance = single.stream()
                        .mapToDouble(question -> 100.0 / question.options().size())
                        .sum()
                / single.size();
        return Arrays.stream(values())
                .map(strategy -> new Score(
                        strategy,
                        100 * single.stream().mapToDouble(strategy::odds).sum() / single.size(),
                        chance,
                        single.size()))
                .toList();
    }

    /** The chance of being right, guessing among the options that it likes equally. */
    private double odds(Question question) {
        Set<String> stem = words(question.stem());
        List<Option> options = question.options();
        List<Set<String>> words =
                options.stream().map(option -> words(option.text())).toList();
        TreeMap<Double, List<Option>> byAppeal = new TreeMap<>();
        for (int place = 0; place < options.size(); place++) {
            Option option = options.get(place);
            Set<String> own = words.get(place);
            double appeal = switch (this) {
                case LONGEST -> option.text().length();
                case SHORTEST -> -option.text().length();
                case ECHOING -> shared(own, stem);
                case MODERATE -> Collections.disjoint(own, ABSOLUTES) ? 1 : 0;
                case CENTRAL -> likeness(words, place).sorted().sum();
                case PAIRED -> likeness(words, place).max().orElse(0);
            };
            byAppeal.computeIfAbsent(appeal, unseen -> new ArrayList<>()).add(option);
        }
        List<Option> best = byAppeal.lastEntry().getValue();
        return (double) best.stream().filter(Option::correct).count() / best.size();
    }

    /** How like each of the others one option is: shared words over all their words (Jaccard's index). */
    private static DoubleStream likeness(List<Set<String>> options, int place) {
        Set<String> own = options.get(place);
        return IntStream.range(0, options.size())
                .filter(other -> other != place)
                .mapToObj(options::get)
                .mapToDouble(other -> {
                    double shared = shared(own, other);
                    return shared / Math.max(1, own.size() + other.size() - shared);
                });
    }

    private static long shared(Set<String> some, Set<String> others) {
        return some.stream().filter(others::contains).count();
    }

    private static Set<String> words(String text) {
        return Set.copyOf(Words.inProse(text));
    }
}
