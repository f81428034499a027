package dev.studyhall.formats.draft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes the labels and the marks that people type into an option off its text. */
public final class OptionMarks {
    private static final String TICK = "[✓✔✅☑]\\uFE0F?";
    private static final String CROSS = "[✗✘❌✖]\\uFE0F?";
    private static final Pattern LABEL = Pattern.compile("\\(?([A-Ya-y]|\\d{1,2})(?:[.):]|\\s[-–])\\s++");
    private static final Pattern RIGHT = ending(TICK
            + "(?: ?\\(?correct(?: answer)?\\)?)?|[(\\[](?:" + TICK
            + " ?)?(?:correct|right)(?: answer| option)?!?[)\\]]|[(\\[]answer[)\\]]|\\[x]"
            + "|(?:<[-=]{1,3}|←|\\s[-–—]{1,2}) ?(?:correct|right)(?: answer)?!?|\\smost voted");
    private static final Pattern WRONG = ending(CROSS
            + "|[(\\[](?:incorrect|wrong|not correct)(?: answer)?[)\\]]|\\s[-–—] (?:incorrect|wrong|not correct)");
    /** What whoever copied the page had picked, which says nothing of the key. */
    private static final Pattern PICKED_ANSWER = ending("\\s[(\\[](?:your|my) (?:answer|choice)[)\\]]");

    private static final Pattern OPENING = Pattern.compile("(?:(" + TICK + ")|" + CROSS + ")\\s*+(?=\\S)");

    /** Those that {@link #RIGHT} and {@link #WRONG} can end in. */
    private static final List<String> LAST_WORDS = List.of("correct", "right", "answer", "voted", "wrong");

    /** A mark is looked for this near the end, which keeps the search short. */
    private static final int MAX_MARK_LENGTH = 30;

    private OptionMarks() {}

    private static Pattern ending(String marks) {
        return Pattern.compile("(?i)(\\*{0,2})(?:" + marks + ")\\1$");
    }

    public static boolean isMarked(String option) {
        return marked(DraftOption.of(option)).isMarkedRight() || isBold(option) || isHighlighted(option);
    }

    private static boolean isBold(String text) {
        return text.length() > 4 && text.startsWith("**") && text.indexOf("**", 2) == text.length() - 2;
    }

    /** "==Paris==", as note apps write it. */
    private static boolean isHighlighted(String text) {
        return text.length() > 4
                && text.startsWith("==")
                && Character.isLetterOrDigit(text.charAt(2))
                && text.indexOf("==", 2) == text.length() - 2;
    }

    private static String withoutPickedAnswer(String text) {
        return text.endsWith(")") || text.endsWith("]")
                ? PICKED_ANSWER.matcher(text).replaceFirst("").strip()
                : text;
    }

    static void read(QuestionDraft draft) {
        List<DraftOption> choices = draft.choices();
        choices.replaceAll(choice ->
                marked(choice.withText(withoutPickedAnswer(choice.text().strip()))));
        readEmphasis(draft, OptionMarks::isBold);
        readEmphasis(draft, OptionMarks::isHighlighted);
        choices.replaceAll(OptionMarks::marked);
        readStars(draft);
        readLabels(choices);
    }

    private static DraftOption marked(DraftOption choice) {
        String text = choice.text();
        if (text.isEmpty()) {
            return choice;
        }
        Matcher opening = OPENING.matcher(text);
        if (opening.lookingAt()) {
            return mark(choice, opening.group(1) != null).withText(text.substring(opening.end()));
        }
        if (!mayEndInMark(text)) {
            return choice;
        }
        for (Pattern pattern : List.of(RIGHT, WRONG)) {
            Matcher mark = pattern.matcher(text).region(Math.max(1, text.length() - MAX_MARK_LENGTH), text.length());
            if (mark.find() && !isCode(text, mark)) {
                return mark(choice, pattern.equals(RIGHT))
                        .withText(text.substring(0, mark.start()).strip());
            }
        }
        return choice;
    }

    /** Most options do not, and this is much quicker than the patterns. */
    private static boolean mayEndInMark(String text) {
        char last = text.charAt(text.length() - 1);
        return last >= 128
                || ")]*!".indexOf(last) >= 0
                || LAST_WORDS.stream()
                        .anyMatch(word ->
                                text.regionMatches(true, text.length() - word.length(), word, 0, word.length()));
    }

    /** "a[x]" and "print(answer)" have no mark. */
    private static boolean isCode(String text, Matcher mark) {
        char before = text.charAt(mark.start() - 1);
        return mark.group().startsWith("[")
                ? before != ' '
                : mark.group().equals("(answer)") && Character.isLetterOrDigit(before);
    }

    private static DraftOption mark(DraftOption choice, boolean right) {
        if (choice.right() != null && choice.right() != right) {
            throw new SkipException("an option is marked both right and wrong");
        }
        return choice.marked(right);
    }

    /** Emphasis would give the answer away, so it goes; and where only some options have it, it is a marking. */
    private static void readEmphasis(QuestionDraft draft, Predicate<String> emphasised) {
        List<DraftOption> choices = draft.choices();
        List<Integer> places = where(choices, emphasised);
        places.forEach(place -> rewrite(choices, place, text -> text.substring(2, text.length() - 2)));
        if (!places.isEmpty() && places.size() < choices.size()) {
            draft.add(StatedKey.of(
                    places.stream().map(place -> letter(choices, place)).collect(Collectors.joining(", ")),
                    StatedKey.Form.LABEL));
        }
    }

    private static String letter(List<DraftOption> choices, int place) {
        return KeyLetters.allLettered(choices) ? choices.get(place).label() : KeyLetters.of(List.of(place));
    }

    /** A star can be text, as in "SELECT *" and "*args". It counts only where nothing else is marked, and is flagged. */
    private static void readStars(QuestionDraft draft) {
        List<DraftOption> choices = draft.choices();
        List<Integer> starred = where(
                choices,
                text -> text.length() > 1
                        && text.indexOf('*') == text.lastIndexOf('*')
                        && (text.startsWith("*") || text.endsWith("*")));
        if (!starred.isEmpty() && starred.size() < choices.size() && !draft.hasKey()) {
            for (int place : starred) {
                rewrite(choices, place, text -> text.replace("*", "").strip());
                choices.set(place, choices.get(place).marked(true));
            }
            draft.flag("its key was taken from a * in the option's text");
        }
    }

    /** "A. Paris" in a cell or a list, where every option has such a label and together they make a series. */
    private static void readLabels(List<DraftOption> choices) {
        List<DraftOption> bare = new ArrayList<>();
        for (DraftOption choice : choices) {
            Matcher label = LABEL.matcher(choice.text());
            if (!label.lookingAt() || label.end() == choice.text().length()) {
                return;
            }
            bare.add(choice.withLabel(label.group(1).toLowerCase(Locale.ROOT))
                    .withText(choice.text().substring(label.end())));
        }
        Set<String> labels = bare.stream().map(DraftOption::label).collect(Collectors.toSet());
        boolean lettered = IntStream.range(0, bare.size()).allMatch(i -> labels.contains(Character.toString('a' + i)));
        if (lettered || KeyConvention.firstNumber(bare).isPresent()) {
            for (int i = 0; i < bare.size(); i++) {
                // A key may name the option by the id that its file gave it.
                boolean named = !choices.get(i).label().isEmpty();
                if (named && lettered && KeyLetters.place(bare.get(i).label(), choices) != i) {
                    throw new SkipException("the letters in the options' text are not those of their places");
                }
                bare.set(i, named ? bare.get(i).withLabel(choices.get(i).label()) : bare.get(i));
            }
            Collections.copy(choices, bare);
        }
    }

    private static List<Integer> where(List<DraftOption> choices, Predicate<String> test) {
        return IntStream.range(0, choices.size())
                .filter(i -> test.test(choices.get(i).text()))
                .boxed()
                .toList();
    }

    private static void rewrite(List<DraftOption> choices, int place, UnaryOperator<String> change) {
        choices.set(
                place,
                choices.get(place).withText(change.apply(choices.get(place).text())));
    }
}
