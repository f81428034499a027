package dev.studyhall.formats.draft;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.input.FileLimits;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A draft with its options in order and every possible meaning of its keys worked out. */
record ParsedDraft(QuestionDraft draft, List<KeyMeaning> meanings) {
    static ParsedDraft of(QuestionDraft draft) {
        if (draft.skipped() != null || draft.finished() != null) {
            return new ParsedDraft(draft, List.of());
        }
        try {
            prepare(draft);
            return new ParsedDraft(
                    draft,
                    draft.keys().stream()
                            .map(key -> KeyMeaning.of(key, draft.choices()))
                            .toList());
        } catch (SkipException skip) {
            return new ParsedDraft(draft.skip(skip), List.of());
        }
    }

    private static boolean isUnused(DraftOption choice) {
        return choice.text().isBlank() && !choice.isMarkedRight();
    }

    private static void prepare(QuestionDraft draft) {
        List<DraftOption> choices = draft.choices();
        if (draft.is(QuestionDraft.Trait.MAYBE_HTML)) {
            draft.rewrite(HtmlToMarkdown::withoutEmbedded, HtmlToMarkdown::withoutEmbedded);
        } else if (draft.length() > FileLimits.ITEM) {
            draft.rewrite(PictureExtractor::withoutEmbedded, PictureExtractor::withoutEmbedded);
        }
        if (draft.length() > FileLimits.VALUE
                || draft.keys().stream()
                        .anyMatch(key -> String.join("", key.parts()).length() > Question.MAX_LENGTH)) {
            throw SkipException.tooLong();
        }
        while (!choices.isEmpty() && isUnused(choices.get(choices.size() - 1))) {
            choices.remove(choices.size() - 1);
        }
        if (choices.isEmpty()
                && draft.keys().size() == 1
                && String.join("", draft.keys().get(0).parts()).matches("(?i)\\W{0,2}(true|false|t|f)\\W{0,3}")) {
            draft.add(DraftOption.of("True"));
            draft.add(DraftOption.of("False"));
            draft.add(QuestionDraft.Trait.FIXED_ORDER);
        }
        if (draft.get(DraftField.STEM).isBlank() && draft.get(DraftField.IMAGE).isBlank()) {
            throw new SkipException("it has no question text");
        }
        if (choices.stream().filter(choice -> !choice.text().isBlank()).count() < 2) {
            throw new SkipException(choices.isEmpty() ? "no options were found" : "it has fewer than two options");
        }
        if (draft.is(QuestionDraft.Trait.TYPED)) {
            OptionMarks.read(draft);
        }
        List<String> labels = choices.stream()
                .map(DraftOption::label)
                .filter(label -> !label.isEmpty())
                .map(label -> label.toLowerCase(Locale.ROOT))
                .toList();
        if (Set.copyOf(labels).size() < labels.size()) {
            throw new SkipException("two options have the same letter or id");
        }
    }
}
