package dev.studyhall.core.question.check;

import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** How many options a stem tells the reader to pick. */
public final class ChooseCount {
    private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five", "six");
    private static final String NUMBER = "(" + String.join("|", NUMBERS) + "|[1-9])";
    private static final String VERB = "(?:choose|select|pick|check|mark) (?:any |the |exactly |only )?(?:best )?";

    /** "(Choose two)", "Select 3 answers"; not "choose two regions" in the middle of a scenario. */
    private static final Pattern ORDER = Pattern.compile("(?i)\\b" + VERB + NUMBER
            + "(?= ?(?:[.:*_]{0,4}(?:[)\\]\\n]|$)|answers?|options?|choices?|responses?|correct|best|that apply|of the following))"
            + "|[(\\[]" + NUMBER + " (?:correct )?(?:answers|options|choices)[)\\]]");

    /** "Which two…", which is also how a question begins whose every option is a pair. */
    private static final Pattern OPENING =
            Pattern.compile("(?i)(?:^|[.?!\\n]\\s{0,4})(?:which|choose|select|pick) " + NUMBER + "\\b(?![-.,]\\w)");

    private static final List<String> ORDER_WORDS =
            List.of("choose ", "select ", "pick ", "check ", "mark ", "s)", "s]");
    private static final List<String> OPENING_WORDS = List.of("which ", "choose ", "select ", "pick ");

    private static final Pattern PAIR = Pattern.compile("(?i)\\b(?:and|or|then|both)\\b|[,;&+/\\n]");

    private static final String INSTRUCTION = "(?:please )?" + VERB + NUMBER
            + "(?: (?:correct |best )?(?:answers?|options?|choices?|responses?)| that apply)?[.:!]?";

    /** The instruction alone: in brackets, or as the last sentence. */
    private static final Pattern DETACHED = Pattern.compile("(?i) ?([*_]{0,2})[(\\[][*_]{0,2}" + INSTRUCTION
            + "[*_]{0,2}[)\\]]\\.?\\1|(?<=[.?!:\\n]) {0,2}[*_]{0,2}" + INSTRUCTION + "[*_]{0,2}$");

    private ChooseCount() {}

    /** Says how the stem disagrees with the key, if it does. */
    public static Optional<String> fault(Question question) {
        int right = question.key().size();
        return last(ORDER, question.stem())
                .or(() -> last(OPENING, question.stem()).filter(asked -> right > 1 || !offersPairs(question)))
                .filter(asked -> asked != right)
                .map(asked -> "the stem says to choose " + asked + ", but the key has " + right);
    }

    /** Without "(Choose two)", since a post derives that from the key. */
    public static String dropped(String stem) {
        String rest = last(ORDER, stem).isEmpty()
                ? stem
                : DETACHED.matcher(stem).replaceAll("").strip();
        return rest.isEmpty() ? stem : rest;
    }

    private static boolean offersPairs(Question question) {
        return question.options().stream()
                .filter(Option::correct)
                .allMatch(option -> PAIR.matcher(option.text()).find());
    }

    private static Optional<Integer> last(Pattern pattern, String stem) {
        // A pattern is slow to search with, so it starts at the first word that could matter.
        String lower = stem.toLowerCase(Locale.ROOT);
        int from = stem.length();
        for (String word : pattern.equals(ORDER) ? ORDER_WORDS : OPENING_WORDS) {
            int found = lower.indexOf(word);
            from = found < 0 ? from : Math.min(from, Math.max(0, found - 25));
        }
        return from == stem.length()
                ? Optional.empty()
                : pattern.matcher(stem)
                        .region(from, stem.length())
                        .useAnchoringBounds(false)
                        .useTransparentBounds(true)
                        .results()
                        .map(found ->
                                (found.group(1) == null ? found.group(2) : found.group(1)).toLowerCase(Locale.ROOT))
                        .map(word -> NUMBERS.contains(word) ? NUMBERS.indexOf(word) + 1 : Integer.parseInt(word))
                        .reduce((earlier, later) -> later);
    }
}
