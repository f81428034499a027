package dev.studyhall.formats.draft;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.input.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists and flags that are packed into one value. */
public final class CellValues {
    private static final Pattern YES = Vocabulary.pattern("value.yes");
    private static final Pattern NO = Vocabulary.pattern("value.no");

    private static final Pattern NEXT_LETTER = Pattern.compile("[,;]?\\s{1,9}(?=\\(?[B-Yb-y][.)]\\s)");

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u\\p{XDigit}{4}|x\\p{XDigit}{2}|[nrt]|[\"'/\\\\])");

    private CellValues() {}

    public static Optional<Boolean> flag(String value) {
        boolean yes = YES.matcher(value.strip()).matches();
        return yes || NO.matcher(value.strip()).matches() ? Optional.of(yes) : Optional.empty();
    }

    /** A setting that is left blank is not. */
    public static boolean isOff(String setting) {
        return !setting.isBlank() && !flag(setting).orElse(true);
    }

    /** The options in one cell. The likeliest separator that it holds is the only one used. */
    public static List<String> options(String cell) {
        return bracketedList(cell).orElseGet(() -> {
            if (cell.strip().contains("\n")) {
                return cell.lines()
                        .filter(line -> !line.isBlank())
                        .limit(Question.MAX_OPTIONS + 1)
                        .toList();
            }
            if (!cell.contains("|") && cell.matches("(?s)\\s*+\\(?[Aa][.)]\\s.*")) {
                return List.of(NEXT_LETTER.split(cell, Question.MAX_OPTIONS + 1));
            }
            return Stream.of(" || ", " | ", "||", "|", ";", ", ", ",")
                    .filter(cell::contains)
                    .findFirst()
                    .map(separator -> List.of(cell.split(Pattern.quote(separator), Question.MAX_OPTIONS + 1)))
                    .orElse(List.of(cell));
        });
    }

    /** A list as JSON or Python prints it. */
    static Optional<List<String>> bracketedList(String cell) {
        String text = cell.strip();
        if (text.length() < 3 || !text.startsWith("[") || !text.endsWith("]")) {
            return Optional.empty();
        }
        List<String> items = new ArrayList<>();
        StringBuilder item = new StringBuilder();
        char quote = 0;
        for (int i = 1; i < text.length() - 1 && items.size() <= Question.MAX_OPTIONS; i++) {
            char next = text.charAt(i);
            if (quote != 0 && next == '\\') {
                Matcher escape = ESCAPE.matcher(text).region(i, text.length());
                boolean known = escape.lookingAt();
                item.append(known ? unescaped(escape.group()) : "\\");
                i = known ? escape.end() - 1 : i;
            } else if (next == quote) {
                quote = 0;
            } else if (quote == 0 && (next == '"' || next == '\'') && item.isEmpty()) {
                quote = next;
            } else if (quote == 0 && next == ',') {
                items.add(item.toString().strip());
                item.setLength(0);
            } else if (quote == 0 && next == ']') {
                return Optional.empty();
            } else if (next > ' ' || !item.isEmpty()) {
                item.append(next);
            }
        }
        items.add(item.toString().strip());
        return Optional.of(items);
    }

    private static String unescaped(String escape) {
        if (escape.length() > 2) {
            return Character.toString(Integer.parseInt(escape.substring(2), 16));
        }
        return escape.endsWith("/") ? "/" : escape.translateEscapes();
    }
}
