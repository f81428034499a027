package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.LinePrefix;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An answer key that is set as a table.
 *
 * @param columns those that its header calls the answer, counted from the one after the question's number
 */
record AnswerKeyTable(List<Integer> columns) {
    static final AnswerKeyTable NO_HEADER = new AnswerKeyTable(List.of());

    private static final int MAX_COLUMNS = 200;
    private static final Pattern ROW =
            Pattern.compile("(?i)\\|?\\s*+\\**(?:q|question )?(\\d{1,5})\\.?\\**\\s*+\\|(.*)");
    private static final Pattern NUMBER = Pattern.compile("(?i)\\**q?(\\d{1,5})\\.?\\**");
    private static final Pattern ENDS_WITH_NUMBER = Pattern.compile("\\d\\W{0,20}$");
    private static final Pattern LETTER = Pattern.compile("\\W{0,3}[A-Ha-h](?:, ?[A-Ha-h]){0,7}\\W{0,3}");

    /** The table that goes on after this line: a new one, if the line is a header. */
    AnswerKeyTable after(TextLine line) {
        if (line.text().indexOf('|') < 0) {
            return NO_HEADER;
        }
        if (ROW.matcher(line.text()).matches()) {
            return this;
        }
        List<String> cells = cells(line.text().replaceFirst("^\\|", ""));
        List<Integer> named = IntStream.range(1, cells.size())
                .filter(i -> FieldName.of(cells.get(i)).givesKey())
                .mapToObj(i -> i - 1)
                .toList();
        return named.isEmpty() ? this : new AnswerKeyTable(named);
    }

    /** The entry in a row. Further letters in it are further answers, which have to agree. */
    List<TextLine> row(TextLine line, String text) {
        Matcher row = ROW.matcher(text);
        if (!row.matches()) {
            return List.of();
        }
        List<String> cells = cells(row.group(2));
        List<String> keys = IntStream.range(0, cells.size())
                .filter(i -> columns.isEmpty() || columns.contains(i))
                .mapToObj(cells::get)
                .filter(cell -> !cell.isEmpty())
                .toList();
        String key =
                keys.stream().filter(StatedKey::opensWithLetters).findFirst().orElse(keys.isEmpty() ? "" : keys.get(0));
        List<TextLine> found = new ArrayList<>(List.of(AnswerKeyLines.entry(line, row.group(1), key)));
        keys.stream()
                .filter(cell -> !cell.equals(key) && LETTER.matcher(cell).matches())
                .forEach(cell -> found.add(line.as(LinePrefix.of(LineLabel.ANSWER, cell))));
        String last = cells.stream().reduce("", (earlier, cell) -> cell.isEmpty() ? earlier : cell);
        if (!last.equals(key) && last.contains(" ")) {
            found.add(line.as(LinePrefix.of(LineLabel.EXPLANATION, last)));
        }
        return found;
    }

    /** Takes a row of numbers and the row of letters under it, if those come next, and returns their entries. */
    static List<TextLine> across(TextLine top, LineReader lines) {
        String ending = top.text().substring(Math.max(0, top.text().length() - 21));
        if (top.is(TextLine.Kind.CODE) || !ENDS_WITH_NUMBER.matcher(ending).find()) {
            return List.of();
        }
        TextLine second = lines.peek(1);
        int height = second != null && second.text().matches("[-|: ]++") ? 3 : 2;
        TextLine bottom = lines.peek(height - 1);
        if (bottom == null) {
            return List.of();
        }
        List<String> numbers = spaced(top.text());
        List<String> letters = spaced(bottom.text());
        List<TextLine> found = new ArrayList<>();
        for (int i = 0; i < numbers.size() && numbers.size() == letters.size(); i++) {
            Matcher number = NUMBER.matcher(numbers.get(i));
            boolean numbered = number.matches();
            if (numbered && LETTER.matcher(letters.get(i)).matches()) {
                found.add(AnswerKeyLines.entry(bottom, number.group(1), letters.get(i)));
            } else if (!letters.get(i).isEmpty() && (numbered || !found.isEmpty())) {
                return List.of();
            }
        }
        if (found.size() < 2) {
            return List.of();
        }
        lines.take(height);
        return found;
    }

    private static List<String> spaced(String row) {
        return row.contains("|") ? cells(row) : List.of(row.split("\\s++", MAX_COLUMNS));
    }

    private static List<String> cells(String row) {
        return Stream.of(row.split("\\|", MAX_COLUMNS)).map(String::strip).toList();
    }
}
