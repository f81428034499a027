package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.CellValues;
import dev.studyhall.formats.text.line.LinePrefix;
import dev.studyhall.formats.text.line.OptionLine;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line about one option: "Option B is incorrect. XML is not…", "- **B**: too slow".
 *
 * @param right its verdict, if it gives one
 */
record OptionReason(String letter, @Nullable Boolean right, String why) {
    private static final String VERDICT =
            "(?i:(?:the )?(?:also )?(?:(not correct|incorrect|wrong)|(correct|right))(?: answer| choice| option)?)";
    private static final Pattern SENTENCE = Pattern.compile(
            "(?:[-*+•]\\s)?(?:[✓✔✅✗✘❌]\\uFE0F?\\s?)?[*_]{0,2}(?i:why )?(?i:option |answer |choice )?\\(?([A-Y]|(?<=[(a-z] ?)[a-y])\\)?[*_]{0,2} (?i:is) [*_]{0,2}"
                    + VERDICT + "[*_]{0,2}(?:\\s?[-–—.:,;!][*_]{0,2}\\s*+|\\s(?=because|since|as )|$)");
    private static final Pattern OPENING = Pattern.compile("(?:[✓✔✅✗✘❌]\\uFE0F?\\s?)?[*_(\\[]{0,3}" + VERDICT
            + "(?:[*_]{0,2}(?:[.:,!)\\]]|\\s[-–—])[*_:.]{0,3}\\s*+|[*_]{0,2}$|\\s(?=because))");

    /** Where a paragraph turns to the next option. */
    static final Pattern NEXT = Pattern.compile("(?<=[.!)]) (?=Option [A-Y] is (?:in)?correct)");

    static boolean opens(String text) {
        return (text.contains(" is ") || text.contains(" IS "))
                && SENTENCE.matcher(text).lookingAt();
    }

    static Optional<OptionReason> sentence(String text) {
        Matcher found = SENTENCE.matcher(text);
        return found.lookingAt()
                ? Optional.of(new OptionReason(found.group(1), found.group(3) != null, remainder(text, found.end())))
                : Optional.empty();
    }

    /** A text that opens with "Correct." or "Wrong:". */
    static Optional<OptionReason> verdict(String text) {
        Matcher found = OPENING.matcher(text);
        // "correct: false" is a field, in YAML that was too damaged to be known as such.
        return found.lookingAt()
                        && (found.end() == text.length()
                                || CellValues.flag(text.substring(found.end())).isEmpty())
                ? Optional.of(new OptionReason("", found.group(2) != null, remainder(text, found.end())))
                : Optional.empty();
    }

    /** A lettered line, which may repeat its option before it gives the reason. */
    static OptionReason of(OptionLine bullet, String option) {
        String said = afterOption(bullet.text(), option).orElse(bullet.text());
        boolean ticked = Boolean.TRUE.equals(bullet.ticked()) || said.matches("(?s)[✓✔✅].*");
        return verdict(said)
                .map(it -> new OptionReason(bullet.label(), it.right(), it.why()))
                .orElseGet(() -> new OptionReason(bullet.label(), ticked ? Boolean.TRUE : null, said));
    }

    static Optional<String> afterOption(String text, String option) {
        String bare = text.startsWith("**") && text.indexOf("**", 2) > 0
                ? text.substring(2).replaceFirst("\\*\\*", "")
                : text;
        return !option.isEmpty()
                        && bare.startsWith(option)
                        && bare.substring(option.length()).matches("(?s)|\\.|(?:[.:]\\s|\\s[-–—(✓✔✅✗✘❌]).*")
                ? Optional.of(bare.substring(option.length()).replaceFirst("^[\\s.:–—-]{1,4}", ""))
                : Optional.empty();
    }

    private static String remainder(String text, int end) {
        String rest = LinePrefix.after(text, end);
        return rest.matches("(?s)(?:because|since|as) .*")
                ? Character.toUpperCase(rest.charAt(0)) + rest.substring(1)
                : rest;
    }
}
