package dev.studyhall.formats.text;

import dev.studyhall.formats.text.Line.Kind;
import dev.studyhall.formats.text.Line.Setting;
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

/** The lines of a text, each recognised by itself, with a short view ahead. Blank lines are only counted. */
final class Lines {
    /** How far ahead a rule may look. */
    static final int VIEW = 1_000;

    private static final Pattern FOLD = Pattern.compile("(?i)</?(?:details|summary)\\b[^<>]{0,200}>");
    private static final Pattern LAYOUT =
            Pattern.compile("(?i)(?:</?(?:p|br|ul|ol|blockquote)(?: [^<>]{0,200})? ?/?>\\s?){1,4}|&nbsp;");
    private static final Pattern BOLD = Pattern.compile("(?i)</?(?:b|strong)>");
    private static final Pattern BREAK = Pattern.compile("(?i)\\s?<br ?/?>$|(?<=[^\\\\\\s:])\\\\$");
    private static final Pattern FENCE = Pattern.compile("(`{3,}+|~{3,}+)[^`]*+");
    private static final Pattern QUOTE = Pattern.compile("\\s{0,8}(?:> ?){1,4}(?:(\\[!\\w{1,20}][-+]?)\\s?)?");
    private static final Pattern HEADING = Pattern.compile("#{1,6}\\s++");
    private static final Pattern ASIDE =
            Pattern.compile("(?i)\\W{0,5}(?:(?:hint|tip|note)[*_]{0,2}:|((?:points?|marks?): ?[\\d.]{1,5}$))");

    private final BufferedReader text;
    private final List<Line> ahead = new ArrayList<>();
    private int taken;
    private int number;
    private int gap;
    private String fence = "";
    private int fenceLine;
    private int fenceIndent;
    private boolean fenceQuoted;
    private boolean folded;
    private boolean callout;
    private boolean underOption;

    Lines(BufferedReader text) {
        this.text = text;
    }

    /** The line that many after the next one; null past the end or the view. */
    @Nullable
    Line peek(int offset) {
        try {
            while (offset < VIEW && taken + offset >= ahead.size()) {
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
        return offset < VIEW ? ahead.get(taken + offset) : null;
    }

    List<Line> take(int count) {
        List<Line> lines = List.copyOf(ahead.subList(taken, taken + count));
        taken += count;
        if (taken > VIEW) {
            ahead.subList(0, taken).clear();
            taken = 0;
        }
        return lines;
    }

    /** Where a code block that was never closed began. */
    OptionalInt openFence() {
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
            add(code, code, Cue.of(Kind.CODE, ""), false, quoted, null);
            fence = closes ? "" : fence;
        } else if (opensFence(plain, inner.length() - plain.length(), quoted)) {
            add(plain, plain, Cue.of(Kind.CODE, ""), false, quoted, null);
        } else if (plain.contains("<") && isFold(plain)) {
            fold(plain, quoted);
        } else {
            List<String> parts = RunOn.split(plain);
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

    private static boolean isFold(String plain) {
        return FOLD.matcher(plain).lookingAt()
                || (plain.endsWith("</details>") && !plain.contains("<details"))
                || plain.endsWith("</summary>");
    }

    private void fold(String plain, boolean quoted) {
        Matcher tag = FOLD.matcher(plain);
        boolean summary = false;
        int from = 0;
        for (int parts = 0; from < plain.length(); parts++) {
            boolean more = parts < 8 && tag.find();
            String part =
                    plain.substring(from, more ? tag.start() : plain.length()).strip();
            String title = summary
                    ? part.replaceAll("</?\\w{1,8}>", "").strip()
                    : part.replaceAll("(?i)</?p>", "").strip();
            if (!title.isEmpty() && summary && Cue.of(title, false).kind() == Kind.PROSE && !title.endsWith("?")) {
                add(title, title, Cue.of(Label.PERHAPS_ANSWER, ""), false, quoted, null);
            } else if (!title.isEmpty()) {
                folded &= !(summary && title.endsWith("?"));
                recognise(title, title, quoted);
            }
            String name = more ? tag.group().toLowerCase(Locale.ROOT) : "";
            summary = name.startsWith("<summary");
            folded = name.startsWith("<details") || (folded && !name.startsWith("</details"));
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
        Bullet bullet = Bullet.of(words);
        Cue cue = bullet != null
                        && bullet.family() == Bullet.Family.LETTER
                        && !bullet.label().equalsIgnoreCase("q")
                ? Cue.PROSE
                : Cue.of(words, heading);
        boolean boxed = bullet != null
                && bullet.ticked() != null
                && !(cue.kind() == Kind.ANSWER
                        && (!cue.rest().isEmpty() || heading || KeyLines.namesKey(words))
                        && bullet.sign().isEmpty());
        if (boxed || (cue.kind() == Kind.PROSE && bullet != null && bullet.family() != Bullet.Family.BARE_LETTER)) {
            cue = Cue.of(Kind.OPTION, "");
        }
        Matcher aside = underOption && cue.kind() == Kind.PROSE && gap == 0 ? ASIDE.matcher(words) : null;
        if (aside != null && aside.lookingAt()) {
            cue = Cue.of(Label.EXPLANATION, aside.group(1) == null ? words : "");
        }
        folded &= cue.kind() != Kind.START;
        callout |= quoted && cue.kind() == Kind.ANSWER;
        add(raw, words, cue, heading, quoted, bullet);
        if (bullet != null && cue.kind() == Kind.OPTION) {
            opensFence(bullet.text(), 0, quoted);
        }
    }

    private void add(String raw, String words, Cue cue, boolean heading, boolean quoted, @Nullable Bullet bullet) {
        Set<Setting> setting = heading || quoted || folded ? EnumSet.noneOf(Setting.class) : Set.of();
        if (heading) {
            setting.add(Setting.HEADING);
        }
        if (quoted) {
            setting.add(Setting.QUOTED);
        }
        if (folded || callout) {
            setting.add(Setting.HIDDEN);
        }
        ahead.add(new Line(number, gap, raw, words, cue, setting, bullet));
        underOption = cue.kind() == Kind.OPTION && bullet != null && bullet.isLettered();
        gap = 0;
    }
}
