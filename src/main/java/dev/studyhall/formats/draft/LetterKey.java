package dev.studyhall.formats.draft;

import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A key that opens with letters, checked against the text that follows them.
 *
 * @param comment what is left once the letters and the options' own text are taken off
 */
record LetterKey(Set<Integer> places, String comment) {
    /** A further option in "A. Paris, C. Rome". */
    private static final Pattern FURTHER =
            Pattern.compile("(?:[,;|&\\n]|\\sand|\\.)\\s{0,3}(?:and\\s)?\\(?([A-Ya-y])(?:[.):]\\s|\\s[-(])");

    private static final Pattern CLAUSE_END = Pattern.compile("\\s[-–—(]|[.:;,]\\s|\\n|\\sbecause\\b");

    static Optional<LetterKey> read(String key, List<DraftOption> choices) {
        return withOwnText(key, choices).or(() -> KeyLetters.leading(key).flatMap(found -> checked(found, choices)));
    }

    /** "B Paris", or "B. C" where the second option is the language C. */
    private static Optional<LetterKey> withOwnText(String key, List<DraftOption> choices) {
        boolean opensWithLetter = key.length() >= 3 && key.charAt(0) <= 'z' && Character.isLetter(key.charAt(0));
        if (!opensWithLetter || " .):".indexOf(key.charAt(1)) < 0) {
            return Optional.empty();
        }
        int place = KeyLetters.place(key.substring(0, 1), choices);
        boolean severalLetters = key.charAt(1) == ' '
                && KeyLetters.leading(key).filter(it -> it.letters().size() > 1).isPresent();
        boolean own = place >= 0
                && !severalLetters
                && StatedKey.sameText(key.substring(2), choices.get(place).text());
        return own ? Optional.of(new LetterKey(Set.of(place), "")) : Optional.empty();
    }

    private static Optional<LetterKey> checked(KeyLetters found, List<DraftOption> choices) {
        Set<Integer> places = new TreeSet<>();
        found.letters().forEach(letter -> places.add(KeyLetters.place(letter, choices)));
        if (places.contains(-1) || places.size() < found.letters().size()) {
            return Optional.empty();
        }
        String rest = unbracketed(found.comment());
        if (rest.codePoints().noneMatch(Character::isLetterOrDigit)
                && !found.isUncertain()
                && TextMatcher.find(rest, choices).isEmpty()) {
            return Optional.of(new LetterKey(places, ""));
        }
        if (TextMatcher.find(rest, choices).stream().anyMatch(places::contains)) {
            return Optional.of(new LetterKey(places, ""));
        }
        if (found.isUncertain()) {
            throw new SkipException("the answer does not settle on its letters: \""
                    + Words.echo(KeyLetters.of(places) + found.rest()) + "\"");
        }
        Matcher further = FURTHER.matcher(rest);
        while (further.find()) {
            String before = unbracketed(rest.substring(0, further.start()));
            if (TextMatcher.find(before, choices).stream().anyMatch(places::contains)) {
                Optional<LetterKey> more = read(rest.substring(further.start(1)), choices);
                if (more.isPresent()
                        && more.get().comment().isEmpty()
                        && Collections.disjoint(places, more.get().places())) {
                    places.addAll(more.get().places());
                    return Optional.of(new LetterKey(places, ""));
                }
            }
            if (!further.group().startsWith(".") && KeyLetters.place(further.group(1), choices) >= 0) {
                throw new SkipException("the answer names " + KeyLetters.of(places) + " and then " + further.group(1)
                        + "; give its letters together");
            }
        }
        return Optional.of(new LetterKey(places, afterOwnText(rest, places, choices)));
    }

    private static String afterOwnText(String rest, Set<Integer> places, List<DraftOption> choices) {
        List<Integer> ends = new ArrayList<>(CLAUSE_END
                .matcher(rest)
                .results()
                .limit(8)
                .map(MatchResult::start)
                .toList());
        ends.add(rest.length());
        // From the longest, since one option can be the opening of another.
        Collections.reverse(ends);
        for (int end : ends) {
            List<Integer> named = TextMatcher.find(unbracketed(rest.substring(0, end)), choices);
            if (named.stream().anyMatch(places::contains)) {
                return KeyLetters.trimmed(rest.substring(end));
            }
            if (!named.isEmpty()) {
                throw new SkipException("the answer's letter is " + KeyLetters.of(places) + ", but its text is that of "
                        + KeyLetters.of(named));
            }
        }
        return rest;
    }

    private static String unbracketed(String text) {
        return text.startsWith("(") && text.indexOf(')') == text.length() - 1
                ? text.substring(1, text.length() - 1)
                : text;
    }
}
