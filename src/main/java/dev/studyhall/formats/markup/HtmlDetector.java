package dev.studyhall.formats.markup;

import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Tells text that is written in HTML from text that is about it, for the formats that do not say. The option
 * {@code <br>} and the type {@code List<String>} stay as written.
 */
public final class HtmlDetector {
    private static final Pattern WRAPPED = Pattern.compile("(?i)\\s*+<(?:p|div|span|h[1-6])[\\s>]");
    private static final Pattern CODE_TAGS = Pattern.compile("(?i)</(?:code|pre)>");
    private static final Pattern TAGS = Pattern.compile(
            "(?i)</(?:p|div|span|b|i|u|em|strong|su[bp]|li|a|td|h[1-6]|font|kbd|tt|audio|video)>|\\S\\s?<br\\s?/?>\\s?\\S|<img\\s[^<>]{0,500}src=");
    private static final Pattern ENTITY = Pattern.compile("&(?:[a-zA-Z]{2,8}|#\\d{1,6}|#x\\p{XDigit}{1,5});");
    private static final Pattern CODE = Pattern.compile("`[^`]++`");
    private static final Pattern ABOUT_MARKUP = Pattern.compile(
            "(?i)\\b(?:x?html5?|xml|jsx|markup|tags?|entity|entities|escaped?|render(?:s|ed)?|hyperlink|dom)\\b");
    private static final Pattern ESCAPED_PROSE = Pattern.compile(
            "&(?:quot|#0?39|apos|[lr][sd]quo);\\w|\\w&(?:quot|#0?39|apos|[lr][sd]quo);|&lt;/?\\w++&gt;");

    private HtmlDetector() {}

    public static String converted(String text) {
        return converted(text, isWrapped(text), "");
    }

    public static void convert(QuestionDraft draft) {
        String stem = draft.get(DraftField.STEM);
        boolean wrapped = isWrapped(stem);
        draft.rewrite(text -> converted(text, wrapped, stem), text -> converted(text, wrapped, stem));
        draft.set(DraftField.DOMAIN, converted(draft.get(DraftField.DOMAIN), false, ""));
    }

    private static boolean isWrapped(String text) {
        return WRAPPED.matcher(text).lookingAt() && text.stripTrailing().endsWith(">");
    }

    private static String converted(String text, boolean wrapped, String stem) {
        if (text.indexOf('<') < 0 && text.indexOf('&') < 0) {
            return text;
        }
        String prose = text.indexOf('`') < 0 ? text : CODE.matcher(text).replaceAll("");
        boolean aboutMarkup = !wrapped && ABOUT_MARKUP.matcher(stem).find();
        if (CODE_TAGS.matcher(prose).find()
                || (!aboutMarkup && TAGS.matcher(prose).find())) {
            String converted = HtmlToMarkdown.toMarkdown(isWrapped(text) ? text : HtmlToMarkdown.keepingLines(text));
            return converted.isBlank() ? text : converted;
        }
        boolean escaped = ENTITY.matcher(prose).find()
                && (!aboutMarkup || ESCAPED_PROSE.matcher(prose).find());
        return escaped
                ? ENTITY.matcher(text)
                        .replaceAll(it -> Matcher.quoteReplacement(Parser.unescapeEntities(it.group(), false)))
                : text;
    }
}
