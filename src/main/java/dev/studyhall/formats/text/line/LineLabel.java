package dev.studyhall.formats.text.line;

import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The word that opens a line such as "Answer: B" or "**Why:** …", in each of its spellings. */
public enum LineLabel {
    ANSWER(
            Kind.ANSWER,
            DraftField.EXPLANATION,
            "(?:the)?(?:correct|right|best|suggested|official|final)?(?:answers?|ans)(?:is|are)?"
                    + "|(?:correct|right)(?:option|choice|response|letter)s?|answerkeys?"
                    + "|respuesta(?:correcta)?|resposta(?:correta)?|réponse|(?:richtige)?antwort|答案"),
    /** As often followed by prose as by a key. */
    PERHAPS_ANSWER(
            Kind.ANSWER,
            DraftField.EXPLANATION,
            "correct|key|solutions?|answersheet"
                    + "|(?:most|top|highest)voted(?:answers?)?|(?:community|voted|verified|updated|corrected|actual)answers?"
                    + "|(?:show|view|reveal|see|hide)(?:the)?(?:correct)?(?:answers?|solution)(?:discuss(?:ion)?|report|workspace)*"
                    + "|(?:correct)?answers?(?:key)?(?:and|with)?(?:explanations?|rationales?)"),
    OPTIONS(
            Kind.OPTIONS_TITLE,
            DraftField.STEM,
            "(?:answer|possible)?(?:options|choices)|possibleanswers|selectone(?:ormore)?"),
    EXPLANATION(
            Kind.LABEL,
            DraftField.EXPLANATION,
            "(?:overall|general|detailed)?(?:explanations?|feedback)|rationale|reason(?:ing)?|justification|why"),
    /** "Why the others are wrong", whose words are worth keeping. */
    ABOUT_OPTIONS(
            Kind.LABEL,
            DraftField.EXPLANATION,
            "(?:incorrect|wrong|other)(?:answers?|options?|choices?)"
                    + "|why(?:are|is|not|each|all|the)*(?:others?|rest|this|its?|wrong|incorrect|correct)"
                    + "(?:answers?|options?|choices?|is|are|the|wrong|incorrect|correct|right|not|here)*"),
    /** What whoever copied the page had picked. */
    PICKED_ANSWER(
            Kind.LABEL,
            DraftField.EXPLANATION,
            "(?:your|my|student|selected|given)answers?|you(?:answered|selected|chose|picked)"),
    TRAP(Kind.LABEL, DraftField.TRAP, "(?:common)?(?:exam)?(?:trap|pitfall|mistake)"),
    REFERENCES(
            Kind.LABEL,
            DraftField.REFERENCES,
            "references?|refs?|sources?|links?|learnmore|readmore|furtherreading|docs|documentation|seealso"),
    DOMAIN(Kind.LABEL, DraftField.DOMAIN, "domain|topic|category|subject|knowledgearea"),
    DIFFICULTY(Kind.LABEL, DraftField.DIFFICULTY, "difficulty(?:level)?"),
    AUTHOR(Kind.LABEL, DraftField.AUTHOR, "author"),
    /** "^ Paris". */
    CARET(Kind.ANSWER, DraftField.EXPLANATION, ""),
    /** A bare number, where another line would say "Question 3". */
    NUMBER(Kind.NUMBERED, DraftField.STEM, ""),
    NONE(Kind.PROSE, DraftField.STEM, "");

    private static final int MAX_LENGTH = 70;
    private static final Pattern KEY_TITLE = Pattern.compile("answers|solutions|answerkey|answersheet|^key$");

    /** "The answer is B", "Ans. B", "Answer B". */
    private static final Pattern SENTENCE = Pattern.compile(
            "(?i)\\W{0,6}(?:(?:the )?(?:correct|right|best) (?:answer|option|choice)s?|(?:the )?answers?|ans)"
                    + "[*_]{0,2}(?:( is| are)[*_]{0,2} ?:?|[.)-]|(?= [*(]{0,3}[A-Y](?:, ?[A-Y]){0,9}[*).]{0,3}$))\\s*+");

    /** Alone on its line, one of these is more likely an option or a verdict. */
    private static final Set<String> NEED_COLON =
            Set.of("correct", "key", "source", "link", "subject", "topic", "domain", "category", "author", "mostvoted");

    /** The second half of "Your answer: B / Correct answer: C". */
    private static final Pattern CORRECTION =
            Pattern.compile("(?i)\\b(?:correct|right)(?: answers?)?[*_]{0,2}:[*_]{0,2}");

    /** A letter that was struck out, a second colon, a spoiler's bars, or further labels on the same line. */
    private static final Pattern AROUND_KEY = Pattern.compile(
            "^~~[A-Ya-y]~~ (?=[A-Ya-y]$)|^: (?=\\S)|(?<=^[A-Ya-y]) Explanation(?=: )|^\\|\\|(?=\\w)|(?<=[\\w.)])\\|\\|$|\\s(?:PTS|DIF|REF|OBJ|TOP|MSC|NAT):.*");

    /** Which labels can open with each character. Trying them all on every line would treble the time. */
    private static final List<List<LineLabel>> BY_INITIAL = IntStream.range(0, 128)
            .mapToObj(initial -> Stream.of(values())
                    .filter(label -> label.canOpen((char) initial))
                    .toList())
            .toList();

    private final Kind kind;
    private final DraftField part;

    @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
    private final Pattern spellings;

    LineLabel(Kind kind, DraftField part, String spellings) {
        this.kind = kind;
        this.part = part;
        this.spellings = Pattern.compile(spellings);
    }

    private boolean canOpen(char initial) {
        Matcher start = spellings.matcher(String.valueOf(initial));
        return start.matches() || start.hitEnd();
    }

    static Optional<LinePrefix> prefix(String text) {
        int end = 0;
        for (boolean begun = false;
                end < text.length() && end < MAX_LENGTH && !(begun && endsLabel(text, end));
                end++) {
            begun |= Character.isLetterOrDigit(text.charAt(end));
        }
        String word = lettersAndDigits(text, end);
        if (!word.isEmpty() && end < MAX_LENGTH && (end < text.length() || !NEED_COLON.contains(word))) {
            for (LineLabel label : word.charAt(0) < 128 ? BY_INITIAL.get(word.charAt(0)) : List.of(ANSWER)) {
                if (label.spellings.matcher(word).matches()) {
                    return Optional.of(label.with(LinePrefix.after(
                            text, Math.min(text.length(), end + (text.startsWith(":-", end) ? 2 : 1)))));
                }
            }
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
            case ':', '：', '=', '→' -> true;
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
        String said = rest.endsWith("-->") ? rest.substring(0, rest.length() - 3) : rest;
        return LinePrefix.of(
                this,
                (kind == Kind.ANSWER && said.length() > 2
                                ? AROUND_KEY.matcher(said).replaceAll("")
                                : said)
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
