package dev.studyhall.formats.text.line;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Options that share a line: "Which is it? a) one b) two c) three". */
final class InlineOptions {
    private static final Pattern LABEL = Pattern.compile("(?:^|(?<=\\s))(\\(?)([A-Ha-h])([.)])\\s(?=\\S)");
    private static final Pattern ANSWER = Pattern.compile("(?i)\\s(?=(?:correct )?(?:answer|ans): ?\\S)");
    /** An answer that is set well apart at the end of an option's line. */
    private static final Pattern IN_MARGIN =
            Pattern.compile("(?i)(\\(?[a-h][.)]\\s.*?\\S)(?:\\t| \\s)\\s*+((?:answer|ans)[.:] ?\\(?[a-h]\\)?)");

    private static final int MAX_LENGTH = 600;

    private InlineOptions() {}

    static List<String> split(String line) {
        Matcher margin = line.length() <= MAX_LENGTH && (line.contains("  ") || line.contains("\t"))
                ? IN_MARGIN.matcher(line)
                : null;
        if (margin != null && margin.matches()) {
            return Stream.concat(options(margin.group(1)).stream(), Stream.of(margin.group(2)))
                    .toList();
        }
        return options(line);
    }

    private static List<String> options(String line) {
        if (line.length() > MAX_LENGTH || line.indexOf('`') >= 0 || !hasInnerLabel(line)) {
            return List.of(line);
        }
        List<MatchResult> series = new ArrayList<>();
        LABEL.matcher(line).results().forEach(label -> {
            MatchResult last = series.isEmpty() ? null : series.get(series.size() - 1);
            boolean opens =
                    label.start() == 0 || (label.group(2).equalsIgnoreCase("a") && endsStem(line, label.start()));
            if (last == null
                    ? opens
                    : follows(label, last, 1)
                            || (isApart(line, label) && (follows(label, last, 2) || follows(label, last, 3)))) {
                series.add(label);
            }
        });
        // Two labels could be "A. Use plan B. Then…", unless they are set well apart.
        if (series.size() < 2 || (series.size() == 2 && !isApart(line, series.get(1)))) {
            return List.of(line);
        }
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (MatchResult label : series) {
            parts.add(line.substring(from, label.start()).strip());
            from = label.start();
        }
        ANSWER.splitAsStream(line.substring(from)).map(String::strip).forEach(parts::add);
        parts.removeIf(String::isEmpty);
        return parts;
    }

    /** After a colon, letters may be a part of the stem, unless the answer is on the same line. */
    private static boolean endsStem(String line, int end) {
        String stem = line.substring(0, end).strip();
        return stem.endsWith("?") || (stem.endsWith(":") && ANSWER.matcher(line).find(end));
    }

    /** In columns that are read downwards, C stands beside A. */
    private static boolean follows(MatchResult label, MatchResult last, int step) {
        return label.group().equals(last.group(1) + (char) (last.group(2).charAt(0) + step) + last.group(3) + " ");
    }

    private static boolean isApart(String line, MatchResult label) {
        return line.startsWith("\t", label.start() - 1) || line.startsWith("  ", label.start() - 2);
    }

    private static boolean hasInnerLabel(String line) {
        for (int i = 4; i < line.length() - 1; i++) {
            char mark = line.charAt(i);
            if ((mark == '.' || mark == ')') && isLoneLetter(line, i - 1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLoneLetter(String line, int index) {
        boolean wordStart = line.charAt(index - 1) <= ' ' || line.charAt(index - 1) == '(';
        return wordStart && line.charAt(index) < 128 && Character.isLetter(line.charAt(index));
    }
}
