package dev.studyhall.formats.text.line;

import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the opening of a line says about it.
 *
 * @param label the word before its colon
 * @param count the number of a question or of a list's item, or 0
 * @param rest what follows the label or the number
 */
public record LinePrefix(Kind kind, LineLabel label, int count, String rest) {
    private static final Pattern START = Pattern.compile("(?i)[*_\\[]{0,3}" + Vocabulary.of("text.question")
            + "(?:[ .:#_-]{0,3}(?:no[.:]? ?|number )?(\\d{1,5})(?:\\.\\d{1,3}(?![^\\s*:.]))?(?: ?(?:of|/) ?\\d{1,5})?(?![\\p{L}\\d])[*_]{0,3}(?: ?[.:：．、)\\]–—-]{1,2})?"
            + "|[*_]{0,3} ?[:：)]|(?<=q)\\.(?=\\s)|[*_]{0,3}$)[*_]{0,3}\\s*+|#Q\\s++");
    private static final IntPredicate MAY_START = Vocabulary.initials(START);
    private static final Pattern NUMBER = Pattern.compile(
            "[*_]{0,3}[(#]?(\\d{1,5})[*_]{0,3}(?:\\\\?\\.(?!\\d)\\)?|[)、．]|:(?!\\d)|\\s?[-–—](?=\\s))(?:\\*\\*|__)?\\s*+");
    private static final Pattern RULE = Pattern.compile("[-*_=~—– ]{3,}+|<hr ?/?>");

    public static final LinePrefix PROSE = new LinePrefix(Kind.PROSE, LineLabel.NONE, 0, "");

    public static LinePrefix of(Kind kind, String rest) {
        return new LinePrefix(kind, LineLabel.NONE, 0, rest);
    }

    public static LinePrefix of(LineLabel label, String rest) {
        return new LinePrefix(label.kind(), label, 0, rest);
    }

    public static LinePrefix of(String text, boolean heading) {
        char first = text.charAt(0);
        if (!Character.isLetterOrDigit(first) && RULE.matcher(text).matches()) {
            return of(Kind.RULE, "");
        }
        if (text.startsWith("^ ")) {
            return of(LineLabel.CARET, text.substring(2).strip());
        }
        Matcher start = MAY_START.test(first) ? START.matcher(text) : null;
        if (start != null && start.lookingAt() && !isSentence(text, start)) {
            int count = start.group(1) == null ? 0 : Integer.parseInt(start.group(1));
            return new LinePrefix(Kind.START, LineLabel.NONE, count, after(text, start.end()));
        }
        Matcher number = Character.isLetter(first) ? null : NUMBER.matcher(text);
        if (number != null && number.lookingAt()) {
            Kind kind = heading ? Kind.START : Kind.NUMBERED;
            return new LinePrefix(kind, LineLabel.NUMBER, Integer.parseInt(number.group(1)), after(text, number.end()));
        }
        if (PageTitle.startsQuestion(text)) {
            return of(Kind.START, "");
        }
        return LineLabel.prefix(text).orElse(heading ? of(Kind.HEADING, text) : PROSE);
    }

    /** "Q1 revenue fell" and "Question 3 is about…" only mention one. */
    private static boolean isSentence(String text, Matcher start) {
        return start.end() < text.length()
                && Character.isLowerCase(text.charAt(start.end()))
                && Character.isDigit(text.charAt(start.group().stripTrailing().length() - 1));
    }

    /** The text from there on, without the other half of any emphasis that the label opened. */
    public static String after(String text, int end) {
        String label = text.substring(end > 1 && text.startsWith("* ") ? 2 : 0, end);
        String rest = text.substring(end);
        if (label.indexOf('*') < 0 && !label.startsWith("_")) {
            return rest.strip();
        }
        for (String mark : List.of("**", "__", "*", "_")) {
            int marks = (label.length() - label.replace(mark, "").length()) / mark.length();
            int atEnd = rest.endsWith(mark) ? rest.length() - 1 : -1;
            int other = mark.length() == 2 || rest.startsWith(mark) ? rest.indexOf(mark) : atEnd;
            if (marks % 2 == 1 && other >= 0) {
                rest = rest.substring(0, other) + rest.substring(other + mark.length());
            }
            label = label.replace(mark, "");
        }
        return rest.strip();
    }
}
