package dev.studyhall.formats.draft;

import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.NumberingDoubt;
import dev.studyhall.platform.text.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** How one file writes its keys: as text or as positions, and counting from 0 or from 1.  */
final class KeyConvention {
    static final String NAMES_NO_OPTION = " names no option";

    /** Of the keys that are numbers, one in this many has to show where they start. */
    private static final int LEAST_ONE_IN = 20;

    private final boolean usesTexts;
    private final boolean usesLetters;
    private final boolean usesNumbers;
    private final Numbering stated;
    private final OptionalInt firstIndex;

    /** So few keys show where the numbers start that one slip would move all the others. */
    private final boolean countingIsDoubtful;

    KeyConvention(Collection<ParsedDraft> file, Numbering stated) {
        this.stated = stated;
        usesTexts = anyKey(
                file,
                it -> !it.byText().isEmpty()
                        && it.byLabel().isEmpty()
                        && it.numbers().isEmpty());
        usesLetters = anyKey(file, it -> it.byText().isEmpty() && !it.byLabel().isEmpty());
        usesNumbers = anyKey(file, it -> it.byText().isEmpty() && !it.numbers().isEmpty());
        Map<Integer, Integer> keysByBase = new HashMap<>();
        int counted = 0;
        for (ParsedDraft keyed : file) {
            for (KeyMeaning meaning : keyed.meanings()) {
                if (isPosition(meaning, keyed.draft().choices())
                        && meaning.key().form() != StatedKey.Form.FROM_ONE) {
                    counted++;
                    evidence(meaning, keyed).forEach(base -> keysByBase.merge(base, 1, Integer::sum));
                }
            }
        }
        boolean shown = stated == Numbering.UNSTATED && keysByBase.size() == 1;
        boolean fromZero = shown ? keysByBase.containsKey(0) : stated == Numbering.FROM_ZERO;
        firstIndex = shown || stated != Numbering.UNSTATED ? OptionalInt.of(fromZero ? 0 : 1) : OptionalInt.empty();
        int showing = keysByBase.getOrDefault(fromZero ? 0 : 1, 0);
        countingIsDoubtful = shown && showing < counted && (showing == 1 || showing * LEAST_ONE_IN < counted);
    }

    private static boolean anyKey(Collection<ParsedDraft> file, Predicate<KeyMeaning> test) {
        return file.stream()
                .flatMap(keyed -> keyed.meanings().stream())
                .anyMatch(meaning -> meaning.key().form() != StatedKey.Form.TEXT && test.test(meaning));
    }

    private static Set<Integer> evidence(KeyMeaning meaning, ParsedDraft keyed) {
        List<DraftOption> choices = keyed.draft().choices();
        Set<Integer> bases = new HashSet<>();
        if (meaning.numbers().contains(0)) {
            bases.add(0);
        }
        if (meaning.numbers().contains(choices.size())) {
            bases.add(1);
        }
        if (meaning.key().form() != StatedKey.Form.INDEX) {
            firstNumber(choices).ifPresent(bases::add);
        }
        // The same answer is also given another way.
        for (KeyMeaning other : keyed.meanings()) {
            Set<Integer> named = other.byLabel().isEmpty() ? other.byText() : other.byLabel();
            if (other.numbers().isEmpty() && !named.isEmpty()) {
                IntStream.of(0, 1)
                        .filter(base -> meaning.counted(base).equals(named))
                        .forEach(bases::add);
            }
        }
        return bases;
    }

    /** Where the options are numbered 0, 1, 2… or 1, 2, 3… */
    static OptionalInt firstNumber(List<DraftOption> choices) {
        return IntStream.of(0, 1)
                .filter(base -> IntStream.range(0, choices.size())
                        .allMatch(i -> choices.get(i).label().equals(String.valueOf(base + i))))
                .findFirst();
    }

    /** Whether the numbers are certainly positions, though an option may have the same text. */
    private boolean isPosition(KeyMeaning meaning, List<DraftOption> choices) {
        if (meaning.numbers().isEmpty() || meaning.byText().isEmpty()) {
            return !meaning.numbers().isEmpty();
        }
        return switch (meaning.key().form()) {
            case INDEX, FROM_ONE -> true;
            case LABEL -> firstNumber(choices).isPresent() && !(usesTexts && !usesNumbers);
            case ANY, TEXT -> !usesTexts && (usesNumbers || stated != Numbering.UNSTATED);
        };
    }

    private boolean isText(KeyMeaning meaning, List<DraftOption> choices) {
        boolean expectsLetter = meaning.key().form() == StatedKey.Form.LABEL && KeyLetters.allLettered(choices);
        return !usesNumbers && (usesTexts || usesLetters || expectsLetter);
    }

    Optional<NumberingDoubt> doubt(Collection<ParsedDraft> file) {
        if (firstIndex.isPresent()) {
            return Optional.empty();
        }
        Optional<NumberingDoubt> oneSided = Optional.empty();
        for (ParsedDraft keyed : file) {
            List<DraftOption> choices = keyed.draft().choices();
            for (KeyMeaning meaning : keyed.meanings()) {
                if (needsCounting(meaning, choices)) {
                    int number = meaning.numbers().get(0);
                    Optional<NumberingDoubt> doubt = Optional.of(new NumberingDoubt(
                            keyed.draft().line(),
                            keyed.draft().remark("", null).item(),
                            number,
                            name(choices, number),
                            name(choices, number - 1)));
                    if (number > 0 && number < choices.size()) {
                        return doubt;
                    }
                    oneSided = oneSided.or(() -> doubt);
                }
            }
        }
        return oneSided;
    }

    private boolean needsCounting(KeyMeaning meaning, List<DraftOption> choices) {
        if (meaning.numbers().isEmpty() || meaning.key().form() == StatedKey.Form.FROM_ONE) {
            return false;
        }
        // Where the text agrees with one way of counting, asking the member how the file counts decides that too.
        boolean undecided = !usesTexts && !isText(meaning, choices) && !agreesWithText(meaning, choices);
        boolean textMatchesACount =
                IntStream.of(0, 1).anyMatch(base -> meaning.counted(base).equals(meaning.byText()));
        return isPosition(meaning, choices) || (undecided && textMatchesACount);
    }

    /** Whether every way of counting that is still open names the option with that text, or none. */
    private boolean agreesWithText(KeyMeaning meaning, List<DraftOption> choices) {
        OptionalInt known = firstIndex.isPresent() ? firstIndex : firstNumber(choices);
        IntStream bases = known.isPresent() ? known.stream() : IntStream.of(0, 1);
        return bases.mapToObj(meaning::counted)
                .allMatch(places ->
                        places.equals(meaning.byText()) || places.contains(-1) || places.contains(choices.size()));
    }

    private static String name(List<DraftOption> choices, int place) {
        return place < 0 || place >= choices.size()
                ? "no option"
                : Words.echo(TextMatcher.oneLine(choices.get(place).text()));
    }

    Set<Integer> places(KeyMeaning meaning, List<DraftOption> choices) {
        Set<Integer> places = chosen(meaning, choices);
        if (places.isEmpty() || places.stream().anyMatch(place -> place < 0 || place >= choices.size())) {
            throw new SkipException("the answer " + meaning.key().quoted() + NAMES_NO_OPTION);
        }
        return places;
    }

    /** The rule by which {@link #places} gave these. */
    KeyRule rule(KeyMeaning meaning, Set<Integer> places, List<DraftOption> choices) {
        if (isPosition(meaning, choices) && meaning.labelRule().isStated()) {
            return countingIsDoubtful ? KeyRule.COUNTING : KeyRule.NUMBERS;
        }
        return places.equals(meaning.byText()) ? KeyRule.TEXT : meaning.labelRule();
    }

    /** "C" among "c) Java" and "d) C" is typed like the text, not like the letter. */
    private static boolean differsInCase(KeyMeaning meaning, List<DraftOption> choices) {
        String key = String.join("", meaning.key().parts()).strip();
        return meaning.key().form() == StatedKey.Form.LABEL
                && KeyLetters.allLettered(choices)
                && choices.stream().noneMatch(choice -> choice.label().equals(key))
                && choices.stream().anyMatch(choice -> choice.text().equals(key));
    }

    private Set<Integer> chosen(KeyMeaning meaning, List<DraftOption> choices) {
        if (isPosition(meaning, choices)) {
            return meaning.counted(
                    meaning.key().form() == StatedKey.Form.FROM_ONE && stated == Numbering.UNSTATED
                            ? 1
                            : firstIndex.orElseThrow());
        }
        boolean anyForm = meaning.key().form() == StatedKey.Form.ANY;
        boolean textExpected = anyForm && usesTexts && !usesLetters;
        boolean labelExpected = !anyForm || (!usesTexts && (usesLetters || KeyLetters.allLettered(choices)));
        if (!meaning.numbers().isEmpty()) {
            if (isText(meaning, choices) || agreesWithText(meaning, choices)) {
                return meaning.byText();
            }
        } else if (meaning.byText().isEmpty() || meaning.byText().equals(meaning.byLabel())) {
            return meaning.byLabel();
        } else if (meaning.byLabel().isEmpty() || textExpected) {
            return meaning.byText();
        } else if (meaning.byLabel().size() == 1
                && labelExpected
                && (usesLetters || !differsInCase(meaning, choices))) {
            return meaning.byLabel();
        }
        throw new SkipException(
                "the answer " + meaning.key().quoted() + " could be an option's text or its place in the list");
    }
}
