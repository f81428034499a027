package dev.studyhall.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Compares every question file under a folder with the {@code NAME.expected.json} beside it, which gives the counts of
 * questions and skipped items, and each question's key and number of options.
 */
public final class ExpectedKeys {
    private static final String SUFFIX = ".expected.json";

    private ExpectedKeys() {}

    public static void main(String[] arguments) throws IOException {
        List<Path> expectations;
        try (Stream<Path> found = Files.walk(Path.of(arguments[0]))) {
            expectations = found.filter(path -> path.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        }
        int wrong = 0;
        for (Path expectation : expectations) {
            Path file = Path.of(expectation.toString().replace(SUFFIX, ""));
            List<String> differences = differences(file, new ObjectMapper().readTree(expectation.toFile()));
            differences.forEach(difference -> System.err.println(file + ": " + difference));
            wrong += differences.isEmpty() ? 0 : 1;
        }
        System.out.println((expectations.size() - wrong) + " of " + expectations.size() + " files read as expected.");
        System.exit(wrong == 0 && !expectations.isEmpty() ? 0 : 1);
    }

    private static List<String> differences(Path file, JsonNode expected) {
        try {
            if (!(QuestionFile.read(QuestionFile.bytes(file), ReadOptions.NONE) instanceof ReadResult.Questions read)) {
                return List.of("its numbering is undecided");
            }
            List<String> differences = new ArrayList<>();
            if (read.items().size() != expected.get("questions").asInt()
                    || read.skipped().size() != expected.get("skipped").asInt()) {
                differences.add(read.items().size() + " questions, and skipped " + read.skipped());
            }
            for (int i = 0; i < read.items().size() && differences.isEmpty(); i++) {
                Question question = read.items().get(i).question();
                String found =
                        SampleFiles.key(question) + " of " + question.options().size();
                String wanted = expected.get("keys").path(i).asText() + " of "
                        + expected.get("options").path(i).asInt();
                if (!found.equals(wanted)) {
                    differences.add("line " + read.items().get(i).line() + " has " + found + ", not " + wanted);
                }
            }
            return differences;
        } catch (OperatorException fault) {
            return List.of(fault.getMessage());
        }
    }
}
