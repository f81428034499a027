package dev.studyhall.formats.text.line;

import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The word that opens a line such as "Answer: B" or "**Why:** …", in each of its spellings. */
public enum LineLabel {
    ANSWER(Kind.ANSWER, DraftField.EXPLANATION),
    /** As often followed by prose as by a key. */
    PERHAPS_ANSWER(Kind.ANSWER, DraftField.EXPLANATION),
    OPTIONS(Kind.OPTIONS_TITLE, DraftField.STEM),
    EXPLANATION(Kind.LABEL, DraftField.EXPLANATION),
    /** "Why the others are wrong", whose words are worth keeping. */
    ABOUT_OPTIONS(Kind.LABEL, DraftField.EXPLANATION),
    PICKED_ANSWER(Kind.LABEL, DraftField.EXPLANATION),
    TRAP(Kind.LABEL, DraftField.TRAP),
    REFERENCES(Kind.LABEL, DraftField.REFERENCES),
    DOMAIN(Kind.LABEL, DraftField.DOMAIN),
    DIFFICULTY(Kind.LABEL, DraftField.DIFFICULTY),
    AUTHOR(Kind.LABEL, DraftField.AUTHOR),
    /** "^ Paris". */
    CARET(Kind.ANSWER, DraftField.EXPLANATION),
    /** A bare number, where another line would say "Question 3". */
    NUMBER(Kind.NUMBERED, DraftField.STEM),
    NONE(Kind.PROSE, DraftField.STEM);

    private static final int MAX_LENGTH = 70;
    private static final Pattern KEY_TITLE = Vocabulary.pattern("line.key_title");
    private static final Pattern NEEDS_COLON = Vocabulary.pattern("line.needs_colon");
    private static final Pattern ANSWER_IS =
            Pattern.compile("[*_]{0,2}" + Vocabulary.of("text.answer_is") + "[*_]{0,2} ?[:：]?\\s*+");

    /** "The answer is B", "Ans. B", "Answer B". */
    private static final Pattern SENTENCE = Pattern.compile(
            "(?i)\\W{0,6}(?:(?:the )?(?:correct|right|best) (?:answer|option|choice)s?|(?:the )?answers?|ans)"
                    + "[*_]{0,2}(?:( is| are)[*_]{0,2} ?:?|[.)-]|(?= [*(]{0,3}[A-Y](?:, ?[A-Y]){0,9}[*).]{0,3}$))\\s*+");

    /** The second half of "Your answer: B / Correct answer: C". */
    private static final Pattern CORRECTION =
            Pattern.compile("(?i)\\b(?:correct|right)(?: answers?)?[*_]{0,2}:[*_]{0,2}");

    /** A letter that was struck out, a second colon, a spoiler's bars, or further labels on the same line. */
    private static final Pattern AROUND_KEY = Pattern.compile(
            "^~~[A-Ya-y]~~ (?=[A-Ya-y]$)|^: (?=\\S)|(?<=^[A-Ya-y]) Explanation(?=: )|^\\|\\|(?=\\w)|(?<=[\\w.)])\\|\\|$|\\s(?:PTS|DIF|REF|OBJ|TOP|MSC|NAT):.*");

    private final Kind kind;
    private final DraftField part;

    @SuppressWarnings("ImmutableEnumChecker") // It holds only a pattern.
    private final Predicate<String> isSpelt;

    LineLabel(Kind kind, DraftField part) {
        this.kind = kind;
        this.part = part;
        String meaning = "line." + name().toLowerCase(Locale.ROOT);
        Pattern spellings = Vocabulary.has(meaning) ? Vocabulary.pattern(meaning) : Pattern.compile("");
        IntPredicate initials = Vocabulary.initials(spellings);
        isSpelt =
                word -> initials.test(word.charAt(0)) && spellings.matcher(word).matches();
    }

    static Optional<LinePrefix> prefix(String text) {
        int end = 0;
        for (boolean begun = false;
                end < text.length() && end < MAX_LENGTH && !(begun && endsLabel(text, end));
                end++) {
            begun |= Character.isLetterOrDigit(text.charAt(end));
        }
        String word = lettersAndDigits(text, end);
        if (!word.isEmpty()
                && end < MAX_LENGTH
                && (end < text.length() || !NEEDS_COLON.matcher(word).matches())) {
            for (LineLabel label : values()) {
                if (label.isSpelt.test(word)) {
                    return Optional.of(label.with(LinePrefix.after(
                            text, Math.min(text.length(), end + (text.startsWith(":-", end) ? 2 : 1)))));
                }
            }
        }
        Matcher foreign = ANSWER_IS.matcher(text);
        if (foreign.lookingAt()) {
            return Optional.of(LinePrefix.of(PERHAPS_ANSWER, LinePrefix.after(text, foreign.end())));
        }
        boolean theAnswer = word.startsWith("the") || word.startsWith("ans");
        if (!theAnswer && !word.startsWith("correct") && !word.startsWith("right")) {
            return Optional.empty();
        }
        Matcher sentence = SENTENCE.matcher(text);
        return sentence.lookingAt()
                ? Optional.of(LinePrefix.of(
                        sentence.group(1) == null ? ANSWER : PERHAPS_ANSWER, LinePrefix.after(text, sentence.end())))
                : Optional.empty();
    }

    private static boolean endsLabel(String text, int index) {
        return switch (text.charAt(index)) {
            case ':', '：', '=', '→', '】' -> true;
            case '-', '–', '—' -> text.charAt(index - 1) == ' ';
            default -> false;
        };
    }

    /** The letters and digits up to there, in lower case. */
    public static String lettersAndDigits(String text, int end) {
        char[] word = new char[end];
        int length = 0;
        for (int i = 0; i < end; i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                word[length++] = Character.toLowerCase(text.charAt(i));
            }
        }
        return new String(word, 0, length);
    }

    public static boolean namesKey(String text) {
        return KEY_TITLE.matcher(titleName(text)).find();
    }

    public static String titleName(String text) {
        return lettersAndDigits(text, Math.min(text.length(), 80));
    }

    private LinePrefix with(String rest) {
        if (this == OPTIONS && !rest.isEmpty()) {
            return LinePrefix.PROSE;
        }
        if (this == PICKED_ANSWER) {
            Matcher correction = CORRECTION.matcher(rest);
            return correction.find()
                    ? PERHAPS_ANSWER.with(rest.substring(correction.end()).strip())
                    : LinePrefix.of(this, "");
        }

        return LinePrefix.of(
                this,
                (kind == Kind.ANSWER && rest.length() > 2
                                ? AROUND_KEY.matcher(rest).replaceAll("")
                                : rest)
                        .strip());
    }

    Kind kind() {
        return kind;
    }

    public DraftField part() {
        return part;
    }

    /** Whether what follows must be a key, so that anything else is an error. */
    public boolean requiresKey() {
        return this == ANSWER || this == CARET;
    }
}
