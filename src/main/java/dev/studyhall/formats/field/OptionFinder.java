package dev.studyhall.formats.field;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.draft.CellValues;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.KeyLetters;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.field.FieldName.Role;
import dev.studyhall.formats.field.NamedValues.Value;
import dev.studyhall.platform.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Finds the options, their reasons and the key among an entry's values. */
record OptionFinder(NamedValues entry, QuestionDraft draft) {
    void read(StatedKey.Form form) {
        List<Value> keys = entry.filled(Role.KEY);
        List<Value> lists = entry.filled(Role.OPTIONS);
        List<Value> slots = slots(keys);
        entry.choices().forEach(draft::add);
        if (draft.choices().isEmpty()
                && slots.stream().anyMatch(slot -> !slot.text().isBlank())) {
            slots.forEach(slot -> draft.add(
                    DraftOption.of(slot.text()).withLabel(slot.heading().slot())));
            doubtGaps(slots);
        } else if (draft.choices().isEmpty()
                && !lists.isEmpty()
                && (lists.get(0).heading().rank() != 1 || entry.all(Role.WRONG).isEmpty())) {
            Value list = lists.remove(0);
            items(list).forEach(text -> draft.add(DraftOption.of(text)));
            doubtCommas(list, keys);
        }
        // Beside other options, "answers" are the right ones.
        lists.stream().filter(list -> list.heading().rank() == 1).forEach(list -> keys.add(0, list));
        dropAmbiguousKeys(keys);
        if (draft.choices().isEmpty() && !entry.filled(Role.WRONG).isEmpty()) {
            keys.addAll(keys.isEmpty() ? entry.filled(Role.KEY_TEXT) : List.of());
            addRightAndWrong(keys);
        } else if (!slots.isEmpty() && startsAtSecondOption() && keys.size() == 1) {
            // The column for the right answer stands in for the first option's.
            List<DraftOption> others = List.copyOf(draft.choices());
            draft.choices().clear();
            draft.add(DraftOption.of(keys.get(0).text()).marked(true));
            others.forEach(other -> draft.add(other.withLabel("")));
            draft.add(QuestionDraft.Trait.UNORDERED);
            if (keys.get(0).text().strip().length() == 1) {
                draft.skip(new SkipException("its first option is missing"));
            }
        } else {
            addKeys(keys, form);
        }
        addReasons();
    }

    /** A column whose heading is misspelt leaves a gap among the others. */
    private void doubtGaps(List<Value> slots) {
        for (int i = 1; i < slots.size(); i++) {
            if (position(slots.get(i)) != position(slots.get(i - 1)) + 1
                    && !slots.get(i).text().isBlank()) {
                draft.doubt(KeyRule.UNCLEAR_OPTIONS, slots.get(i).text());
            }
        }
    }

    private static int position(Value slot) {
        return isLetter(slot)
                ? slot.heading().slot().charAt(0)
                : Integer.parseInt(slot.heading().slot());
    }

    /** The answer "Yes, always" can be one option or two among "Yes, always, No, never". */
    private void doubtCommas(Value list, List<Value> keys) {
        for (Value key : keys) {
            if (key.text().contains(",") && isCutAtCommas(list) && list.text().contains(key.text())) {
                draft.doubt(KeyRule.UNCLEAR_OPTIONS, list.text());
            }
        }
    }

    private static boolean isCutAtCommas(Value list) {
        if (list.listed() || list.text().length() > Question.MAX_LENGTH) {
            return false;
        }
        return list.text().chars().noneMatch(it -> "[|;\n".indexOf(it) >= 0)
                && items(list).size() > 1;
    }

    private boolean startsAtSecondOption() {
        return !draft.choices().isEmpty()
                && Set.of("2", "b").contains(draft.choices().get(0).label());
    }

    /** In the order of their letters or numbers. A lone "a" is short for "answer", and other stray letters are no options. */
    private List<Value> slots(List<Value> keys) {
        List<Value> slots = entry.all(Role.OPTION);
        if (slots.stream().anyMatch(slot -> isLetter(slot) != isLetter(slots.get(0)))) {
            draft.skip(new SkipException("some of its options are lettered and some numbered"));
        }
        slots.sort(Comparator.comparingInt(OptionFinder::position));
        if (slots.stream()
                .noneMatch(slot -> Set.of("b", "1", "2").contains(slot.heading().slot()))) {
            slots.stream().filter(slot -> slot.heading().slot().equals("a")).forEach(keys::add);
            return List.of();
        }
        return slots;
    }

    private static boolean isLetter(Value slot) {
        return Character.isLetter(slot.heading().slot().charAt(0));
    }

    /** Beside a plainer name for the key, "key" is an id and "solution" a worked answer. */
    private void dropAmbiguousKeys(List<Value> keys) {
        Predicate<Value> ambiguous =
                key -> key.heading().is(Role.KEY) && key.heading().rank() == 1;
        if (!keys.stream().allMatch(ambiguous)
                || draft.hasKey()
                || !entry.filled(Role.KEY_INDEX).isEmpty()) {
            if (draft.get(DraftField.EXPLANATION).isEmpty()) {
                keys.stream()
                        .filter(ambiguous)
                        .filter(key -> key.text().contains(" "))
                        .forEach(key -> draft.add(DraftField.EXPLANATION, key.text()));
            }
            keys.removeIf(ambiguous);
        }
    }

    private void addRightAndWrong(List<Value> keys) {
        draft.add(QuestionDraft.Trait.UNORDERED);
        keys.stream()
                .flatMap(key -> key.texts().stream())
                .distinct()
                .forEach(text -> draft.add(DraftOption.of(text).marked(true)));
        boolean packed = entry.all(Role.WRONG).size() == 1
                && !entry.all(Role.WRONG).get(0).listed();
        for (Value wrong : entry.filled(Role.WRONG)) {
            (packed ? items(wrong) : wrong.texts()).forEach(text -> draft.add(DraftOption.of(text)));
            if (packed
                    && isCutAtCommas(wrong)
                    && keys.stream().anyMatch(key -> key.text().contains(","))) {
                draft.doubt(KeyRule.UNCLEAR_OPTIONS, wrong.text());
            }
        }
        if (packed
                && draft.choices().size() > 2
                && keys.stream().anyMatch(key -> !key.listed() && key.text().contains("|"))) {
            draft.skip(new SkipException("its right answer holds a |, so it could be one option or several"));
        }
    }

    private static List<String> items(Value value) {
        return value.listed() ? value.texts() : CellValues.options(value.text());
    }

    private void addKeys(List<Value> keys, StatedKey.Form form) {
        draft.add(new StatedKey(
                keys.stream()
                        .filter(key -> key.heading().isPartOfKey())
                        .map(Value::text)
                        .toList(),
                form));
        keys.stream()
                .filter(key -> !key.heading().isPartOfKey())
                .forEach(key -> draft.add(new StatedKey(key.texts(), form)));
        entry.filled(Role.KEY_INDEX)
                .forEach(key -> draft.add(new StatedKey(
                        key.texts(), key.heading().rank() == 0 ? StatedKey.Form.INDEX : StatedKey.Form.LABEL)));
        entry.filled(Role.KEY_TEXT).forEach(key -> draft.add(new StatedKey(key.texts(), StatedKey.Form.TEXT)));
        for (Value flag : entry.filled(Role.FLAG)) {
            Optional<Boolean> right = CellValues.flag(flag.text());
            if (right.isEmpty() || (!update(flag, choice -> choice.marked(right.get())) && right.get())) {
                draft.skip(new SkipException("the mark \"" + Words.echo(flag.text()) + "\" for option "
                        + flag.heading().slot().toUpperCase(Locale.ROOT) + " is not understood"));
            }
        }
    }

    private void addReasons() {
        for (Value why : entry.filled(Role.WHY)) {
            if (!update(why, choice -> choice.withReason(why.text()))) {
                draft.add(DraftField.EXPLANATION, why.text());
            }
        }
        List<DraftOption> choices = draft.choices();
        for (Value reasons : entry.filled(Role.REASONS)) {
            if (reasons.texts().size() == choices.size() && !draft.is(QuestionDraft.Trait.UNORDERED)) {
                IntStream.range(0, choices.size())
                        .forEach(i -> choices.set(
                                i, choices.get(i).withReason(reasons.texts().get(i))));
            } else {
                draft.add(DraftField.EXPLANATION, reasons.text());
            }
        }
    }

    private boolean update(Value value, UnaryOperator<DraftOption> update) {
        List<DraftOption> choices = draft.choices();
        String slot = value.heading().slot();
        int place = IntStream.range(0, choices.size())
                .filter(i -> choices.get(i).label().equalsIgnoreCase(slot))
                .findFirst()
                .orElseGet(() -> isLetter(value) && !draft.is(QuestionDraft.Trait.UNORDERED)
                        ? KeyLetters.place(slot, choices)
                        : -1);
        if (place >= 0) {
            choices.set(place, update.apply(choices.get(place)));
        }
        return place >= 0;
    }
}
