package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.LinePrefix;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the title and the entries of an answer key. */
final class AnswerKeyLines {
    private static final Pattern COMPACT = Pattern.compile(
            "[\\s,;|*-]{0,9}+(?i:q|question |answer )?(\\d{1,5})[*\\s]{0,3}[.):=|–-]?[*\\s]{0,9}+\\(?([A-Ya-y](?:\\s?[,&/]?\\s?[A-Ya-y]){0,7})(?![\\p{L}\\p{N}])[)*.]{0,3}");
    private static final Pattern LISTED =
            Pattern.compile("(?i)(?:[-*] |\\**answer (?:to |for )?)\\**(?:q|question )?(\\d{1,5})\\**[.):]\\**\\s(.*)");
    private static final Pattern BARE_TITLE = Pattern.compile("(?i)\\W{0,6}(?:answers|solutions|(?:answer )?key)\\b");
    private static final Pattern BARE_LETTERS =
            Pattern.compile("(?i)[a-y](?:(?:\\W{1,3}|\\W{1,2}and )[a-y]){1,24}\\.?|[a-h]{2,24}");
    private static final Pattern SEVERAL =
            Pattern.compile("(?i)\\b(?:two|three|four|all that|(?:choose|select|pick) (?:\\d|all))\\b");

    private AnswerKeyLines() {}

    /** Whether the draft took its key from "Answers: B, C, A", which may hold a letter for each question above. */
    static boolean isUnnumbered(List<TextLine> afterOptions, QuestionDraft draft) {
        return afterOptions.stream()
                        .anyMatch(line -> line.is(Kind.ANSWER)
                                && BARE_TITLE.matcher(line.text()).lookingAt())
                && draft.keys().stream()
                        .anyMatch(key -> key.parts().stream()
                                .anyMatch(part -> part.contains("\n")
                                        || BARE_LETTERS.matcher(part).matches()))
                && !SEVERAL.matcher(draft.get(DraftField.STEM)).find();
    }

    /** How many lines make up the list under "My answers", which looks like a key and is none. */
    static int pickedAnswerLines(TextLine line, LineReader lines) {
        if (line.label() != LineLabel.PICKED_ANSWER || !LineLabel.namesKey(line.text())) {
            return 0;
        }
        int count = 0;
        for (TextLine next = lines.peek(1); next != null; next = lines.peek(count + 1)) {
            if (unpacked(next, AnswerKeyTable.NO_HEADER).isEmpty()
                    && !next.text().startsWith("|")
                    && !(next.is(Kind.NUMBERED) && StatedKey.opensWithLetters(next.rest()))) {
                break;
            }
            count++;
        }
        return count;
    }

    /** {@code number} is the last question's; {@code unanswered} says that nothing has followed its options. */
    static boolean isTitle(TextLine line, LineReader lines, int number, boolean unanswered) {
        if (!line.is(Kind.HEADING) && !(line.is(Kind.ANSWER) && line.rest().isEmpty())) {
            return false;
        }
        String name = LineLabel.titleName(line.text());
        boolean plural = LineLabel.namesKey(line.text());
        for (int i = 1; i < 6 && (plural || line.label() == LineLabel.PERHAPS_ANSWER); i++) {
            TextLine next = lines.peek(i);
            List<TextLine> entries = next == null ? List.of() : unpacked(next, AnswerKeyTable.NO_HEADER);
            TextLine entry = entries.isEmpty() ? next : entries.get(0);
            if (entry == null || entry.is(Kind.OPTION)) {
                return false;
            }
            if (entry.count() > 0) {
                boolean apart = name.contains("key")
                        || line.is(TextLine.Style.HEADING)
                        || (line.gap() > 0 && number > 1 && unanswered);
                return StatedKey.opensWithLetters(entry.rest()) || (plural && apart && entry.count() <= number);
            }
        }
        return false;
    }

    /** The entries that a line packs, such as "1-B, 2-C" or a table's row, as one numbered line each. */
    static List<TextLine> unpacked(TextLine line, AnswerKeyTable table) {
        String text = line.is(Kind.ANSWER) ? line.rest() : line.text();
        List<TextLine> found = new ArrayList<>();
        if (line.is(Kind.CODE) || !opensWithDigit(text)) {
            return found;
        }
        Matcher compact = COMPACT.matcher(text);
        int end = 0;
        for (; compact.region(end, text.length()).lookingAt(); end = compact.end()) {
            found.add(entry(line, compact.group(1), compact.group(2)));
            if (found.size() > FileLimits.QUESTIONS) {
                throw FileLimits.tooMany();
            }
        }
        if (!found.isEmpty()
                && text.substring(end).chars().allMatch(it -> " \t,;|".indexOf(it) >= 0)
                && found.stream().allMatch(it -> StatedKey.opensWithLetters(it.rest()))) {
            return found;
        }
        List<TextLine> row = table.row(line, text);
        if (!row.isEmpty()) {
            return row;
        }
        Matcher listed = LISTED.matcher(text);
        return listed.matches() ? List.of(entry(line, listed.group(1), listed.group(2))) : List.of();
    }

    static TextLine entry(TextLine line, String number, String key) {
        return line.as(new LinePrefix(Kind.NUMBERED, LineLabel.NUMBER, Integer.parseInt(number), key));
    }

    private static boolean opensWithDigit(String text) {
        for (int i = 0; i < Math.min(text.length(), 20); i++) {
            if (Character.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
