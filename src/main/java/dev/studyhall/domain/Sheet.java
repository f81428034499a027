package dev.studyhall.domain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/**
 * A question as one showing lays it out: the options in an order, each with a letter.
 *
 * @param order option ids, A first
 */
public record Sheet(Question question, List<String> order) {
    public record Line(String letter, Option option) {}

    public static Sheet asWritten(Question question) {
        return new Sheet(question, question.options().stream().map(Option::id).toList());
    }

    public static Sheet shuffled(Question question, RandomGenerator random) {
        List<String> order = new ArrayList<>(asWritten(question).order());
        if (!question.keepsOrder()) {
            Chance.shuffle(order, random);
        }
        return new Sheet(question, List.copyOf(order));
    }

    public List<Line> lines() {
        return question.options().stream()
                .map(option -> new Line(Character.toString('A' + order.indexOf(option.id())), option))
                .sorted(Comparator.comparing(Line::letter))
                .toList();
    }

    /** How many options make an answer. */
    public int choose() {
        return question.key().size();
    }

    /** The options behind these letters; a letter that this sheet lacks can only come from an altered payload. */
    public Set<String> optionIds(Set<String> letters) {
        Set<String> ids = lines().stream()
                .filter(line -> letters.contains(line.letter()))
                .map(line -> line.option().id())
                .collect(Collectors.toUnmodifiableSet());
        if (ids.size() != letters.size()) {
            throw Refusal.stale();
        }
        return ids;
    }

    public List<String> letters(Set<String> optionIds) {
        return lines().stream()
                .filter(line -> optionIds.contains(line.option().id()))
                .map(Line::letter)
                .toList();
    }
}
