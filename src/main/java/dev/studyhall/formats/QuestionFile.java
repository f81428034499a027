package dev.studyhall.formats;

import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a question file of any format, which it tells from the content. An error message names the cause and the fix
 * but no file, so that it can be shown to a member.
 */
public final class QuestionFile {
    public static final int MAX_BYTES = FileLimits.BYTES;

    private static final Pattern QUESTION_FILE = Pattern.compile(
            "(?i)[^.]*+|.*\\.(?:txt|text|md|markdown|mdx|csv|tsv|tab|xlsx|xlsm|json|jsonl|ndjson|ya?ml|gift|aiken|xml)");
    private static final Pattern IGNORED_NAME = Pattern.compile(
            "(?i)[.~].*|node_modules|__MACOSX|(?:licen[cs]e|copying|notice|changelog|contributing|makefile|dockerfile)(?:\\.\\w++)?");

    private QuestionFile() {}

    /** Throws the errors that {@link #read} would, in one pass that holds no questions. */
    public static void validate(byte[] bytes) {
        FormatDetector.read(bytes, DraftCollector.counting());
    }

    /** {@code numbering} applies only if the file leaves it open. Limits are checked before any question is. */
    public static ReadResult read(byte[] bytes, Numbering numbering) {
        DraftCollector collector = DraftCollector.keeping();
        String format = FormatDetector.read(bytes, collector);
        if (collector.isEmpty()) {
            throw FormatDetector.noQuestion();
        }
        return collector.result(format, numbering);
    }

    /** Reads a file or a folder for the command line: every error and remark names its file. */
    public static LoadedBank load(Path path, Numbering numbering) {
        return BankLoader.load(path, numbering);
    }

    /** The file itself, or those in and under the folder that may hold questions, in the order of their names. */
    public static List<Path> filesAt(Path path) {
        if (!Files.exists(path)) {
            throw new OperatorException(path + ": no such file or folder.");
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> files = new ArrayList<>();
        for (Path inside : entries(path)) {
            if (Files.isDirectory(inside) && !Files.isSymbolicLink(inside)) {
                files.addAll(filesAt(inside));
            } else if (Files.isRegularFile(inside)
                    && QUESTION_FILE
                            .matcher(String.valueOf(inside.getFileName()))
                            .matches()) {
                files.add(inside);
            }
        }
        return files;
    }

    static List<Path> entries(Path folder) {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.filter(it -> !IGNORED_NAME
                            .matcher(String.valueOf(it.getFileName()))
                            .matches())
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            throw new OperatorException(folder + ": the folder cannot be read.", unreadable);
        }
    }

    static byte[] bytes(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            byte[] bytes = content.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw FileLimits.tooBig();
            }
            return bytes;
        } catch (IOException unreadable) {
            throw new OperatorException(
                    "The file cannot be read. Check that it is there and that you may open it.", unreadable);
        }
    }
}
