package dev.studyhall.core.answer;

import dev.studyhall.core.question.LetteredQuestion;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** How many members gave each set of options, as their ranked answer to a post or in a live vote. */
public record Votes(Map<Set<String>, Integer> bySet) {
    /** With fewer answers, shares would tell who picked what. */
    public static final int ANONYMOUS_FROM = 5;

    public int total() {
        return count(picked -> true);
    }

    public boolean areAnonymous() {
        return total() >= ANONYMOUS_FROM;
    }

    public int picking(String optionId) {
        return count(picked -> picked.contains(optionId));
    }

    public int right(Set<String> key) {
        return count(picked -> Verdict.isRight(picked, key));
    }

    public int percentPicking(String optionId) {
        return percent(picked -> picked.contains(optionId));
    }

    public int percentRight(Set<String> key) {
        return percent(picked -> Verdict.isRight(picked, key));
    }

    /** The wrong option that most members picked. */
    public Optional<LetteredQuestion.Line> tempting(LetteredQuestion lettered) {
        return lettered.lines().stream()
                .filter(line ->
                        !line.option().correct() && picking(line.option().id()) > 0)
                .max(Comparator.comparingInt(line -> picking(line.option().id())));
    }

    private int percent(Predicate<Set<String>> test) {
        return Math.round(100f * count(test) / total());
    }

    private int count(Predicate<Set<String>> test) {
        return bySet.entrySet().stream()
                .filter(it -> test.test(it.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}
