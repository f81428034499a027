package dev.studyhall.formats.text.line;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines above a practice page's stem, which name its exam, domain and level. */
public final class PageTitle {
    private static final Pattern TITLE =
            Pattern.compile("(?i)([a-z][a-z0-9-]{1,29}) (?:([^.?!:]{1,80}) )?practice question(?::.*)?");

    private static final Pattern LEVEL = Pattern.compile(
            "(?i)(easy|medium|hard) ?(?:multiple|multi|single)[ -]?(?:choice|select|response|answer)s?");

    private static final Pattern SENTENCE = Pattern.compile("(?i)(?:an?|the|this|another|next|my) ");

    private PageTitle() {}

    /** A page's title or the level above it starts a question. Its title, cut short, is not the stem. */
    static boolean startsQuestion(String text) {
        boolean level = text.length() < 40
                && "eEmMhH".indexOf(text.charAt(0)) >= 0
                && LEVEL.matcher(text).matches();
        boolean mayBeTitle = text.length() <= 200 && (text.contains("uestion") || text.contains("UESTION"));
        return level
                || (mayBeTitle
                        && TITLE.matcher(text).matches()
                        && !SENTENCE.matcher(text).lookingAt());
    }

    public static Optional<Exam> read(List<TextLine> head, QuestionDraft draft) {
        Optional<Exam> exam = Optional.empty();
        for (TextLine line : head) {
            Matcher level = LEVEL.matcher(line.text());
            Matcher title = TITLE.matcher(line.text());
            if (level.matches()) {
                draft.set(DraftField.DIFFICULTY, level.group(1));
            } else if (line.is(Kind.START) && title.matches()) {
                String id = title.group(1);
                exam = Optional.of(new Exam(
                        id.toLowerCase(Locale.ROOT), id.toUpperCase(Locale.ROOT), null, null, null, null, List.of()));
                draft.set(DraftField.DOMAIN, requireNonNullElse(title.group(2), draft.get(DraftField.DOMAIN)));
            }
        }
        return exam;
    }
}
