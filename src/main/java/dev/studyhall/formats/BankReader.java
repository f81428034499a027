package dev.studyhall.formats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.formats.input.TextFile;
import dev.studyhall.formats.json.JsonYamlParser;
import dev.studyhall.formats.json.SyntaxDetector;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads Studyhall's own bank format strictly, as the built-in banks must be: any error rejects the whole bank. */
public final class BankReader {
    static final int FORMAT = 1;
    private static final int MAX_MINUTES = 600;

    private final List<Question> questions = new ArrayList<>();
    private @Nullable Exam exam;

    private BankReader() {}

    /** A file, or a folder's files in the order of their names. Keeps file order and duplicates. */
    public static Bank read(Path path) {
        BankReader reader = new BankReader();
        QuestionFile.filesAt(path).forEach(reader::readFile);
        return new Bank(reader.exam, List.copyOf(reader.questions));
    }

    /** The path itself, or the folders in it when it holds nothing else and each of them has an exam.yaml. */
    public static List<Path> banksAt(Path path) {
        List<Path> folders = Files.isDirectory(path)
                ? QuestionFile.entries(path).stream()
                        .filter(it -> Files.isDirectory(it)
                                || !String.valueOf(it.getFileName()).startsWith("README"))
                        .toList()
                : List.of();
        return !folders.isEmpty() && folders.stream().allMatch(it -> Files.exists(it.resolve("exam.yaml")))
                ? folders
                : List.of(path);
    }

    /** Whether a file's "format" field claims this format. Another program's may hold a word. */
    public static boolean declaresFormat(JsonNode value) {
        boolean number = value.asText().matches("\\d{1,6}(\\.0+)?");
        if (number && Double.parseDouble(value.asText()) != FORMAT) {
            throw new OperatorException("The file is in format " + value.asText() + ", and this Studyhall reads format "
                    + FORMAT + " only. Update it.");
        }
        return number;
    }

    private void readFile(Path file) {
        try {
            TextFile source = new SourceFile(QuestionFile.bytes(file), null).text();
            BankFields bank = new BankFields(
                    JsonYamlParser.read(
                            source, SyntaxDetector.syntax(source.head()).orElse(BankSyntax.YAML)),
                    "",
                    "format",
                    "exam",
                    "questions");
            if (bank.node("format").filter(format -> !declaresFormat(format)).isPresent()) {
                throw bank.fault("\"format\" must be " + FORMAT);
            }
            bank.node("exam").map(BankReader::exam).ifPresent(described -> {
                if (exam != null && !exam.equals(described)) {
                    throw bank.fault("describes another exam than an earlier file does, and a folder holds one exam");
                }
                exam = described;
            });
            questions.addAll(
                    bank.each("questions", (node, number) -> BankQuestionReader.read(node, location(node, number))));
            if (questions.size() > FileLimits.QUESTIONS) {
                throw FileLimits.tooMany();
            }
        } catch (OperatorException fault) {
            throw new OperatorException(file + ": " + fault.getMessage(), fault);
        }
    }

    private static String location(JsonNode question, int number) {
        return "question " + number
                + (question.path("id").isTextual()
                        ? " (" + Words.echo(question.path("id").asText()) + ")"
                        : "");
    }

    public static Exam exam(JsonNode fields) {
        BankFields exam = new BankFields(
                fields, "exam", "id", "name", "guide", "asOf", "retired", "successor", "sitting", "domains");
        String id = exam.required("id").toLowerCase(Locale.ROOT);
        if (!id.matches("[a-z0-9][a-z0-9-]{0,29}")) {
            throw exam.fault("\"id\" must be at most 30 letters, digits and dashes");
        }
        return new Exam(
                id,
                requireNonNullElse(exam.optional("name"), id),
                exam.optional("guide") == null ? null : exam.webAddress("guide"),
                exam.date("asOf"),
                exam.date("retired"),
                exam.optional("successor"),
                exam.each(
                        "domains",
                        (node, number) ->
                                domain(exam.child(node, "domain " + number, "id", "name", "weight", "objectives"))),
                exam.node("sitting")
                        .map(node -> sitting(exam.child(node, "sitting", "questions", "minutes")))
                        .orElse(null));
    }

    private static Exam.Sitting sitting(BankFields sitting) {
        int questions = sitting.wholeNumber("questions");
        int minutes = sitting.wholeNumber("minutes");
        boolean sizeAllowed = questions >= Exam.Sitting.MIN_QUESTIONS && questions <= Exam.Sitting.MAX_QUESTIONS;
        if (!sizeAllowed || minutes < 1 || minutes > MAX_MINUTES) {
            throw sitting.fault("an exam has " + Exam.Sitting.MIN_QUESTIONS + " to " + Exam.Sitting.MAX_QUESTIONS
                    + " questions and 1 to " + MAX_MINUTES + " minutes");
        }
        return new Exam.Sitting(questions, minutes);
    }

    private static Exam.Domain domain(BankFields domain) {
        return new Exam.Domain(
                domain.required("id"),
                domain.required("name"),
                domain.wholeNumber("weight"),
                domain.each("objectives", (node, number) -> {
                    BankFields objective = domain.child(node, "objective " + number, "id", "name");
                    return new Topic(objective.required("id"), objective.required("name"));
                }));
    }
}
