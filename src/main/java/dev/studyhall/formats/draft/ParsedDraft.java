package dev.studyhall.formats.draft;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.markup.HtmlToMarkdown;
import dev.studyhall.formats.markup.PictureExtractor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A draft with its options in order and every possible meaning of its keys worked out. */
record ParsedDraft(QuestionDraft draft, List<KeyMeaning> meanings) {
    /** They are taken together, since one question can show how all are written. */
    static Deque<ParsedDraft> all(List<QuestionDraft> drafts) {
        drafts.forEach(draft -> attempt(draft, () -> prepare(draft)));
        List<QuestionDraft> typed = drafts.stream()
                .filter(draft -> draft.is(QuestionDraft.Trait.TYPED) && draft.skipped() == null)
                .toList();
        MarkConvention.apply(typed);
        TypedLabels.offStems(typed.stream()
                .filter(draft -> draft.is(QuestionDraft.Trait.MAYBE_HTML))
                .toList());
        Deque<ParsedDraft> parsed = new ArrayDeque<>();
        for (QuestionDraft draft : drafts) {
            List<KeyMeaning> meanings = new ArrayList<>(1);
            attempt(draft, () -> {
                readLabels(draft);
                meanings.addAll(draft.keys().stream()
                        .map(key -> KeyMeaning.of(key, draft.choices()))
                        .toList());
            });
            parsed.add(new ParsedDraft(draft, meanings));
        }
        return parsed;
    }

    private static void attempt(QuestionDraft draft, Runnable step) {
        try {
            if (draft.skipped() == null && draft.finished() == null) {
                step.run();
            }
        } catch (SkipException skip) {
            draft.skip(skip);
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
    }

    private static void readLabels(QuestionDraft draft) {
        List<DraftOption> choices = draft.choices();
        if (draft.is(QuestionDraft.Trait.TYPED)) {
            TypedLabels.offOptions(choices);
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
