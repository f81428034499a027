package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.Key;
import dev.studyhall.formats.draft.Limits;
import dev.studyhall.formats.text.Line.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises the title and the entries of an answer key. */
final class KeyLines {
    private static final Pattern COMPACT = Pattern.compile(
            "[\\s,;|*-]{0,9}+(?i:q|question |answer )?(\\d{1,5})[*\\s]{0,3}[.):=|–-]?[*\\s]{0,9}+\\(?([A-Ya-y](?:\\s?[,&/]?\\s?[A-Ya-y]){0,7})(?![\\p{L}\\p{N}])[)*.]{0,3}");
    private static final Pattern ROW =
            Pattern.compile("(?i)\\|?\\s*+\\**(?:q|question )?(\\d{1,5})\\.?\\**\\s*+\\|(.*)");
    private static final Pattern LISTED =
            Pattern.compile("(?i)(?:[-*] |\\**answer (?:to |for )?)\\**(?:q|question )?(\\d{1,5})\\**[.):]\\**\\s(.*)");
    private static final Pattern TITLE = Pattern.compile("answers|solutions|answerkey|answersheet|^key$");

    private KeyLines() {}

    /** {@code number} is the last question's; {@code unanswered} says that nothing has followed its options. */
    static boolean isTitle(Line line, Lines lines, int number, boolean unanswered) {
        if (!line.is(Kind.HEADING) && !(line.is(Kind.ANSWER) && line.rest().isEmpty())) {
            return false;
        }
        String name = Label.squeezed(line.text(), Math.min(line.text().length(), 80));
        boolean plural = TITLE.matcher(name).find();
        for (int i = 1; i < 6 && (plural || line.label() == Label.PERHAPS_ANSWER); i++) {
            Line next = lines.peek(i);
            List<Line> entries = next == null ? List.of() : unpacked(next);
            Line entry = entries.isEmpty() ? next : entries.get(0);
            if (entry == null || entry.is(Kind.OPTION)) {
                return false;
            }
            if (entry.count() > 0) {
                boolean apart = name.contains("key")
                        || line.is(Line.Setting.HEADING)
                        || (line.gap() > 0 && number > 1 && unanswered);
                return Key.opensWithLetters(entry.rest()) || (plural && apart && entry.count() <= number);
            }
        }
        return false;
    }

    /** The entries that a line packs, such as "1-B, 2-C" or a table's row, as one numbered line each. */
    static List<Line> unpacked(Line line) {
        String text = line.is(Kind.ANSWER) ? line.rest() : line.text();
        List<Line> found = new ArrayList<>();
        if (line.is(Kind.CODE) || !opensWithDigit(text)) {
            return found;
        }
        Matcher compact = COMPACT.matcher(text);
        int end = 0;
        for (; compact.region(end, text.length()).lookingAt(); end = compact.end()) {
            found.add(entry(line, compact.group(1), compact.group(2)));
            if (found.size() > Limits.QUESTIONS) {
                throw Limits.tooMany();
            }
        }
        if (!found.isEmpty()
                && text.substring(end).chars().allMatch(it -> " \t,;|".indexOf(it) >= 0)
                && found.stream().allMatch(it -> Key.opensWithLetters(it.rest()))) {
            return found;
        }
        Matcher row = ROW.matcher(text);
        if (row.matches()) {
            List<String> cells = Stream.of(row.group(2).split("\\|", 12))
                    .map(String::strip)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            String key = cells.stream()
                    .filter(Key::opensWithLetters)
                    .findFirst()
                    .orElse(cells.isEmpty() ? "" : cells.get(0));
            String last = cells.isEmpty() ? key : cells.get(cells.size() - 1);
            return last.equals(key) || !last.contains(" ")
                    ? List.of(entry(line, row.group(1), key))
                    : List.of(entry(line, row.group(1), key), line.as(Cue.of(Label.EXPLANATION, last)));
        }
        Matcher listed = LISTED.matcher(text);
        return listed.matches() ? List.of(entry(line, listed.group(1), listed.group(2))) : List.of();
    }

    private static Line entry(Line line, String number, String key) {
        return line.as(new Cue(Kind.NUMBERED, Label.NUMBER, Integer.parseInt(number), key));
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
