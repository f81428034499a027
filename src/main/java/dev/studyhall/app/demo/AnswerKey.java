package dev.studyhall.app.demo;

import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Looks a question up by the text on screen, since no message carries its key. */
public final class AnswerKey {
    /** All that may differ between a bank's CommonMark and its rendering, or stand between a letter and its option. */
    private static final Pattern MARKUP = Pattern.compile("```\\w*|]\\(https?://\\S+\\)|[\\s`*\\\\\\[\\].:)·]");

    public record Letters(List<String> right, List<String> wrong) {}

    private record Entry(String stem, Question question) {}

    private final List<Entry> entries;

    public AnswerKey(List<Bank> banks) {
        entries = banks.stream()
                .flatMap(bank -> bank.questions().stream())
                .map(question -> new Entry(bare(question.stem()), question))
                .toList();
    }

    public Optional<Letters> find(String shown) {
        String text = bare(shown);
        return entries.stream()
                .filter(entry -> text.contains(entry.stem()))
                .flatMap(entry ->
                        letters(
                                entry.question(),
                                text.substring(text.indexOf(entry.stem())
                                        + entry.stem().length()))
                                .stream())
                .findFirst();
    }

    private static Optional<Letters> letters(Question question, String text) {
        List<String> right = new ArrayList<>();
        List<String> wrong = new ArrayList<>();
        for (int place = 0; place < question.options().size(); place++) {
            String letter = Character.toString('A' + place);
            // The longest, because one option can be the beginning of another.
            Optional<Option> option = question.options().stream()
                    .filter(it -> text.contains(letter + bare(it.text())))
                    .max(Comparator.comparingInt(it -> it.text().length()));
            if (option.isEmpty()) {
                return Optional.empty();
            }
            (option.get().correct() ? right : wrong).add(letter);
        }
        return Optional.of(new Letters(right, wrong));
    }

    private static String bare(String text) {
        return MARKUP.matcher(text).replaceAll("");
    }
}
