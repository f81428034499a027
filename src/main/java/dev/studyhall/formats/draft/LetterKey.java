package dev.studyhall.formats.draft;

import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An answer that opens with letters, read by this grammar:
 *
 * <pre>
 * answer = item (and item)* reason?
 * item   = letters (the option's own text | "(" words ")")?
 * reason = punctuation or "because", then words that name no other option
 * </pre>
 *
 * Its key is stated only if the grammar accounts for all of it.
 *
 * @param comment what is left once the letters and the options' own text are taken off
 */
record LetterKey(Set<Integer> places, String comment, KeyRule rule) {
    private static final Pattern NEXT_ITEM =
            Pattern.compile("\\s{0,3}(?:" + KeyLetters.AND + "|\\n)\\s{0,3}|\\.\\s{1,3}");
    private static final Pattern GLOSS = Pattern.compile("\\s?\\([^()]{1,200}\\)");

    /** Where an option's own text can end. */
    private static final Pattern CLAUSE_END =
            Pattern.compile("\\s[-–—(]|[.:;,]\\s|[\\n|。，、]|\\s(?:[&+]|because|" + Vocabulary.of("text.and") + ")\\s|$");

    /** "A or C", "A (and C)", "A -> C", "A?", "A and"; or a correction. */
    private static final Pattern UNSETTLED = Pattern.compile(
            "[\\s(,.:;–—-]{0,4}(?:@OR\\s){0,2}\\(?[A-Ya-y]\\)?(?:[).?]{0,2}$|,\\s?[A-Y]\\b)|[\\s(,]{0,4}@OR\\s\\(?[A-Y]\\b|\\s?\\(?\\?|\\s?(?:[,&+/]|@OR)$"
                            .replace("@OR", "(?:" + Vocabulary.of("text.or") + "|" + Vocabulary.of("text.and") + ")")
                    + "|\\s?(?:-{1,2}>|=>|→)\\s?\\(?[A-Ya-y](?:[).]{0,2}$|\\s?[-=→])|\\s?(?:[✗✘❌]|\\((?i:wrong|incorrect)[),;])"
                    + "|.{0,60}?\\b(?i:should (?:be|have been)|actually|(?:changed|corrected) to) \\(?[A-H](?:[).]{0,2}$|\\))");

    /** A letter that stands for an option, which "A" before a word at the start of a sentence does not. */
    private static final Pattern LETTER = Pattern.compile(
            "(?<![\\p{IsLatin}\\p{N}/.'’-])(?:(?:(?<=[^.:!?\\s] )A|(?!A \\p{L}|I )[A-Y])(?![\\p{IsLatin}\\p{N}#+'’/-]|\\.\\w)|[a-y](?=\\)))");

    private static final Pattern GOES_ON =
            Pattern.compile("\\(?(?:" + Vocabulary.of("text.and") + "|" + Vocabulary.of("text.or") + ")\\s");
    private static final Pattern LABELLED = Pattern.compile("(?:^|[.;,\\n]\\s{0,3})\\(?([A-Ya-y])[.)]\\s");

    static Optional<LetterKey> read(String key, List<DraftOption> choices) {
        return read(key, choices, Set.of());
    }

    /** {@code taken} are the places of earlier items. None can come twice, which also bounds the work. */
    private static Optional<LetterKey> read(String key, List<DraftOption> choices, Set<Integer> taken) {
        // "B Paris", or "B. C" where the second option is the language C.
        int own = key.length() > 2
                        && " .):".indexOf(key.charAt(1)) >= 0
                        && key.substring(0, 1).matches("[A-Ya-y]")
                ? KeyLetters.place(key.substring(0, 1), choices)
                : -1;
        Optional<KeyLetters> leading = KeyLetters.leading(key);
        boolean severalLetters = own >= 0
                && key.charAt(1) == ' '
                && leading.filter(it -> it.letters().size() > 1).isPresent();
        if (taken.contains(own)) {
            return Optional.empty();
        }
        if (own >= 0
                && !severalLetters
                && StatedKey.sameText(key.substring(2), choices.get(own).text())) {
            return Optional.of(new LetterKey(Set.of(own), "", KeyRule.LETTERS));
        }
        return leading.flatMap(found -> item(found, choices, taken));
    }

    private static Optional<LetterKey> item(KeyLetters found, List<DraftOption> choices, Set<Integer> taken) {
        Set<Integer> places = new TreeSet<>();
        found.letters().forEach(letter -> places.add(KeyLetters.place(letter, choices)));
        if (places.contains(-1) || places.size() < found.letters().size() || !Collections.disjoint(places, taken)) {
            return Optional.empty();
        }
        if (found.rest().isEmpty()) {
            return Optional.of(new LetterKey(places, "", KeyRule.LETTERS));
        }
        Optional<String> afterText = afterOwnText(KeyLetters.trimmed(found.rest()), places, choices);
        String rest = afterText.orElse(found.rest());
        Matcher gloss = GLOSS.matcher(rest);
        boolean glossed = afterText.isEmpty() && gloss.lookingAt() && !namesAnother(gloss.group(), places, choices);
        Matcher next = NEXT_ITEM
                .matcher(rest)
                .region(glossed ? gloss.end() : 0, rest.length())
                .useTransparentBounds(true);
        if ((afterText.isPresent() || glossed) && next.lookingAt()) {
            String further = rest.substring(next.end());
            Set<Integer> earlier = new TreeSet<>(taken);
            earlier.addAll(places);
            Optional<LetterKey> more = read(further, choices, earlier);
            if (more.filter(it -> it.comment().isEmpty() || (glossed && further.matches(".\\s?\\([^()]*+\\)\\.?")))
                    .isPresent()) {
                places.addAll(more.get().places());
                return Optional.of(new LetterKey(places, "", KeyRule.LETTERS));
            }
        }
        return Optional.of(withReason(places, rest, afterText.isPresent(), choices));
    }

    private static LetterKey withReason(
            Set<Integer> places, String rest, boolean afterOwnText, List<DraftOption> choices) {
        String comment = afterOwnText ? KeyLetters.trimmed(rest) : unbracketed(KeyLetters.trimmed(rest));
        boolean labelsAnother = LABELLED.matcher(rest)
                .results()
                .map(found -> KeyLetters.place(found.group(1), choices))
                .anyMatch(place -> place >= 0 && !places.contains(place));
        if (labelsAnother || UNSETTLED.matcher(rest).lookingAt()) {
            throw new SkipException("the answer does not settle on its letters: \""
                    + Words.echo(KeyLetters.of(places)
                            + TextMatcher.oneLine("_" + rest).substring(1)) + "\"; give them together");
        }
        if (comment.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return new LetterKey(places, "", KeyRule.LETTERS);
        }
        boolean isReason = afterOwnText
                && rest.matches("(?s)(?:\\s?[-–—.:(。]|\\sbecause).*")
                && !GOES_ON.matcher(comment).lookingAt();
        boolean accountedFor = isReason || !namesAnother(comment, places, choices);
        return new LetterKey(places, comment, accountedFor ? KeyRule.LETTERS_AND_REASON : KeyRule.MORE_WORDS);
    }

    /** What follows the option's own text, if the words open with it. Refuses another option's. */
    private static Optional<String> afterOwnText(String words, Set<Integer> places, List<DraftOption> choices) {
        List<Integer> ends = new ArrayList<>(CLAUSE_END
                .matcher(words)
                .results()
                .limit(12)
                .map(MatchResult::start)
                .toList());
        ends.add(words.length());
        // From the longest, since one option can be the opening of another.
        Collections.reverse(ends);
        for (int end : ends) {
            List<Integer> named = TextMatcher.find(unbracketed(words.substring(0, end)), choices);
            if (named.stream().anyMatch(places::contains)) {
                return Optional.of(words.substring(end));
            }
            if (!named.isEmpty()) {
                throw new SkipException("the answer's letter is " + KeyLetters.of(places) + ", but its text is that of "
                        + KeyLetters.of(named));
            }
        }
        return Optional.empty();
    }

    /** By its letter or by its text. */
    static boolean namesAnother(String words, Set<Integer> places, List<DraftOption> choices) {
        String prose = " " + String.join(" ", Words.inProse(words)) + " ";
        IntPredicate isInProse = place -> prose.contains(
                " " + String.join(" ", Words.inProse(choices.get(place).text())) + " ");
        return IntStream.concat(
                        LETTER.matcher(words).results().mapToInt(found -> KeyLetters.place(found.group(), choices)),
                        IntStream.range(0, choices.size()).filter(isInProse))
                .anyMatch(place -> place >= 0 && !places.contains(place));
    }

    private static String unbracketed(String text) {
        return text.startsWith("(") && text.indexOf(')') == text.length() - 1
                ? text.substring(1, text.length() - 1)
                : text;
    }
}
