package dev.studyhall.formats.text.line;

import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.formats.text.line.TextLine.Style;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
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
    private static final Pattern FENCE = Pattern.compile("(`{3,}+|~{3,}+)[^`]*+");
    private static final Pattern QUOTE = Pattern.compile("\\s{0,8}(?:> ?){1,4}(?:(\\[!\\w{1,20}][-+]?)\\s?)?");
    private static final Pattern HEADING = Pattern.compile("#{1,6}\\s++");
    private static final Pattern REMARK =
            Pattern.compile("(?i)\\W{0,5}(?:(?:hint|tip|note)[*_]{0,2}:|((?:points?|marks?): ?[\\d.]{1,5}$))");

    private final BufferedReader text;
    private final List<TextLine> ahead = new ArrayList<>();
    private int taken;
    private int number;
    private int gap;
    private String fence = "";
    private int fenceLine;
    private int fenceIndent;
    private boolean fenceQuoted;
    private boolean inDetails;
    private boolean callout;
    private boolean underOption;

    public LineReader(BufferedReader text) {
        this.text = text;
    }

    /** The line that many after the next one; null past the end or the look-ahead. */
    @Nullable
    public TextLine peek(int offset) {
        try {
            while (offset < LOOK_AHEAD && taken + offset >= ahead.size()) {
                String raw = text.readLine();
                if (raw == null) {
                    return null;
                }
                number++;
                read(raw.replace('\u00a0', ' ')
                        .replace("\u200b", "")
                        .replace("\ufeff", "")
                        .stripTrailing());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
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

    /** Where a code block that was never closed began. */
    public OptionalInt openFence() {
        return fence.isEmpty() ? OptionalInt.empty() : OptionalInt.of(fenceLine);
    }

    private void read(String raw) {
        Matcher quote = raw.indexOf('>') < 0 ? null : QUOTE.matcher(raw);
        boolean quoted = quote != null && quote.lookingAt() && (fence.isEmpty() || fenceQuoted);
        String inner = quoted && quote != null ? raw.substring(quote.end()) : raw;
        callout = quoted && quote != null && (callout || quote.group(1) != null);
        String plain = inner.strip();
        if (plain.isEmpty()
                || (fence.isEmpty()
                        && "<&".indexOf(plain.charAt(0)) >= 0
                        && LAYOUT.matcher(plain).matches())) {
            gap = Math.min(gap + 1, 3);
        } else if (!fence.isEmpty()) {
            boolean closes = plain.startsWith(fence) && plain.chars().allMatch(it -> it == fence.charAt(0));
            String code = inner.substring(
                    Math.min(fenceIndent, inner.length() - inner.stripLeading().length()));
            add(code, code, LinePrefix.of(Kind.CODE, ""), false, quoted, null);
            fence = closes ? "" : fence;
        } else if (opensFence(plain, inner.length() - plain.length(), quoted)) {
            add(plain, plain, LinePrefix.of(Kind.CODE, ""), false, quoted, null);
        } else if (plain.contains("<") && hasDetailsTag(plain)) {
            readDetails(plain, quoted);
        } else {
            List<String> parts = InlineOptions.split(plain);
            parts.forEach(part -> recognise(parts.size() == 1 ? raw : part, part, quoted));
        }
    }

    private boolean opensFence(String plain, int indent, boolean quoted) {
        Matcher opening = plain.startsWith("```") || plain.startsWith("~~~") ? FENCE.matcher(plain) : null;
        if (opening == null
                || !opening.matches()
                || (plain.length() > 5 && plain.chars().allMatch(it -> it == '~'))) {
            return false;
        }
        fence = opening.group(1);
        fenceLine = number;
        fenceIndent = indent;
        fenceQuoted = quoted;
        return true;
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
        if (bullet != null && prefix.kind() == Kind.OPTION) {
            opensFence(bullet.text(), 0, quoted);
        }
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
