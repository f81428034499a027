package dev.studyhall.formats.draft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes off the numbers and letters that were typed into a table's cells or a list's values. */
final class TypedLabels {
    /** "1 - 2" is a range and "1: 2" a ratio. */
    private static final Pattern OPTION = Pattern.compile(
            "(?!\\d{1,2}(?::|\\s[-–])\\s++\\d)\\(?([A-Ya-y]|\\d{1,2})(?:(?:[.):]|\\s[-–])\\s++|[、．]\\s*+)");

    private static final Pattern STEM = Pattern.compile("(?i)\\s*+(?:q|question )?(\\d{1,5})[.):]\\s++(?=\\S)");

    private TypedLabels() {}

    /** "A. Paris", where every option has such a label and together they make a series. */
    static void offOptions(List<DraftOption> choices) {
        List<DraftOption> bare = new ArrayList<>();
        for (DraftOption choice : choices) {
            Matcher label = OPTION.matcher(choice.text());
            if (!label.lookingAt() || label.end() == choice.text().length()) {
                return;
            }
            bare.add(choice.withLabel(label.group(1).toLowerCase(Locale.ROOT))
                    .withText(choice.text().substring(label.end())));
        }
        Set<String> labels = bare.stream().map(DraftOption::label).collect(Collectors.toSet());
        boolean lettered = IntStream.range(0, bare.size()).allMatch(i -> labels.contains(Character.toString('a' + i)));
        if (lettered || KeyConvention.firstNumber(bare).isPresent()) {
            for (int i = 0; i < bare.size(); i++) {
                // A key may name the option by the id that its file gave it.
                boolean named = !choices.get(i).label().isEmpty();
                if (named && lettered && KeyLetters.place(bare.get(i).label(), choices) != i) {
                    throw new SkipException("the letters in the options' text are not those of their places");
                }
                bare.set(i, named ? bare.get(i).withLabel(choices.get(i).label()) : bare.get(i));
            }
            Collections.copy(choices, bare);
        }
    }

    /** "12. Which…", where most of the file's questions count up like that. */
    static void offStems(List<QuestionDraft> drafts) {
        List<Matcher> numbers = drafts.stream()
                .map(draft -> STEM.matcher(draft.get(DraftField.STEM)))
                .toList();
        int[] counts = numbers.stream()
                .mapToInt(number -> number.lookingAt() ? Integer.parseInt(number.group(1)) : -2)
                .toArray();
        long steps = IntStream.range(1, counts.length)
                .filter(index -> counts[index] == counts[index - 1] + 1)
                .count();
        for (int index = 0; 2 * steps >= counts.length && index < counts.length; index++) {
            if (counts[index] >= 0) {
                QuestionDraft draft = drafts.get(index);
                int end = numbers.get(index).end();
                draft.set(DraftField.STEM, draft.get(DraftField.STEM).substring(end));
            }
        }
    }
}
