package dev.studyhall.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Compares the files of a folder with its {@code expected.json}, which says for each what must and must not be read. */
public final class ExpectedReadings {
    private ExpectedReadings() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        JsonNode all =
                new ObjectMapper().readTree(folder.resolve("expected.json").toFile());
        int wrong = 0;
        for (Map.Entry<String, JsonNode> file : all.properties()) {
            try {
                System.out.println(file.getKey() + ": " + check(folder, file.getKey(), file.getValue()));
            } catch (AssertionError | OperatorException difference) {
                System.err.println(file.getKey() + ": " + difference.getMessage());
                wrong++;
            }
        }
        System.out.println((all.size() - wrong) + " of " + all.size() + " files read as expected.");
        System.exit(wrong == 0 && !all.isEmpty() ? 0 : 1);
    }

    /** It needs no library, so that it runs beside the jar. */
    private static void require(boolean holds, String what, Object found) {
        if (!holds) {
            throw new AssertionError("wrong " + what + ": " + found);
        }
    }

    private static String check(Path folder, String name, JsonNode expected) {
        List<String> flags = texts(expected.path("flags"));
        Numbering numbering = flags.isEmpty()
                ? Numbering.UNSTATED
                : flags.get(1).equals("0") ? Numbering.FROM_ZERO : Numbering.FROM_ONE;
        LoadedBank loaded = QuestionFile.load(folder.resolve(name), new ReadOptions(numbering, null));
        List<Question> read = loaded.bank().questions();
        if (read.isEmpty()
                && expected.path("mayRefuse").asBoolean()
                && !loaded.skipped().isEmpty()) {
            return "refused. " + loaded.skipped().get(0).getMessage();
        }
        List<Integer> places = places(
                folder.resolve(name),
                new ReadOptions(numbering, null),
                expected.path("mayRefuse").asBoolean());
        require(
                expected.path("keys").size()
                        == read.size()
                                + (expected.path("mayRefuse").asBoolean()
                                        ? loaded.skipped().size()
                                        : 0),
                "count",
                read.stream().map(SampleFiles::outline).toList() + " " + loaded.skipped());
        for (int number = 0; number < read.size(); number++) {
            Question question = read.get(number);
            int index = places.get(number);
            require(
                    SampleFiles.key(question)
                            .equals(expected.path("keys").path(index).asText()),
                    "key",
                    SampleFiles.outline(question));

            List<String> options = question.options().stream().map(Option::text).toList();
            require(options.size() == expected.path("options").path(index).asInt(), "number of options", options);
            require(
                    !expected.has("texts")
                            || options.equals(texts(expected.path("texts").path(index))),
                    "options",
                    options);
            require(
                    question.stem().equals(expected.path("stems").path(index).asText(question.stem())),
                    "stem",
                    question.stem());
            require(
                    texts(expected.path("absent")).stream().noneMatch(SampleFiles.outline(question)::contains),
                    "text",
                    SampleFiles.outline(question));
            require(
                    !expected.path("notDomain").path(index).asText("").equals(question.domain()),
                    "domain",
                    question.domain());
            require(question.fixedOrder() || !expected.path("keepsOrder").asBoolean(), "order", options);
        }
        if (expected.has("importAfter")) {
            List<Question> bank = QuestionFile.load(
                            folder.resolve(expected.get("importAfter").asText()), ReadOptions.NONE)
                    .bank()
                    .questions();
            BankComparison comparison = new BankComparison(read);
            bank.forEach(question -> comparison.compare(new Listing(1, 1, "bank", question, Listing.State.LIVE, null)));
            int size = bank.size() + comparison.fresh(index -> false).size();
            require(size == expected.get("bankSizeAfterUpdate").asInt(), "size of the bank", size);
        }
        return read.size() + " read, " + loaded.doubts(rule -> false).size() + " of them in doubt; "
                + loaded.skipped().size() + " skipped";
    }

    /** Where each question stands among the expected ones, of which some may have been skipped. */
    private static List<Integer> places(Path file, ReadOptions options, boolean maySkip) {
        ReadResult.Questions read = (ReadResult.Questions) QuestionFile.read(QuestionFile.bytes(file), options);
        return IntStream.range(0, read.items().size())
                .mapToObj(index -> index
                        + (int) read.skipped().stream()
                                .filter(skip -> maySkip
                                        && skip.line() < read.items().get(index).line())
                                .count())
                .toList();
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}
