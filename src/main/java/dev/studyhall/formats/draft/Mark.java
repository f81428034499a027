package dev.studyhall.formats.draft;

import dev.studyhall.formats.input.Vocabulary;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What people type into an option to say that it is right, or wrong. */
public enum Mark {
    /** A tick, or a word such as "(correct)". It means nothing else. */
    SURE(
            "^@TICK\\s*+(?=\\S)|(\\*{0,2})(?:@TICK(?: ?\\(?@WORD\\)?)?|[(（](?:@TICK ?)?@WORD!?[)）]|\\s\\[(?:@WORD!?|[xX])]|(?:<[-=]{1,3}|←|\\s[-–—]{1,2}) ?@WORD!?|(?i:\\smost voted))\\1$",
            "mark.correct"),
    WRONG(
            "^[✗✘❌✖]\\uFE0F?\\s*+(?=\\S)|(\\*{0,2})(?:[✗✘❌✖]\\uFE0F?|(?:[(（]|\\s\\[)@WORD[)）\\]]|\\s[-–—] @WORD)\\1$",
            "mark.wrong"),
    /** What whoever copied the page had picked, which says nothing of the key. */
    PICKED("\\s[(\\[]@WORD[)\\]]$", "mark.picked"),
    PLAIN_WORD(
            "(\\*{0,2})(?:\\s[(\\[]@WORD!?[)\\]]|(?:<[-=]{1,3}|←|\\s[-–—]{1,2}) ?@WORD!?)\\1$", "mark.perhaps_correct"),
    BOLD("**"),
    /** As note apps write it. */
    HIGHLIGHT("=="),
    STAR("*");

    /** A mark is looked for this near an option's ends, which keeps the search short. */
    private static final int MAX_LENGTH = 30;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
    private final @Nullable Pattern pattern;

    private final String sign;

    Mark(String forms, String words) {
        pattern = Pattern.compile(forms.replace("@TICK", "[✓✔✅☑]\\uFE0F?").replace("@WORD", Vocabulary.of(words)));
        sign = "";
    }

    Mark(String sign) {
        pattern = null;
        this.sign = sign;
    }

    /** Whether a list with this line may hold its own key. */
    public static boolean seemsRight(String option) {
        return Stream.of(SURE, PLAIN_WORD, BOLD, HIGHLIGHT).anyMatch(mark -> mark.isOn(option));
    }

    boolean isOn(String option) {
        return off(option).length() < option.length();
    }

    /** The option without this mark. */
    String off(String option) {
        int length = option.length();
        if (pattern == null) {
            return length > 2 * sign.length() - 1 ? withoutSign(option) : option;
        }
        if (!mayHaveWord(option)) {
            return option;
        }
        Matcher found = pattern.matcher(option).useAnchoringBounds(false);
        if (found.lookingAt() && found.end() < length) {
            return option.substring(found.end());
        }
        return found.region(Math.max(1, length - MAX_LENGTH), length).find()
                ? option.substring(0, found.start()).strip()
                : option;
    }

    private String withoutSign(String option) {
        if (this == STAR) {
            boolean atOneEnd = (option.startsWith(sign) || option.endsWith(sign))
                    && option.indexOf(sign) == option.lastIndexOf(sign);
            return atOneEnd ? option.replace(sign, "").strip() : option;
        }
        boolean wrapped = option.length() > 4
                && option.startsWith(sign)
                && option.endsWith(sign)
                && option.indexOf(sign, 2) >= option.length() - 3;
        return wrapped && (this == BOLD || Character.isLetterOrDigit(option.charAt(2)))
                ? option.substring(2, option.length() - 2)
                : option;
    }

    /** Most options cannot, and this is much quicker than the pattern. */
    private static boolean mayHaveWord(String option) {
        if (option.length() < 2) {
            return false;
        }
        char last = option.charAt(option.length() - 1);
        int from = Math.max(0, option.length() - MAX_LENGTH);
        return option.charAt(0) >= 128
                || last >= 128
                || ")]*!".indexOf(last) >= 0
                || option.endsWith("oted")
                || hasDash(option, from);
    }

    private static boolean hasDash(String option, int from) {
        for (char dash : new char[] {'-', '–', '—', '←', '='}) {
            if (option.indexOf(dash, from) >= 0) {
                return true;
            }
        }
        return false;
    }
}
