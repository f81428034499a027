package dev.studyhall.formats.draft;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.KeyRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a key could mean. A way of reading it that names no option is empty.
 *
 * @param byText the options whose text it is
 * @param byLabel the options whose letters, ids or flags it gives
 * @param numbers its numbers, which have yet to be counted from 0 or 1
 * @param comment a reason that followed the key
 * @param labelRule how {@code byLabel} was read
 */
record KeyMeaning(
        StatedKey key,
        Set<Integer> byText,
        Set<Integer> byLabel,
        List<Integer> numbers,
        String comment,
        KeyRule labelRule) {
    private static final Pattern LIST =
            Pattern.compile("(?i)\\s{0,3}(?:[,;|/&+，、\\n]\\s{0,3}(?:and\\s)?|\\sand\\s)\\s{0,3}|\\s{1,3}");
    private static final Pattern NUMBER = Pattern.compile("[(#]?(\\d{1,2})(?:\\.0+|[.)])?");
    private static final Pattern NUMBERED = Pattern.compile("(?s)\\(?(\\d{1,2})(?:[.):]|\\s[-–—])\\s(.+)");
    private static final Pattern NAMED =
            Pattern.compile("(?i)(?:answer ?)?(?:option|answer|choice|opt)s?[ _#-]{0,2}(?=\\d)");
    private static final List<String> SEPARATORS = List.of("\n", "|", ";", ", ", ",", " and ", " & ");

    private KeyMeaning(StatedKey key, Set<Integer> byText, Set<Integer> byLabel, List<Integer> numbers) {
        this(key, byText, byLabel, numbers, "", KeyRule.LETTERS);
    }

    static KeyMeaning of(StatedKey key, List<DraftOption> choices) {
        List<String> parts = key.parts().size() == 1
                ? CellValues.bracketedList(key.parts().get(0))
                        .filter(list ->
                                TextMatcher.find(key.parts().get(0), choices).isEmpty())
                        .orElse(key.parts())
                : key.parts();
        String whole = String.join(", ", parts).strip();
        Set<Integer> byText = byText(parts, choices);
        if (key.form() == StatedKey.Form.TEXT) {
            return new KeyMeaning(key, byText, Set.of(), List.of());
        }
        List<String> tokens = List.of(LIST.split(
                NAMED.matcher(whole.replace("**", "").replaceFirst(";$", "")).replaceAll(""),
                Question.MAX_OPTIONS + 1));
        Set<Integer> byLabel = byFlags(tokens, choices);
        if (byLabel.isEmpty() && key.form() != StatedKey.Form.INDEX) {
            byLabel = byIds(parts.size() > 1 ? parts : tokens, choices);
        }
        if (!byLabel.isEmpty()) {
            return new KeyMeaning(key, byText, byLabel, List.of());
        }
        List<Integer> numbers = numbers(tokens, choices);
        if (!numbers.isEmpty()) {
            return new KeyMeaning(key, byText, Set.of(), numbers);
        }
        Matcher numbered = NUMBERED.matcher(whole);
        if (byText.isEmpty() && numbered.matches()) {
            return numberedText(key, Integer.parseInt(numbered.group(1)), numbered.group(2), choices);
        }
        // A whole option that merely opens like a letter, such as "C. elegans", is that option.
        if (!byText.isEmpty()
                && KeyLetters.leading(whole)
                        .filter(it -> KeyLetters.trimmed(it.rest()).isEmpty())
                        .isEmpty()) {
            return new KeyMeaning(key, byText, Set.of(), List.of());
        }
        return LetterKey.read(whole, choices)
                .map(found -> new KeyMeaning(key, byText, found.places(), List.of(), found.comment(), found.rule()))
                .orElseGet(() -> new KeyMeaning(
                        key, byText.isEmpty() ? byTrueFalseInitial(whole, choices) : byText, Set.of(), List.of()));
    }

    /** "2) Paris", or "2 - it is the capital" where the options are numbered. */
    private static KeyMeaning numberedText(StatedKey key, int number, String rest, List<DraftOption> choices) {
        Set<Integer> named = byText(List.of(rest), choices);
        int first = KeyConvention.firstNumber(choices).orElse(1);
        if (!named.isEmpty() && !named.equals(Set.of(number - first))) {
            throw new SkipException(
                    "the answer's number is " + number + ", but its text is that of " + KeyLetters.of(named));
        }
        boolean reason = named.isEmpty()
                && KeyConvention.firstNumber(choices).isPresent()
                && rest.chars().noneMatch(Character::isDigit);
        if (!reason) {
            return new KeyMeaning(key, named, Set.of(), List.of());
        }
        boolean goesOn = LetterKey.namesAnother(rest, Set.of(number - first), choices);
        return new KeyMeaning(
                key, named, Set.of(), List.of(number), rest, goesOn ? KeyRule.MORE_WORDS : KeyRule.NUMBERS);
    }

    private static Set<Integer> byText(List<String> parts, List<DraftOption> choices) {
        Set<Integer> whole = each(parts, choices);
        if (!whole.isEmpty() || parts.size() > 1) {
            return whole;
        }
        return SEPARATORS.stream()
                .filter(parts.get(0)::contains)
                .map(separator ->
                        each(List.of(parts.get(0).split(Pattern.quote(separator), Question.MAX_OPTIONS + 1)), choices))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(Set.of());
    }

    private static Set<Integer> each(List<String> texts, List<DraftOption> choices) {
        Set<Integer> places = new TreeSet<>();
        for (String text : texts) {
            List<Integer> found = TextMatcher.find(text, choices);
            if (found.stream()
                            .map(place -> choices.get(place).text())
                            .distinct()
                            .count()
                    != 1) {
                return Set.of();
            }
            places.add(found.get(0));
        }
        return places;
    }

    /** "T" for the option True. */
    private static Set<Integer> byTrueFalseInitial(String key, List<DraftOption> choices) {
        return key.matches("[TtFf]") ? each(List.of(key.equalsIgnoreCase("t") ? "true" : "false"), choices) : Set.of();
    }

    /** One for each option: "0,1,0,0" or "false, true". With two options, digits are more likely their numbers. */
    private static Set<Integer> byFlags(List<String> tokens, List<DraftOption> choices) {
        List<String> flags = tokens.size() == 1
                        && tokens.get(0).length() > 2
                        && tokens.get(0).length() == choices.size()
                ? List.of(tokens.get(0).split(""))
                : tokens;
        Predicate<String> isWord = flag -> flag.equalsIgnoreCase("true") || flag.equalsIgnoreCase("false");
        Predicate<String> isDigit = flag -> flags.size() > 2 && (flag.equals("0") || flag.equals("1"));
        if (flags.size() != choices.size() || !flags.stream().allMatch(isWord.or(isDigit))) {
            return Set.of();
        }
        return IntStream.range(0, flags.size())
                .filter(i -> CellValues.flag(flags.get(i)).orElse(false))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** Ids other than letters and running numbers, such as "opt-7". */
    private static Set<Integer> byIds(List<String> ids, List<DraftOption> choices) {
        if (KeyLetters.allLettered(choices)
                || KeyConvention.firstNumber(choices).isPresent()) {
            return Set.of();
        }
        return each(
                ids,
                choices.stream().map(choice -> DraftOption.of(choice.label())).toList());
    }

    private static List<Integer> numbers(List<String> tokens, List<DraftOption> choices) {
        List<Integer> numbers = new ArrayList<>();
        for (String token : tokens) {
            Matcher number = NUMBER.matcher(token);
            if (!number.matches() || Integer.parseInt(number.group(1)) > choices.size()) {
                return List.of();
            }
            numbers.add(Integer.parseInt(number.group(1)));
        }
        return Set.copyOf(numbers).size() == numbers.size() ? numbers : List.of();
    }

    Set<Integer> counted(int first) {
        return numbers.stream().map(number -> number - first).collect(Collectors.toSet());
    }
}
