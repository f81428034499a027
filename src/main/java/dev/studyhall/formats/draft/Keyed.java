package dev.studyhall.formats.draft;

import dev.studyhall.domain.Question;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A draft with its options in order and every possible meaning of its keys worked out. */
record Keyed(Draft draft, List<Meaning> meanings) {
    static Keyed of(Draft draft) {
        if (draft.skipped() != null || draft.finished() != null) {
            return new Keyed(draft, List.of());
        }
        try {
            prepare(draft);
            return new Keyed(
                    draft,
                    draft.keys().stream()
                            .map(key -> Meaning.of(key, draft.choices()))
                            .toList());
        } catch (Skip skip) {
            return new Keyed(draft.skip(skip), List.of());
        }
    }

    private static boolean isUnused(Choice choice) {
        return choice.text().isBlank() && !choice.isMarkedRight();
    }

    private static void prepare(Draft draft) {
        List<Choice> choices = draft.choices();
        if (draft.is(Draft.Trait.MAYBE_HTML)) {
            draft.rewrite(Html::withoutEmbedded, Html::withoutEmbedded);
        } else if (draft.length() > Limits.ITEM) {
            draft.rewrite(Pictures::withoutEmbedded, Pictures::withoutEmbedded);
        }
        if (draft.length() > Limits.VALUE
                || draft.keys().stream()
                        .anyMatch(key -> String.join("", key.parts()).length() > Question.MAX_LENGTH)) {
            throw Skip.tooLong();
        }
        while (!choices.isEmpty() && isUnused(choices.get(choices.size() - 1))) {
            choices.remove(choices.size() - 1);
        }
        if (choices.isEmpty()
                && draft.keys().size() == 1
                && String.join("", draft.keys().get(0).parts()).matches("(?i)\\W{0,2}(true|false|t|f)\\W{0,3}")) {
            draft.add(Choice.of("True"));
            draft.add(Choice.of("False"));
            draft.add(Draft.Trait.FIXED_ORDER);
        }
        if (draft.get(Part.STEM).isBlank() && draft.get(Part.IMAGE).isBlank()) {
            throw new Skip("it has no question text");
        }
        if (choices.stream().filter(choice -> !choice.text().isBlank()).count() < 2) {
            throw new Skip(choices.isEmpty() ? "no options were found" : "it has fewer than two options");
        }
        if (draft.is(Draft.Trait.TYPED)) {
            Marks.read(draft);
        }
        List<String> labels = choices.stream()
                .map(Choice::label)
                .filter(label -> !label.isEmpty())
                .map(label -> label.toLowerCase(Locale.ROOT))
                .toList();
        if (Set.copyOf(labels).size() < labels.size()) {
            throw new Skip("two options have the same letter or id");
        }
    }
}
