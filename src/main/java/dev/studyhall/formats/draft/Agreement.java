package dev.studyhall.formats.draft;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works out a question's key from everything that its file says about it, or finds that it contradicts itself. */
final class Agreement {
    private static final Pattern NAMES_ANSWER = Pattern.compile(
            "(?i:(?<![a-z])(?:correct|right) (?:answer|option|choice)s?(?: is| are)?:? )\\**(?i:option )?\\(?([A-Y])(?=[).:,*]|$| and [A-Y]\\b| because)(?![.]\\w)");
    private static final Pattern CORRECTS_ANSWER = Pattern.compile(
            "(?m)^\\W{0,3}(?i:(?:edit|update|correction|actually|wrong)\\W{1,4}(?:(?:the )?answer|it) (?:is|should be) )\\(?([A-Y])(?=[).,*]|$)(?![.]\\w)");
    private static final Pattern JUDGES_OPTION = Pattern.compile(
            "(?:^|[.!\\n] ?)\\**(?i:option |answer |choice )?\\(?([A-Y])\\)?\\** (?i:is (?:also )?(?:the )?(in|not )?(correct|wrong)(?: answer)?)(?=[.:*]|$| because| since| as )");

    /** Where the false statement is wanted, "B is incorrect" can be why B is the answer. */
    private static final Pattern NEGATIVE =
            Pattern.compile("(?i)\\b(?:not|except|incorrect|false|wrong|least|untrue|invalid)\\b|n['’]t\\b");

    private Agreement() {}

    static Set<Integer> key(Keyed keyed, Convention convention) {
        Draft draft = keyed.draft();
        List<Choice> choices = draft.choices();
        Set<Integer> key = IntStream.range(0, choices.size())
                .filter(i -> choices.get(i).isMarkedRight())
                .boxed()
                .collect(Collectors.toSet());
        for (Meaning meaning : keyed.meanings()) {
            Set<Integer> named = convention.places(meaning, choices);
            if (!key.isEmpty() && !key.equals(named)) {
                throw Skip.disagreement("one gives " + Letters.of(key), "another " + Letters.of(named));
            }
            key = named;
            if (!meaning.comment().isEmpty()) {
                draft.set(Part.EXPLANATION, (meaning.comment() + "\n\n" + draft.get(Part.EXPLANATION)).strip());
            }
        }
        long judged =
                draft.verdicts().stream().map(Draft.Verdict::place).distinct().count();
        if (key.isEmpty() && judged == choices.size() && !isNegative(draft)) {
            key = draft.verdicts().stream()
                    .filter(Draft.Verdict::right)
                    .map(Draft.Verdict::place)
                    .collect(Collectors.toSet());
        }
        if (key.isEmpty()) {
            throw new Skip("no answer is marked");
        }
        for (int place : key) {
            if (choices.get(place).text().isBlank()) {
                throw new Skip("the answer is " + Letters.of(List.of(place)) + ", which is empty");
            }
            if (Boolean.FALSE.equals(choices.get(place).right())) {
                throw Skip.disagreement(
                        "the answer is " + Letters.of(key), Letters.of(List.of(place)) + " is marked wrong");
            }
        }
        if (key.size() > 1 && draft.is(Draft.Trait.SINGLE_ANSWER)) {
            throw Skip.disagreement("its type allows one answer", "the key has " + key.size());
        }
        if (!draft.is(Draft.Trait.VERBATIM)) {
            checkVerdicts(draft, key);
            checkExplanation(draft, key);
        }
        return key;
    }

    private static void checkExplanation(Draft draft, Set<Integer> key) {
        String explanation = draft.get(Part.EXPLANATION);
        CORRECTS_ANSWER.matcher(explanation).results().forEach(found -> check(draft, key, found.group(1), true));
        String lower = explanation.toLowerCase(Locale.ROOT);
        if (!lower.contains("correct") && !lower.contains("right ") && !lower.contains("wrong")) {
            return;
        }
        NAMES_ANSWER.matcher(explanation).results().forEach(found -> check(draft, key, found.group(1), true));
        if (!isNegative(draft)) {
            JUDGES_OPTION.matcher(explanation).results().forEach(found -> {
                boolean right = found.group(2) == null && found.group(3).equalsIgnoreCase("correct");
                check(draft, key, found.group(1), right);
            });
        }
    }

    private static void checkVerdicts(Draft draft, Set<Integer> key) {
        List<Draft.Verdict> conflicting = draft.verdicts().stream()
                .filter(it -> key.contains(it.place()) != it.right())
                .toList();
        if (!conflicting.isEmpty() && !(conflicting.size() == draft.verdicts().size() && isNegative(draft))) {
            Draft.Verdict first = conflicting.get(0);
            throw Skip.disagreement(
                    "the answer is " + Letters.of(key),
                    "a reason calls " + Letters.of(List.of(first.place())) + (first.right() ? " right" : " wrong"));
        }
    }

    private static boolean isNegative(Draft draft) {
        String stem = draft.get(Part.STEM);
        int end = stem.lastIndexOf('?') < 0 ? stem.length() - 2 : stem.lastIndexOf('?');
        return NEGATIVE.matcher(stem.substring(Math.max(0, stem.lastIndexOf(". ", end))))
                .find();
    }

    private static void check(Draft draft, Set<Integer> key, String letter, boolean right) {
        int place = Letters.place(letter, draft.choices());
        boolean isText =
                draft.choices().stream().anyMatch(choice -> choice.text().equals(letter));
        if (place >= 0 && !isText && key.contains(place) != right) {
            throw Skip.disagreement(
                    "the answer is " + Letters.of(key),
                    "the explanation calls " + letter + (right ? " right" : " wrong"));
        }
    }
}
