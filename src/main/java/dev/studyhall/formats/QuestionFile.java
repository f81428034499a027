package dev.studyhall.formats;

import dev.studyhall.domain.Fault;
import dev.studyhall.domain.Numbering;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads a question file of any format. A fault's message names no file, so that it can be shown to a member. */
public final class QuestionFile {
    public static final int MAX_BYTES = 10_000_000;

    private QuestionFile() {}

    public static void screen(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new Fault("A file can be at most 10 MB. Split it into several.");
        }
    }

    public static Reading read(byte[] bytes, Numbering numbering) {
        screen(bytes);
        Fields bank = new Fields(Tree.read(bytes), "The file", "format", "exam", "questions");
        return new Reading.Questions(
                "Studyhall bank",
                null,
                bank.each(
                        "questions",
                        (node, number) -> new Reading.Item(QuestionReader.read(bank, node, number), number)),
                List.of(),
                List.of());
    }

    public static Reading read(Path file, Numbering numbering) {
        try {
            return read(Files.readAllBytes(file), numbering);
        } catch (IOException unreadable) {
            throw new Fault("The file cannot be read.", unreadable);
        }
    }

    public static List<Path> filesAt(Path path) {
        try (Stream<Path> found = Files.walk(path)) {
            return found.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException unreadable) {
            throw new Fault(path + ": no such file or folder.", unreadable);
        }
    }

    /** Reads a file or a folder for the command line: every fault and remark names its file. */
    public static Survey survey(Path path, Numbering numbering) {
        return BankReader.survey(path);
    }
}
