package dev.studyhall.core.question;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * A question with its key, as one showing lays it out: the options in an order, each with a letter.
 *
 * @param order option ids, A first
 */
public record LetteredQuestion(Question question, List<String> order) {
    public record Line(String letter, Option option) {}

    public static LetteredQuestion asWritten(Question question) {
        return new LetteredQuestion(
                question, question.options().stream().map(Option::id).toList());
    }

    public static LetteredQuestion shuffled(Question question, RandomGenerator random) {
        List<String> order = new ArrayList<>(asWritten(question).order());
        if (!question.keepsOrder()) {
            Shuffle.shuffle(order, random);
        }
        return new LetteredQuestion(question, List.copyOf(order));
    }

    public List<Line> lines() {
        return question.options().stream()
                .map(option -> new Line(Character.toString('A' + order.indexOf(option.id())), option))
                .sorted(Comparator.comparing(Line::letter))
                .toList();
    }

    public AskedQuestion withoutKey() {
        List<AskedQuestion.Line> asked = lines().stream()
                .map(line -> new AskedQuestion.Line(
                        line.letter(), line.option().id(), line.option().text()))
                .toList();
        return new AskedQuestion(
                question.domain(),
                question.difficulty(),
                question.stem(),
                question.image(),
                asked,
                question.key().size());
    }

    public List<String> letters(Set<String> optionIds) {
        return lines().stream()
                .filter(line -> optionIds.contains(line.option().id()))
                .map(Line::letter)
                .toList();
    }
}
