package dev.studyhall.formats;

import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.SourceFile;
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
            "(?i)[^.]*+|.*\\.(?:txt|text|md|markdown|mdx|csv|tsv|tab|xlsx|xlsm|docx|json|jsonl|ndjson|ya?ml|gift|aiken|xml)");
    private static final Pattern IGNORED_NAME = Pattern.compile(
            "(?i)[.~].*|node_modules|__MACOSX|(?:licen[cs]e|copying|notice|changelog|contributing|makefile|dockerfile)(?:\\.\\w++)?");

    private QuestionFile() {}

    /** Throws the errors that {@link #read} would, in one pass that holds no questions. */
    public static void validate(byte[] bytes) {
        collect(bytes, ReadOptions.NONE, DraftCollector.counting());
    }

    public static ReadResult read(byte[] bytes, ReadOptions options) {
        DraftCollector collector = DraftCollector.keeping();
        return collector.result(collect(bytes, options, collector), options);
    }

    /** Limits are checked here, before any question is. A file may hold only a blueprint. */
    private static String collect(byte[] bytes, ReadOptions options, DraftCollector collector) {
        return Readers.read(new SourceFile(bytes, options.columns()), collector)
                .filter(layout -> collector.hasAnything())
                .orElseThrow(QuestionFile::noQuestion);
    }

    public static OperatorException noQuestion() {
        return new OperatorException(
                "No question was recognised. Write each as its text, options that begin A., B., C. and a line such as \"Answer: B\"; or give a table a header such as Question, A, B, C, Answer. To turn notes into questions, use the prompt in the import form.");
    }

    /** Reads a file or a folder for the command line: every error and remark names its file. */
    public static LoadedBank load(Path path, ReadOptions options) {
        return BankLoader.load(path, options);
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
            return content.readNBytes(MAX_BYTES + 1);
        } catch (IOException unreadable) {
            throw new OperatorException(
                    "The file cannot be read. Check that it is there and that you may open it.", unreadable);
        }
    }
}
