package dev.studyhall.formats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.domain.Bank;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Fault;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads Studyhall's own bank format, from a file or from a folder of them. */
public final class BankReader {
    static final int FORMAT = 1;

    private static final int MAX_QUESTIONS = 20_000;

    private final List<Question> questions = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final List<Fault> unread = new ArrayList<>();
    private @Nullable Exam exam;

    private BankReader() {}

    /** Keeps file order and duplicates, and refuses the bank at its first fault. */
    public static Bank read(Path path) {
        Survey survey = survey(path);
        if (!survey.unread().isEmpty()) {
            throw survey.unread().get(0);
        }
        return survey.bank();
    }

    /** Goes on past a file or a question that cannot be read. A folder's files are taken in the order of their names. */
    public static Survey survey(Path path) {
        if (!Files.exists(path)) {
            throw new Fault(path + ": no such file or folder.");
        }
        List<Path> parts = Files.isDirectory(path) ? inside(path, BankReader::isBankFile) : List.of(path);
        if (parts.isEmpty()) {
            throw new Fault(path + ": the folder holds no .yaml or .json file.");
        }
        BankReader reader = new BankReader();
        for (Path file : parts) {
            reader.attempt(() -> reader.readFile(file));
            if (reader.questions.size() > MAX_QUESTIONS) {
                throw new Fault(path + ": a bank can hold at most 20,000 questions.");
            }
        }
        return new Survey(new Bank(reader.exam, List.copyOf(reader.questions)), reader.files, reader.unread, List.of());
    }

    /** The path itself, or the folders in it when it holds banks' folders and no bank file of its own. */
    public static List<Path> banksAt(Path path) {
        List<Path> folders =
                Files.isDirectory(path) && inside(path, BankReader::isBankFile).isEmpty()
                        ? inside(
                                path,
                                it -> Files.isDirectory(it)
                                        && !inside(it, BankReader::isBankFile).isEmpty())
                        : List.of();
        return folders.isEmpty() ? List.of(path) : folders;
    }

    private static boolean isBankFile(Path path) {
        return Syntax.of(path).isPresent();
    }

    private static List<Path> inside(Path folder, Predicate<Path> wanted) {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.filter(it -> !String.valueOf(it.getFileName()).startsWith("."))
                    .filter(wanted)
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            throw new Fault(folder + ": the folder cannot be read.", unreadable);
        }
    }

    private void readFile(Path file) {
        // YAML also reads JSON, so it serves for a file whose name says neither.
        Fields bank = new Fields(
                Tree.read(file, Syntax.of(file).orElse(Syntax.YAML)), file.toString(), "format", "exam", "questions");
        if (bank.optional("format") != null && bank.wholeNumber("format") != FORMAT) {
            throw bank.fault("this Studyhall reads format " + FORMAT + " only");
        }
        bank.node("exam").ifPresent(node -> {
            Exam described =
                    exam(bank.child(node, "exam", "id", "name", "guide", "asOf", "retired", "successor", "domains"));
            if (exam != null && !exam.equals(described)) {
                throw bank.fault("describes another exam than an earlier file does, and a folder holds one exam");
            }
            exam = described;
        });
        List<JsonNode> items = bank.each("questions", (node, number) -> node);
        if (items.size() > MAX_QUESTIONS) {
            throw bank.fault("a bank can hold at most 20,000 questions");
        }
        IntStream.range(0, items.size())
                .forEach(index -> attempt(() -> {
                    questions.add(QuestionReader.read(bank, items.get(index), index + 1));
                    files.add(file);
                }));
    }

    private void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (Fault fault) {
            unread.add(fault);
        }
    }

    private static Exam exam(Fields exam) {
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
                                domain(exam.child(node, "domain " + number, "id", "name", "weight", "objectives"))));
    }

    private static Exam.Domain domain(Fields domain) {
        return new Exam.Domain(
                domain.required("id"),
                domain.required("name"),
                domain.wholeNumber("weight"),
                domain.each("objectives", (node, number) -> {
                    Fields objective = domain.child(node, "objective " + number, "id", "name");
                    return new Topic(objective.required("id"), objective.required("name"));
                }));
    }
}
