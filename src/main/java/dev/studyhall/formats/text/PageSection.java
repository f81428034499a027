package dev.studyhall.formats.text;

import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a practice page, and the fixed phrases that open them. */
enum PageSection {
    TRAP,
    CHOICES,
    SUMMARY,
    BREAKDOWN,
    WHY_RIGHT,
    WHY_WRONG,
    FOOTER;

    private static final int LOOK_AHEAD = 40;
    private static final Map<String, PageSection> PHRASES = Stream.of(values())
            .flatMap(section -> Vocabulary.list("page." + section.name().toLowerCase(Locale.ROOT)).stream()
                    .map(phrase -> Map.entry(phrase, section)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    static @Nullable PageSection openedBy(TextLine line) {
        String text = line.text();
        return text.length() > 40 || text.length() < 8 || line.is(Kind.CODE, Kind.OPTION)
                ? null
                : PHRASES.get(LineLabel.lettersAndDigits(text, text.length()));
    }

    static boolean opensReason(TextLine line) {
        PageSection opened = line.label() == LineLabel.ABOUT_OPTIONS ? openedBy(line) : null;
        return opened == WHY_RIGHT || opened == WHY_WRONG;
    }

    /** Where the tick or the cross that opens the line stands, or -1. */
    static int mark(TextLine line) {
        String text = line.text();
        int index = text.length() < 2 || "-*•".indexOf(text.charAt(0)) < 0
                ? 0
                : text.charAt(1) == ' ' && text.length() > 2 ? 2 : 1;
        return !text.isEmpty() && "✓✔✅✗✘❌✕".indexOf(text.charAt(index)) >= 0 && line.is(Kind.OPTION, Kind.PROSE)
                ? index
                : -1;
    }

    /** Whether the sections that follow a page's stem begin here: a marked option with its reason is soon to come. */
    static boolean areNext(TextLine first, LineReader lines) {
        int reach = mark(first) >= 0 ? 4 : openedBy(first) != null ? LOOK_AHEAD : 0;
        int marked = -LOOK_AHEAD;
        for (int i = 0; i < reach; i++) {
            TextLine line = lines.peek(i);
            if (line == null
                    || line.is(Kind.START)
                    || (line.label().requiresKey() && !line.rest().isEmpty())) {
                return false;
            }
            marked = mark(line) >= 0 ? i : marked;
            if (i - marked < 4 && opensReason(line)) {
                return true;
            }
        }
        return false;
    }
}
