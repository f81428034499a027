package dev.studyhall.formats.json;

import dev.studyhall.formats.BankSyntax;
import dev.studyhall.formats.field.FieldName;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells JSON and YAML from other text. */
public final class SyntaxDetector {
    private static final Pattern JSON = Pattern.compile(
            "(?:\\[\\s*+){0,99}+\\{\\s*+[\"}/]|\\[\\s*+[\\[\\]]\\s*+(?:[\\[\\],\"]|$)|\\[\\s*+\"[^\"]*+\"\\s*+[,\\]]");
    private static final Pattern COMMENT = Pattern.compile("(?s)\\s*+(?://[^\\n]*+|/\\*.*?\\*/)?\\s*+");
    private static final Pattern FLOW_YAML = Pattern.compile("\\[?\\s*+\\{\\s*+'?\\w++'?\\s*+:");
    private static final Pattern YAML_LINE =
            Pattern.compile("(\\s*+(?:- +)?)[\"']?([\\w][\\w ()-]{0,40}?)[\"']? *:(?: .*)?");

    private SyntaxDetector() {}

    public static Optional<BankSyntax> syntax(String head) {
        int start = 0;
        Matcher comment = COMMENT.matcher(head);
        while (comment.region(start, head.length()).lookingAt() && comment.end() > start) {
            start = comment.end();
        }
        if (JSON.matcher(head).region(start, head.length()).lookingAt()) {
            return Optional.of(BankSyntax.JSON);
        }
        return FLOW_YAML.matcher(head.stripLeading()).lookingAt() || isYaml(head)
                ? Optional.of(BankSyntax.YAML)
                : Optional.empty();
    }

    /** Typed questions also have lines such as "Question: …", but among others, or repeated without indentation. */
    private static boolean isYaml(String head) {
        Set<String> topLevelNames = new HashSet<>();
        boolean hasQuestions = false;
        List<String> lines = head.lines()
                .filter(line -> !line.isBlank() && !line.stripLeading().startsWith("#"))
                .limit(200)
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripTrailing();
            Matcher field = YAML_LINE.matcher(line);
            if (line.matches("---|\\.\\.\\.|%YAML.*")) {
                topLevelNames.clear();
            } else if (field.matches()) {
                FieldName heading = FieldName.of(field.group(2));
                boolean nested = !field.group(1).isEmpty();
                if (!nested && !topLevelNames.add(field.group(2))) {
                    return false;
                }
                String next = i + 1 < lines.size() ? lines.get(i + 1) : "";
                boolean inlineList = line.endsWith("]") || line.endsWith("}") || line.endsWith("[");
                boolean list = inlineList
                        || (line.endsWith(":") && next.matches("\\s*+-(?: (?!\\[[ xX]]).*)?|\\s++\\S{1,20}:.*"));
                boolean options = heading.offersOptions() && !heading.is(FieldName.Role.OPTION);
                boolean namesList = options || field.group(2).matches("(?i)questions|exam");
                hasQuestions |= (namesList && list) || (heading.is(FieldName.Role.STEM) && nested);
            } else {
                boolean continues = line.equals("-") || (i > 0 && line.matches("[\\s\\]}].*|-(?: .*)?"));
                boolean cutOff = i == lines.size() - 1 && hasQuestions && head.length() > 10_000;
                if (!continues && !cutOff) {
                    return false;
                }
            }
        }
        return hasQuestions;
    }
}
