package dev.studyhall.formats.draft;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.input.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The option letters with which a key opens.
 *
 * @param letters in lower case
 * @param rest what follows them: the option's text, a reason, or nothing
 */
public record KeyLetters(List<String> letters, String rest) {
    /** What stands between two letters of a key. */
    static final String AND = "(?:[,;|/&+，、]\\s{0,3}(?:(?![EY]\\s|[ey]\\s[^A-Y])" + Vocabulary.of("text.and")
            + "\\s)?|(?<=\\s)" + Vocabulary.of("text.and") + "\\s|(?=\\P{ASCII})" + Vocabulary.of("text.and") + ")";

    private static final Pattern ONE = Pattern.compile(
            "(?i:(?:options?|answers?|choices?|letters?)[ _-]?)?[(（\\[\"'“‘`]?([A-Ya-y])(?![\\p{IsLatin}\\p{IsCyrillic}\\p{N}#]|[-+.'’_]\\p{IsLatin}|\\+\\+)[)）\\]\"'”’`]?");

    /** "A e C" in Portuguese is two letters, and "a e c" is three. */
    private static final Pattern BETWEEN =
            Pattern.compile("\\.?\\s{0,3}(?!\\s?[ey]\\s[^A-Y]|\\s?[EY]\\s)" + AND + "\\s{0,3}|\\.?\\s{1,3}");

    /** "ACD". In alphabetical order, which few words are. */
    private static final Pattern RUN =
            Pattern.compile("([A-Y]{2,8}|[a-y]{2,8})\\.?(?=$|[。，]|\\s[-–—(]|\\s?[^\\p{L}\\p{N}\\p{P}\\p{Sm}\\s])");

    /** Without one of these after it, "A" is an article. */
    private static final Pattern BREAK =
            Pattern.compile("\\s{0,3}(?:$|[-–—.:,;(=→。．，、：（]|[^\\p{L}\\p{N}\\p{P}\\p{Sm}\\s`])|\\s?"
                    + Vocabulary.of("text.because") + "(?!\\p{IsLatin})");

    static Optional<KeyLetters> leading(String key) {
        String text = key.replace("**", "").replace("__", "").strip();
        text = text.regionMatches(true, 0, "both ", 0, 5) ? text.substring(5) : text;
        Matcher run = RUN.matcher(text);
        if (run.lookingAt() && isAscending(run.group(1))) {
            List<String> letters = List.of(run.group(1).toLowerCase(Locale.ROOT).split(""));
            return Optional.of(new KeyLetters(letters, text.substring(run.end())));
        }
        List<String> letters = new ArrayList<>();
        Matcher one = ONE.matcher(text);
        Matcher between = BETWEEN.matcher(text);
        int end = 0;
        boolean upper = false;
        while (letters.size() <= Question.MAX_OPTIONS && one.lookingAt()) {
            boolean capital = Character.isUpperCase(one.group(1).charAt(0));
            // In "B. A queue buffers…" and "B, a queue…" the second letter is an article.
            if (!letters.isEmpty()
                    && one.end() < text.length()
                    && (capital != upper || opensSentence(text, end, one))) {
                break;
            }
            upper = capital;
            letters.add(one.group(1).toLowerCase(Locale.ROOT));
            end = one.end();
            if (!between.region(end, text.length()).lookingAt()) {
                break;
            }
            one.region(between.end(), text.length());
        }
        String rest = text.substring(end);
        boolean closed = end > 0 && (text.charAt(end - 1) == ')' || text.charAt(end - 1) == ']');
        return !letters.isEmpty() && (closed || BREAK.matcher(rest).lookingAt())
                ? Optional.of(new KeyLetters(List.copyOf(letters), rest))
                : Optional.empty();
    }

    private static boolean opensSentence(String text, int end, Matcher next) {
        String separator = text.substring(end, next.start()).strip();
        boolean closed = text.charAt(end - 1) == ')' && !next.group().endsWith(")");
        return (separator.equals(".") || (separator.isEmpty() && closed))
                && !text.substring(next.end()).equals(".");
    }

    private static boolean isAscending(String run) {
        return IntStream.range(1, run.length()).allMatch(i -> run.charAt(i - 1) < run.charAt(i));
    }

    /** Without the punctuation that joins it to a key. */
    static String trimmed(String text) {
        int from = 0;
        while (from < text.length()
                && " \n.:,;-–—=→。．，、：".indexOf(text.charAt(from)) >= 0
                && !(from > 0
                        && text.charAt(from - 1) == ' '
                        && from + 1 < text.length()
                        && text.charAt(from + 1) != ' ')) {
            from++;
        }
        return text.substring(from).strip();
    }

    /** The place of the option that has the letter, or -1. Options without letters are counted from A. */
    public static int place(String letter, List<DraftOption> choices) {
        if (!allLettered(choices)) {
            int place = Character.toLowerCase(letter.charAt(0)) - 'a';
            return place < choices.size() ? place : -1;
        }
        return IntStream.range(0, choices.size())
                .filter(i -> choices.get(i).label().equalsIgnoreCase(letter))
                .findFirst()
                .orElse(-1);
    }

    static boolean allLettered(List<DraftOption> choices) {
        return choices.stream()
                .allMatch(it -> it.label().length() == 1
                        && Character.isLetter(it.label().charAt(0)));
    }

    static String of(Collection<Integer> places) {
        return places.stream()
                .sorted()
                .map(place -> Character.toString('A' + place))
                .collect(Collectors.joining(", "));
    }
}
