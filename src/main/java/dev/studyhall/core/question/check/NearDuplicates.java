package dev.studyhall.core.question.check;

import dev.studyhall.core.question.Question;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a question that nearly repeats an earlier one, by the word pairs of its stem and its right options. */
final class NearDuplicates {
    /** Shared pairs over all pairs (Jaccard's index). */
    private static final double ALIKE = 0.5;

    /** Only the first holders of a common pair are kept, so that the work grows in step with the bank. */
    private static final int HOLDERS = 30;

    private record Seen(Question question, int pairs) {}

    private final List<Seen> seen = new ArrayList<>();
    private final Map<Integer, List<Integer>> holders = new HashMap<>();

    /** Remembers the question, and returns the first earlier one that it resembles. */
    Optional<Question> add(Question question) {
        Set<Integer> pairs = pairs(question);
        Map<Integer, Integer> shared = new TreeMap<>();
        for (Integer pair : pairs) {
            List<Integer> earlier = holders.computeIfAbsent(pair, unseen -> new ArrayList<>(1));
            earlier.forEach(index -> shared.merge(index, 1, Integer::sum));
            if (earlier.size() < HOLDERS) {
                earlier.add(seen.size());
            }
        }
        seen.add(new Seen(question, pairs.size()));
        return shared.entrySet().stream()
                .filter(it -> it.getValue()
                        >= ALIKE * (pairs.size() + seen.get(it.getKey()).pairs() - it.getValue()))
                .map(it -> seen.get(it.getKey()).question())
                .filter(other ->
                        !other.isTwinOf(question) && !Collections.disjoint(keyWords(question), keyWords(other)))
                .findFirst();
    }

    /** Two questions from one template with unrelated answers are not duplicates. */
    private static Set<String> keyWords(Question question) {
        return question.keyTexts().stream()
                .flatMap(text -> Words.inProse(text).stream())
                .collect(Collectors.toSet());
    }

    private static Set<Integer> pairs(Question question) {
        return Stream.concat(Stream.of(question.stem()), question.keyTexts().stream())
                .map(Words::inProse)
                .flatMap(words -> IntStream.range(0, words.size())
                        .mapToObj(i -> words.subList(Math.max(0, i - 1), i + 1).hashCode()))
                .collect(Collectors.toSet());
    }
}
