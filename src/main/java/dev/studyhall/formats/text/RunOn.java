package dev.studyhall.formats.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Options that share a line: "Which is it? a) one b) two c) three". */
final class RunOn {
    private static final Pattern LABEL = Pattern.compile("(?:^|(?<=\\s))(\\(?)([A-Ha-h])([.)])\\s(?=\\S)");
    private static final Pattern ANSWER = Pattern.compile("(?i)\\s(?=(?:correct )?(?:answer|ans): ?\\S)");
    private static final int LONGEST = 600;

    private RunOn() {}

    static List<String> split(String line) {
        if (line.length() > LONGEST || line.indexOf('`') >= 0 || !hasInnerLabel(line)) {
            return List.of(line);
        }
        List<MatchResult> series = new ArrayList<>();
        LABEL.matcher(line).results().forEach(label -> {
            MatchResult last = series.isEmpty() ? null : series.get(series.size() - 1);
            boolean opens = label.start() == 0
                    || (label.group(2).equalsIgnoreCase("a")
                            && line.substring(0, label.start()).strip().endsWith("?"));
            if (last == null
                    ? opens
                    : label.group()
                            .equals(last.group(1) + (char) (last.group(2).charAt(0) + 1) + last.group(3) + " ")) {
                series.add(label);
            }
        });
        // Two labels could be "A. Use plan B. Then…", unless they are set well apart.
        if (series.size() < 2
                || (series.size() == 2
                        && !(line.startsWith("\t", series.get(1).start() - 1)
                                || line.startsWith("  ", series.get(1).start() - 2)))) {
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

    private static boolean hasInnerLabel(String line) {
        for (int i = 4; i < line.length() - 1; i++) {
            if ((line.charAt(i) == '.' || line.charAt(i) == ')')
                    && Character.isLetter(line.charAt(i - 1))
                    && line.charAt(i - 1) < 128
                    && (line.charAt(i - 2) <= ' ' || line.charAt(i - 2) == '(')) {
                return true;
            }
        }
        return false;
    }
}
