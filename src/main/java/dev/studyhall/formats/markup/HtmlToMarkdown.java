package dev.studyhall.formats.markup;

import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.TextMatcher;
import dev.studyhall.formats.input.FileLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Turns HTML into the CommonMark that a post shows: code, links, bold and pictures, and the rest as plain lines. */
public final class HtmlToMarkdown implements NodeFilter {
    /** A bracket that opens no known tag, as in {@code List<String>}. A browser would hide it; its author meant it. */
    private static final Pattern NO_TAG = Pattern.compile(
            "<(?!!--|/?(?:(?i:p|br|hr|div|span|strong|em|code|pre|tt|kbd|samp|var"
                    + "|su[bp]|[uod]l|li|d[dt]|img|h[1-6]|table|t[rdh]|thead|tbody|tfoot|caption|col|colgroup|font|blockquote|center|small|big|mark"
                    + "|del|ins|strike|abbr|cite|figure|figcaption|section|audio|video|source|track|iframe|object|embed|svg|script|style|[a-z]:\\w++)|[abiusq])[\\s/>])");

    private static final Pattern EMBEDDED = Pattern.compile("(?<=[\"'(])data:[\\w/+.-]{1,60};base64,[\\w+/=\\s]*+");
    private static final Pattern MARKUP = Pattern.compile("`|\\\\(?=\\p{Punct})|\\*(?=\\*)|(?<=\\*)\\*|](?=\\()");
    private static final Pattern MEDIA = Pattern.compile("(?i)@@PLUGINFILE@@.*|.*\\.(?:mp[34]|ogg|wav|m4a|webm)");
    private static final Pattern PARAGRAPH = Pattern.compile("(?i)<(?:p|div|br|li|tr)[\\s/>]");

    private static final int MAX_TAGS = 2_000;

    private final StringBuilder out = new StringBuilder();
    private final Deque<Integer> openings = new ArrayDeque<>();

    private HtmlToMarkdown() {}

    public static String toMarkdown(String html) {
        String bare = withoutEmbedded(html);
        if (bare.length() > FileLimits.VALUE
                || (bare.length() > MAX_TAGS
                        && bare.chars().filter(it -> it == '<').count() > MAX_TAGS)) {
            throw SkipException.tooLong();
        }
        HtmlToMarkdown writer = new HtmlToMarkdown();
        // One plain paragraph is the usual case, and a parser costs more than the rest of an item.
        String inner = bare.startsWith("<p>") && bare.endsWith("</p>") ? bare.substring(3, bare.length() - 4) : bare;
        if (inner.indexOf('<') < 0 && inner.indexOf('&') < 0) {
            writer.text(inner);
        } else {
            Jsoup.parseBodyFragment(NO_TAG.matcher(bare).replaceAll("&lt;"))
                    .body()
                    .filter(writer);
        }
        return writer.out.toString().strip();
    }

    /** For text with a few tags in it, whose line breaks are meant unless it has its own. */
    public static String keepingLines(String text) {
        return PARAGRAPH.matcher(text).find() ? text : text.replace("\n", "<br>");
    }

    public static String withoutEmbedded(String html) {
        return html.contains(";base64,") ? EMBEDDED.matcher(html).replaceAll("data:") : html;
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text) {
            text(text.getWholeText());
        }
        if (!(node instanceof Element element)) {
            return FilterResult.CONTINUE;
        }
        switch (element.normalName()) {
            case "script", "style" -> {}
            case "pre" -> block(element.wholeText());
            case "code", "tt", "kbd", "samp" -> code(element.wholeText());
            case "img" -> picture(element.attr("alt"), element.attr("src"));
            case "audio", "video", "iframe", "object", "embed", "svg" -> picture(element.normalName(), "");
            default -> {
                open(element);
                return FilterResult.CONTINUE;
            }
        }
        return FilterResult.SKIP_ENTIRELY;
    }

    private void open(Element element) {
        switch (element.normalName()) {
            case "br" -> breakLines(out.length() > 0 && out.charAt(out.length() - 1) == '\n' ? 2 : 1);
            case "li" -> {
                breakLines(1);
                Element list = element.parent();
                out.append(list != null && list.nameIs("ol") ? (element.elementSiblingIndex() + 1) + ". " : "- ");
            }
            case "td", "th" -> out.append(element.previousElementSibling() == null ? "" : " | ");
            default -> boundary(element);
        }
        openings.push(out.length());
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            int start = Math.min(openings.pop(), out.length());
            String href = element.attr("href");
            switch (element.normalName()) {
                case "b", "strong" ->
                    wrap(start, it -> it.contains("**") || isWordAt(start - 1) ? it : "**" + it + "**");
                case "sup" -> wrap(start, it -> it.matches("st|nd|rd|th|®|™") ? it : "^" + grouped(it));
                case "sub" -> wrap(start, it -> "_" + grouped(it));
                case "a" ->
                    wrap(
                            start,
                            it -> MEDIA.matcher(href).matches()
                                    ? "![" + it + "](file)"
                                    : href.matches("https?://[^\\s<>]+") && !it.contains("](")
                                            ? "[" + it + "](" + address(href) + ")"
                                            : it);
                default -> boundary(element);
            }
        }
        return FilterResult.CONTINUE;
    }

    private void boundary(Element element) {
        boolean inItem = element.parent() != null
                && Set.of("li", "td", "th").contains(element.parent().normalName());
        switch (element.normalName()) {
            case "p", "table", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6" -> {
                if (inItem) {
                    text(" ");
                } else {
                    breakLines(2);
                }
            }
            case "div", "tr", "ul", "ol", "dt", "dd", "figure" -> breakLines(1);
            default -> {}
        }
    }

    private static String grouped(String text) {
        return text.matches("-?[\\p{L}\\p{N}]+") ? text : "(" + text + ")";
    }

    private boolean isWordAt(int index) {
        return index >= 0 && Character.isLetterOrDigit(out.charAt(index));
    }

    private void wrap(int start, UnaryOperator<String> style) {
        // Tags can nest deeply around a long text, which is then not worth copying for each.
        String inner = out.length() - start > 1_000 ? "" : out.substring(start);
        String core = inner.strip();
        if (!core.isEmpty() && core.indexOf('\n') < 0) {
            int from = start + inner.indexOf(core);
            out.replace(from, from + core.length(), style.apply(core));
        }
    }

    private void text(String text) {
        boolean spaced = out.isEmpty() || out.charAt(out.length() - 1) <= ' ';
        String words = TextMatcher.oneLine(text);
        if (!spaced && !text.isEmpty() && isSpace(text.charAt(0))) {
            out.append(' ');
        }
        boolean plain = words.chars().noneMatch(it -> it == '`' || it == '\\' || it == '*' || it == ']');
        out.append(plain ? words : MARKUP.matcher(words).replaceAll("\\\\$0"));
        if (!words.isEmpty() && isSpace(text.charAt(text.length() - 1))) {
            out.append(' ');
        }
    }

    private static boolean isSpace(char character) {
        return character <= ' ' || character == '\u00a0';
    }

    private void code(String code) {
        if (code.strip().contains("\n")) {
            block(code);
        } else if (!code.isBlank()) {
            String backticks = backticks(code, 1);
            String pad = backticks.length() > 1 ? " " : "";
            out.append(backticks).append(pad).append(code.strip()).append(pad).append(backticks);
        }
    }

    private void block(String code) {
        if (!code.isBlank()) {
            String fence = backticks(code, 3);
            breakLines(2);
            out.append(fence)
                    .append(code.startsWith("\n") ? "" : "\n")
                    .append(code.stripTrailing())
                    .append('\n')
                    .append(fence);
            breakLines(2);
        }
    }

    /** More backticks than any run in the code. */
    private static String backticks(String code, int least) {
        int longest = 0;
        for (int i = 0, run = 0; i < code.length(); i++) {
            run = code.charAt(i) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return "`".repeat(Math.max(least, longest + 1));
    }

    private void picture(String alt, String source) {
        out.append("![")
                .append(TextMatcher.oneLine(alt).replaceAll("[\\[\\]\\\\`]", ""))
                .append("](")
                .append(address(source))
                .append(')');
    }

    private static String address(String url) {
        return TextMatcher.oneLine(url).replace(" ", "%20").replace("(", "%28").replace(")", "%29");
    }

    private void breakLines(int wanted) {
        int end = out.length();
        int present = 0;
        while (end > 0 && out.charAt(end - 1) <= ' ') {
            end--;
            present += out.charAt(end) == '\n' ? 1 : 0;
        }
        out.setLength(end);
        out.append(end == 0 ? "" : "\n".repeat(Math.max(wanted, present)));
    }
}
