package dev.studyhall.formats.moodle;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One GIFT item: {@code ::title:: [format] stem { =right ~wrong #feedback ####explanation } rest of the stem}. */
final class GiftItem {
    private static final Pattern FORMAT =
            Pattern.compile("\\s*+\\[(html|moodle|plain|markdown)]", Pattern.CASE_INSENSITIVE);
    private static final Pattern WEIGHT = Pattern.compile("\\s*+%(-?[\\d.,]{1,12})%");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([~=#{}:\\\\n])");
    private static final Pattern LINE_MARK = Pattern.compile("\\n[ \\t]*+[=~]");

    private static final Pattern SHARP = Pattern.compile("^[^#]*\\b[A-G]#(?:\\s|$)");

    private final QuestionDraft draft;
    private String format = "moodle";

    private GiftItem(QuestionDraft draft) {
        this.draft = draft;
    }

    static QuestionDraft read(String text, QuestionDraft draft) {
        try {
            new GiftItem(draft).parse(text.strip());
            return draft;
        } catch (SkipException skip) {
            return draft.skip(skip);
        }
    }

    /** The first place from there on at which the sign stands unescaped, or -1. */
    static int find(CharSequence text, String sign, int from) {
        for (int i = from; i + sign.length() <= text.length(); i++) {
            if (text.charAt(i) == '\\') {
                i++;
            } else if (text.charAt(i) == sign.charAt(0) && sign.contentEquals(text.subSequence(i, i + sign.length()))) {
                return i;
            }
        }
        return -1;
    }

    static boolean isTitleOnly(CharSequence item) {
        return item.length() > 4
                && item.length() < 300
                && item.toString().strip().matches("::[^\\n{]*::");
    }

    private void parse(String item) {
        int titleEnd = item.startsWith("::") ? find(item, "::", 2) : -1;
        String text = titleEnd < 0 ? item : item.substring(titleEnd + 2);
        Matcher named = FORMAT.matcher(text);
        format = named.lookingAt() ? named.group(1) : format;
        int open = find(text, "{", 0);
        int close = open < 0 ? -1 : find(text, "}", open);
        String before = open < 0 ? text : text.substring(0, open);
        String after = close < 0 ? "" : text.substring(close + 1);
        boolean gap = after.codePoints().anyMatch(Character::isLetterOrDigit)
                || Set.of(".", "?", "!").contains(after.strip());
        draft.set(DraftField.STEM, before);
        boolean titleIsStem = !gap && before.isBlank() && titleEnd > 0;
        String stem = gap ? before + "_____" + after : before;
        draft.set(DraftField.STEM, text(titleIsStem ? item.substring(2, titleEnd) : stem));
        if (open < 0) {
            throw SkipException.ofType("description");
        }
        if (close < 0) {
            throw new SkipException("its { is never closed");
        }
        if (find(text, "{", open + 1) >= 0) {
            throw new SkipException("it has several pairs of braces; write one that is text as \\{ and \\}");
        }
        String body = text.substring(open + 1, close);
        int general = find(body, "####", 0);
        if (general >= 0) {
            draft.add(DraftField.EXPLANATION, text(body.substring(general + 4)));
        }
        answers((general < 0 ? body : body.substring(0, general)).strip());
    }

    private void answers(String body) {
        if (body.isEmpty() || body.startsWith("#")) {
            throw SkipException.ofType(body.isEmpty() ? "essay" : "numerical");
        }
        List<String> parts = feedback(body);
        if (Set.of("t", "true", "f", "false").contains(parts.get(0).strip().toLowerCase(Locale.ROOT))) {
            // The first feedback is for a wrong answer, and the second for a right one.
            boolean isTrue = parts.get(0).matches("(?is)t.*");
            List<String> reasons = feedback(parts.get(1));
            draft.add(DraftOption.of("True").marked(isTrue).withReason(text(reasons.get(isTrue ? 1 : 0))));
            draft.add(DraftOption.of("False").marked(!isTrue).withReason(text(reasons.get(isTrue ? 0 : 1))));
            draft.add(QuestionDraft.Trait.FIXED_ORDER);
            return;
        }
        List<String> answers = split(body);
        if (answers.stream().noneMatch(answer -> answer.startsWith("~"))) {
            throw SkipException.ofType(body.contains("->") ? "matching" : "short answer");
        }
        if (!body.startsWith("=") && !body.startsWith("~")) {
            throw new SkipException("its first option has neither = nor ~ before it");
        }
        List<Double> percents = new ArrayList<>();
        for (String answer : answers) {
            Matcher weight = WEIGHT.matcher(answer).region(1, answer.length());
            boolean weighted = weight.lookingAt();
            percents.add(weighted ? MoodleValues.percent(weight.group(1)) : answer.startsWith("=") ? 100 : 0);
            List<String> halves = feedback(answer.substring(weighted ? weight.end() : 1));
            draft.add(DraftOption.of(text(halves.get(0))).withReason(text(halves.get(1))));
            // The # of "C#" opens a feedback unless it is escaped.
            if (answer.contains("#") && SHARP.matcher(answer).find()) {
                draft.doubt(KeyRule.UNCLEAR_OPTIONS, answer);
            }
        }
        MoodleValues.mark(draft, percents, answers.stream().anyMatch(answer -> answer.startsWith("=")));
    }

    /** Where each option has a line, the sign in "x = 5" is text that its author forgot to escape, and not a key. */
    private static List<String> split(String body) {
        boolean byLine = LINE_MARK.matcher(body).find();
        List<String> answers = new ArrayList<>();
        int start = 0;
        boolean lineStart = false;
        for (int i = 1; i < body.length() && answers.size() <= Question.MAX_OPTIONS; i++) {
            char next = body.charAt(i);
            if (next == '\\') {
                i++;
            } else if (next == '=' || next == '~') {
                char following = i + 1 < body.length() ? body.charAt(i + 1) : ' ';
                boolean detached = body.charAt(i - 1) <= ' ' && following > ' ' && following != '=';
                if (!byLine || lineStart || detached) {
                    answers.add(body.substring(start, i));
                    start = i;
                }
            }
            lineStart = next == '\n' || (lineStart && next <= ' ');
        }
        answers.add(body.substring(start));
        return answers;
    }

    private static List<String> feedback(String answer) {
        int sign = find(answer, "#", 0);
        return sign < 0 ? List.of(answer, "") : List.of(answer.substring(0, sign), answer.substring(sign + 1));
    }

    private String text(String written) {
        Matcher named = FORMAT.matcher(written);
        boolean own = named.lookingAt();
        String text = own ? written.substring(named.end()) : written;
        String unescaped = text.indexOf('\\') < 0
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(it -> it.group(1).equals("n") ? "\n" : Matcher.quoteReplacement(it.group(1)));
        return MoodleValues.text(unescaped, own ? named.group(1) : format);
    }
}
