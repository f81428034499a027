package dev.studyhall.formats.text.line;

import dev.studyhall.formats.input.TextFile;
import dev.studyhall.formats.markup.MarkdownBlocks;
import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.formats.text.line.TextLine.Style;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a text, each recognised by itself, with a limited look-ahead. Blank lines are only counted. */
public final class LineReader {
    /** How far ahead a rule may look. */
    static final int LOOK_AHEAD = 1_000;

    private static final Pattern DETAILS_TAG = Pattern.compile("(?i)</?(?:details|summary)\\b[^<>]{0,200}>");
    private static final Pattern LAYOUT =
            Pattern.compile("(?i)(?:</?(?:p|br|ul|ol|blockquote)(?: [^<>]{0,200})? ?/?>\\s?){1,4}|&nbsp;");
    private static final Pattern BOLD = Pattern.compile("(?i)</?(?:b|strong)>");
    private static final Pattern BREAK = Pattern.compile("(?i)\\s?<br ?/?>$|(?<=[^\\\\\\s:])\\\\$");

    private static final Pattern QUOTE = Pattern.compile("\\s{0,8}(?:> ?){1,4}(?:(\\[!\\w{1,20}][-+]?)\\s?)?");
    private static final Pattern HEADING = Pattern.compile("#{1,6}\\s++");
    private static final Pattern REMARK =
            Pattern.compile("(?i)\\W{0,5}(?:(?:hint|tip|note)[*_]{0,2}:|((?:points?|marks?): ?[\\d.]{1,5}$))");

    private final Iterator<String> text;
    private final MarkdownBlocks blocks;

    private final List<TextLine> ahead = new ArrayList<>();
    private int taken;
    private int number;
    private int gap;
    private int commentEnd;
    private boolean commentIsAnswer;
    private boolean commentHasText;
    private int fenceIndent;
    private boolean fenceQuoted;
    private boolean inDetails;
    private boolean callout;
    private boolean underOption;

    public LineReader(TextFile source) {
        text = source.lines();
        blocks = new MarkdownBlocks(source);
    }

    /** The line that many after the next one; null past the end or the look-ahead. */
    @Nullable
    public TextLine peek(int offset) {
        while (offset < LOOK_AHEAD && taken + offset >= ahead.size()) {
            if (!text.hasNext()) {
                return null;
            }
            number++;
            read(withoutComment(text.next()
                    .replace('\u00a0', ' ')
                    .replace("\u200b", "")
                    .replace("\ufeff", "")
                    .stripTrailing()));
        }

        return offset < LOOK_AHEAD ? ahead.get(taken + offset) : null;
    }

    public List<TextLine> take(int count) {
        List<TextLine> lines = List.copyOf(ahead.subList(taken, taken + count));
        taken += count;
        if (taken > LOOK_AHEAD) {
            ahead.subList(0, taken).clear();
            taken = 0;
        }
        return lines;
    }

    /** A comment is kept only if it opens with an answer or an explanation. */
    private String withoutComment(String raw) {
        if (blocks.endOfComment(number) > 0) {
            commentEnd = blocks.endOfComment(number);
            commentHasText = false;
        }
        if (number > commentEnd) {
            return raw;
        }
        int close = raw.indexOf("-->");
        String inside =
                (close < 0 ? raw : raw.substring(0, close)).replace("<!--", "").strip();
        if (!commentHasText && !inside.isEmpty()) {
            commentHasText = true;
            commentIsAnswer = Set.of(Kind.ANSWER, Kind.LABEL)
                    .contains(LinePrefix.of(inside, false).kind());
        }
        return (commentHasText && commentIsAnswer ? inside : "") + (close < 0 ? "" : raw.substring(close + 3));
    }

    private void read(String raw) {
        boolean inCode = blocks.isCode(number) && !blocks.opensCode(number);
        Matcher quote = raw.indexOf('>') < 0 ? null : QUOTE.matcher(raw);
        boolean quoted = quote != null && quote.lookingAt() && (!inCode || fenceQuoted);
        String inner = quoted && quote != null ? raw.substring(quote.end()) : raw;
        callout = quoted && quote != null && (callout || quote.group(1) != null);
        String plain = inner.strip();
        int indent = inner.length() - inner.stripLeading().length();
        if (blocks.opensCode(number)) {
            fenceIndent = blocks.isCode(number) ? indent : 0;
            fenceQuoted = quoted;
        }
        if (plain.isEmpty()
                || (!inCode
                        && "<&".indexOf(plain.charAt(0)) >= 0
                        && LAYOUT.matcher(plain).matches())) {
            gap = Math.min(gap + 1, 3);
        } else if (blocks.isCode(number)) {
            String code = inner.substring(Math.min(fenceIndent, indent));
            add(code, code, LinePrefix.of(Kind.CODE, ""), false, quoted, null);
        } else if (plain.contains("<") && hasDetailsTag(plain)) {
            readDetails(plain, quoted);
        } else {
            List<String> parts = InlineOptions.split(plain);
            parts.forEach(part -> recognise(parts.size() == 1 ? raw : part, part, quoted));
        }
    }

    private static boolean hasDetailsTag(String plain) {
        return DETAILS_TAG.matcher(plain).lookingAt()
                || (plain.endsWith("</details>") && !plain.contains("<details"))
                || plain.endsWith("</summary>");
    }

    private void readDetails(String plain, boolean quoted) {
        Matcher tag = DETAILS_TAG.matcher(plain);
        boolean summary = false;
        int from = 0;
        for (int parts = 0; from < plain.length(); parts++) {
            boolean more = parts < 8 && tag.find();
            String part =
                    plain.substring(from, more ? tag.start() : plain.length()).strip();
            String title = summary
                    ? part.replaceAll("</?\\w{1,8}>", "").strip()
                    : part.replaceAll("(?i)</?p>", "").strip();
            if (!title.isEmpty()
                    && summary
                    && LinePrefix.of(title, false).kind() == Kind.PROSE
                    && !title.endsWith("?")) {
                add(title, title, LinePrefix.of(LineLabel.PERHAPS_ANSWER, ""), false, quoted, null);
            } else if (!title.isEmpty()) {
                inDetails &= !(summary && title.endsWith("?"));
                recognise(title, title, quoted);
            }
            String name = more ? tag.group().toLowerCase(Locale.ROOT) : "";
            summary = name.startsWith("<summary");
            inDetails = name.startsWith("<details") || (inDetails && !name.startsWith("</details"));
            gap = name.startsWith("</details") ? 2 : gap;
            from = more ? tag.end() : plain.length();
        }
    }

    private void recognise(String raw, String plain, boolean quoted) {
        Matcher hashes = plain.charAt(0) == '#' ? HEADING.matcher(plain) : null;
        boolean heading = hashes != null && hashes.lookingAt();
        String bare = heading && hashes != null ? plain.substring(hashes.end()) : plain;
        bare = bare.endsWith(">") || bare.endsWith("\\") ? BREAK.matcher(bare).replaceFirst("") : bare;
        if (bare.isEmpty()) {
            return;
        }
        String words = bare.startsWith("<") && BOLD.matcher(bare).lookingAt()
                ? BOLD.matcher(bare).replaceAll("**")
                : bare;
        OptionLine bullet = OptionLine.of(words);
        LinePrefix prefix = bullet != null
                        && bullet.family() == OptionLine.Family.LETTER
                        && !bullet.label().equalsIgnoreCase("q")
                ? LinePrefix.PROSE
                : LinePrefix.of(words, heading);
        boolean answer =
                prefix.kind() == Kind.ANSWER && (!prefix.rest().isEmpty() || heading || LineLabel.namesKey(words));
        boolean boxed = bullet != null
                && bullet.ticked() != null
                && !(answer && bullet.sign().isEmpty());
        if (boxed
                || (prefix.kind() == Kind.PROSE
                        && bullet != null
                        && bullet.family() != OptionLine.Family.BARE_LETTER)) {
            prefix = LinePrefix.of(Kind.OPTION, "");
        }
        Matcher remark = underOption && prefix.kind() == Kind.PROSE && gap == 0 ? REMARK.matcher(words) : null;
        if (remark != null && remark.lookingAt()) {
            prefix = LinePrefix.of(LineLabel.EXPLANATION, remark.group(1) == null ? words : "");
        }
        inDetails &= prefix.kind() != Kind.START;
        callout |= quoted && prefix.kind() == Kind.ANSWER;
        add(raw, words, prefix, heading, quoted, bullet);
    }

    private void add(
            String raw, String words, LinePrefix prefix, boolean heading, boolean quoted, @Nullable OptionLine bullet) {
        Set<Style> styles = heading || quoted || inDetails ? EnumSet.noneOf(Style.class) : Set.of();
        if (heading) {
            styles.add(Style.HEADING);
        }
        if (quoted) {
            styles.add(Style.QUOTED);
        }
        if (inDetails || callout) {
            styles.add(Style.HIDDEN);
        }
        ahead.add(new TextLine(number, gap, raw, words, prefix, styles, bullet));
        underOption = prefix.kind() == Kind.OPTION && bullet != null && bullet.isLettered();
        gap = 0;
    }
}
