package dev.studyhall.formats;

import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.TextFile;
import dev.studyhall.formats.moodle.GiftReader;
import dev.studyhall.formats.moodle.MoodleXmlReader;
import dev.studyhall.formats.table.CsvTableReader;
import dev.studyhall.formats.table.WorkbookReader;
import dev.studyhall.formats.text.LetteredTextReader;
import dev.studyhall.platform.OperatorException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a file's format from its content, and hands it to that format's reader. */
final class FormatDetector {
    private static final Map<String, String> OTHER_FILES = Map.of(
            "25504446", "This is a PDF. Copy its text and paste it, or save it as plain text in UTF-8.",
            "d0cf11e0",
                    "This is an old Excel or Word file, or one with a password. Save it as .xlsx, CSV or plain text.",
            "7b5c727466", "This is rich text. Save it as plain text in UTF-8, or paste its text.",
            "89504e47|ffd8ff|47494638|52494646.{8}57454250|.{8}66747970686569",
                    "This is a picture. Type or paste the questions as text.");

    private static final Pattern WEB_PAGE =
            Pattern.compile("(?i)\\s*+(?:<\\?xml[^>]*+>\\s*+)?(?:<!doctype html|<html[\\s>])");
    private static final Pattern JSON = Pattern.compile(
            "(?:\\[\\s*+){0,99}+\\{\\s*+[\"}/]|\\[\\s*+[\\[\\]]\\s*+(?:[\\[\\],\"]|$)|\\[\\s*+\"[^\"]*+\"\\s*+[,\\]]");
    private static final Pattern COMMENT = Pattern.compile("(?s)\\s*+(?://[^\\n]*+|/\\*.*?\\*/)?\\s*+");
    private static final Pattern FLOW_YAML = Pattern.compile("\\[?\\s*+\\{\\s*+'?\\w++'?\\s*+:");
    private static final Pattern YAML_LINE =
            Pattern.compile("(\\s*+(?:- +)?)[\"']?([\\w][\\w ()-]{0,40}?)[\"']? *:(?: .*)?");

    private FormatDetector() {}

    /** Returns the name of the format. */
    static String read(byte[] bytes, DraftCollector collector) {
        if (bytes.length > FileLimits.BYTES) {
            throw FileLimits.tooBig();
        }
        String signature = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 12));
        OTHER_FILES.forEach((opening, message) -> {
            if (Pattern.compile(opening).matcher(signature).lookingAt()) {
                throw new OperatorException(message);
            }
        });
        Optional<String> format = WorkbookReader.recognises(bytes)
                ? WorkbookReader.read(bytes, collector)
                : readText(new TextFile(bytes), collector);
        return format.filter(name -> !collector.isEmpty() || collector.exam() != null)
                .orElseThrow(FormatDetector::noQuestion);
    }

    static OperatorException noQuestion() {
        return new OperatorException(
                "No question was recognised. Write each as its text, options that begin A., B., C. and a line"
                        + " such as \"Answer: B\"; or give a table a header such as Question, A, B, C, Answer.");
    }

    private static Optional<String> readText(TextFile source, DraftCollector collector) {
        String head = source.head().replace("\r\n", "\n").replace('\r', '\n').replace('\u00a0', ' ');
        if (head.isBlank()) {
            throw new OperatorException("The file is empty. Choose the one that holds the questions.");
        }
        if (WEB_PAGE.matcher(head).lookingAt()) {
            throw new OperatorException(
                    "This is a web page's source. Open it in a browser, copy the questions and paste them.");
        }
        if (MoodleXmlReader.recognises(head)) {
            MoodleXmlReader.read(source, collector);
            return Optional.of("Moodle XML");
        }
        Optional<BankSyntax> syntax = syntax(head);
        if (syntax.isPresent()) {
            return Optional.of(JsonYamlReader.read(source, syntax.get(), collector));
        }
        Optional<CsvTableReader> table = CsvTableReader.recognise(head);
        if (table.isPresent()) {
            return Optional.of(table.get().read(source, collector));
        }
        if (GiftReader.recognises(head)) {
            GiftReader.read(source, collector);
            return Optional.of("Moodle GIFT");
        }
        Optional<String> lettered = LetteredTextReader.read(source, collector);
        // A chat assistant puts a sentence before and after the block that holds its questions.
        return collector.isEmpty() ? source.onlyCodeBlock().flatMap(block -> readText(block, collector)) : lettered;
    }

    static Optional<BankSyntax> syntax(String head) {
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
