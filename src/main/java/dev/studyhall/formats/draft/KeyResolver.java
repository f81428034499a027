package dev.studyhall.formats.draft;

import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works out a question's key from everything that its file says about it, or finds that it contradicts itself. */
final class KeyResolver {
    private static final Pattern NAMES_ANSWER = Pattern.compile(
            "(?i:(?<![a-z])(?:correct|right) (?:answer|option|choice)s?(?: is| are)?:? )\\**(?i:option )?\\(?([A-Y])(?=[).:,*]|$| and [A-Y]\\b| because)(?![.]\\w)");
    private static final Pattern CORRECTS_ANSWER = Pattern.compile(
            "(?m)^\\W{0,3}(?i:(?:edit|update|correction|actually|wrong)\\W{1,4}(?:(?:the )?answer|it) (?:is|should be) )\\(?([A-Y])(?=[).,*]|$)(?![.]\\w)");
    private static final Pattern JUDGES_OPTION = Pattern.compile(
            "(?:^|[.!\\n] ?)\\**(?i:option |answer |choice )?\\(?([A-Y])\\)?\\** (?i:is (?:also )?(?:the )?(in|not )?(correct|wrong)(?: answer)?)(?=[.:*]|$| because| since| as )");

    /** Where the false statement is wanted, "B is incorrect" can be why B is the answer. */
    private static final Pattern NEGATIVE =
            Pattern.compile("(?i)\\b(?:not|except|incorrect|false|wrong|least|untrue|invalid)\\b|n['’]t\\b");

    private KeyResolver() {}

    record Key(Set<Integer> places, Evidence evidence) {}

    static Key key(ParsedDraft keyed, KeyConvention convention) {
        QuestionDraft draft = keyed.draft();
        List<DraftOption> choices = draft.choices();
        Set<Integer> key = IntStream.range(0, choices.size())
                .filter(i -> choices.get(i).isMarkedRight())
                .boxed()
                .collect(Collectors.toSet());
        List<Evidence> evidence = new ArrayList<>();
        key.stream()
                .limit(1)
                .map(choices::get)
                .forEach(it -> evidence.add(draft.evidence(draft.markRule(), it.text())));
        for (KeyMeaning meaning : keyed.meanings()) {
            Set<Integer> named = convention.places(meaning, choices);
            if (!key.isEmpty() && !key.equals(named)) {
                throw SkipException.disagreement("one gives " + KeyLetters.of(key), "another " + KeyLetters.of(named));
            }
            key = named;
            int line = meaning.key().line() == 0 ? draft.line() : meaning.key().line();
            evidence.add(new Evidence(
                    convention.rule(meaning, named, choices),
                    line,
                    meaning.key().quote()));
            if (!meaning.comment().isEmpty()) {
                draft.set(
                        DraftField.EXPLANATION,
                        (meaning.comment() + "\n\n" + draft.get(DraftField.EXPLANATION)).strip());
            }
        }
        long judged = draft.verdicts().stream()
                .map(QuestionDraft.Verdict::place)
                .distinct()
                .count();
        if (key.isEmpty() && judged == choices.size() && !isNegative(draft)) {
            key = draft.verdicts().stream()
                    .filter(QuestionDraft.Verdict::right)
                    .map(QuestionDraft.Verdict::place)
                    .collect(Collectors.toSet());
        }
        if (key.isEmpty()) {
            throw new SkipException("no answer is marked");
        }
        for (int place : key) {
            if (choices.get(place).text().isBlank()) {
                throw new SkipException("the answer is " + KeyLetters.of(List.of(place)) + ", which is empty");
            }
            if (Boolean.FALSE.equals(choices.get(place).right())) {
                throw SkipException.disagreement(
                        "the answer is " + KeyLetters.of(key), KeyLetters.of(List.of(place)) + " is marked wrong");
            }
        }
        if (key.size() > 1 && draft.is(QuestionDraft.Trait.SINGLE_ANSWER)) {
            throw SkipException.disagreement("its type allows one answer", "the key has " + key.size());
        }
        if (!draft.is(QuestionDraft.Trait.VERBATIM)) {
            checkVerdicts(draft, key);
            checkExplanation(draft, key);
        }
        // One statement that is sure settles those that agree with it.
        return new Key(
                key,
                evidence.stream()
                        .min(Comparator.comparing(it -> !it.rule().isStated()))
                        .orElse(new Evidence(KeyRule.VERDICTS, draft.line(), KeyLetters.of(key) + " is called right")));
    }

    private static void checkExplanation(QuestionDraft draft, Set<Integer> key) {
        String explanation = draft.get(DraftField.EXPLANATION);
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

    private static void checkVerdicts(QuestionDraft draft, Set<Integer> key) {
        List<QuestionDraft.Verdict> conflicting = draft.verdicts().stream()
                .filter(it -> key.contains(it.place()) != it.right())
                .toList();
        if (!conflicting.isEmpty() && !(conflicting.size() == draft.verdicts().size() && isNegative(draft))) {
            QuestionDraft.Verdict first = conflicting.get(0);
            throw SkipException.disagreement(
                    "the answer is " + KeyLetters.of(key),
                    "a reason calls " + KeyLetters.of(List.of(first.place())) + (first.right() ? " right" : " wrong"));
        }
    }

    private static boolean isNegative(QuestionDraft draft) {
        String stem = draft.get(DraftField.STEM);
        int end = stem.lastIndexOf('?') < 0 ? stem.length() - 2 : stem.lastIndexOf('?');
        return NEGATIVE.matcher(stem.substring(Math.max(0, stem.lastIndexOf(". ", end))))
                .find();
    }

    private static void check(QuestionDraft draft, Set<Integer> key, String letter, boolean right) {
        int place = KeyLetters.place(letter, draft.choices());
        boolean isText =
                draft.choices().stream().anyMatch(choice -> choice.text().equals(letter));
        if (place >= 0 && !isText && key.contains(place) != right) {
            throw SkipException.disagreement(
                    "the answer is " + KeyLetters.of(key),
                    "the explanation calls " + letter + (right ? " right" : " wrong"));
        }
    }
}
