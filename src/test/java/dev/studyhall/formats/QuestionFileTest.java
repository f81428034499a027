package dev.studyhall.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class QuestionFileTest {
    private static final String QUESTION = "Café?\nA. Yes\nB. No\nAnswer: A\n\n";

    private static Arguments refusal(String message, String text) {
        return Arguments.of(message, text.getBytes(UTF_8));
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                refusal("at most 10 MB", " ".repeat(QuestionFile.MAX_BYTES + 1)),
                refusal("is empty", "\uFEFF\n\n"),
                refusal("No question was recognised", "Shopping\n\n1. Leeks\n\n2. Plums"),
                refusal("No question was recognised", "{\"name\": \"a package\"}"),
                refusal("a PDF", "%PDF-1.7"),
                refusal("a picture", "GIF89a"),
                refusal("web page", "<!DOCTYPE html><p>Hello"),
                refusal("not valid JSON near line 2", "[{\"question\":\n]"),
                refusal("not valid XML near line 2", "<quiz>\n</question>"),
                refusal("DTD", "<?xml version='1.0'?><!DOCTYPE quiz [<!ENTITY a 'b'>]><quiz>&a;</quiz>"),
                refusal("aliases", "questions:\n- &a {question: x}\n- *a"),
                refusal("20 levels", "[".repeat(5_000)),
                refusal("20 levels", "<quiz>" + "<a>".repeat(5_000)),
                refusal("not a question", "[" + "[],".repeat(300_000)),
                refusal("20,000 questions", QUESTION.repeat(20_001)),
                refusal("20,000 questions", "Question,A,B,Answer\n" + "q,x,y,A\n".repeat(20_001)),
                refusal("20,000 questions", "{\"question\": \"q\"}\n".repeat(20_001)),
                refusal("20,000 questions", "q{T}\n".repeat(20_001)),
                refusal("20,000 questions", "<quiz>" + "<question/>".repeat(20_001)),
                refusal("2,000 cells", "Question,A,B,Answer\n" + ",".repeat(5_000)),
                Arguments.of("Save it again as UTF-8", QUESTION.getBytes(StandardCharsets.ISO_8859_1)),
                Arguments.of("Save it again as UTF-8", QUESTION.getBytes(StandardCharsets.UTF_16)),
                Arguments.of("old Excel", HexFormat.of().parseHex("d0cf11e0a1b11ae1")),
                Arguments.of("Word document", Workbooks.zip(Map.of("word/document.xml", "<document/>"))),
                Arguments.of("damaged", Arrays.copyOf(Workbooks.of(List.of("a")), 300)),
                Arguments.of("DTD", Workbooks.of("", "<!DOCTYPE sst [<!ENTITY a 'b'>]><sst/>")),
                Arguments.of("40 MB", Workbooks.of("<a/>".repeat(10_000_001), "<sst/>")),
                Arguments.of("10 MB of text", Workbooks.of("", "<sst>" + "<si/>".repeat(700_001) + "</sst>")),
                Arguments.of("million cells", Workbooks.of("<row r='1'><c r='ZZZZZZ1'/></row>", "<sst/>")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("refusals")
    void aFileThatCannotBeReadIsRefusedWithItsCause(String message, byte[] file) {
        assertThatThrownBy(() -> QuestionFile.validate(file))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining(message);
        assertThatThrownBy(() -> QuestionFile.read(file, ReadOptions.NONE))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anItemPastALimitIsSkipped() {
        String options =
                IntStream.range(0, 26).mapToObj(i -> "- [x] " + i + "\n").collect(Collectors.joining());

        assertThat(SampleFiles.outlines(
                        "Many?\n" + options + "\n" + QUESTION.replace("Café", "x".repeat(6_000)) + QUESTION))
                .containsExactly(
                        "skip: a question can have at most 25 options",
                        "skip: the stem and options together pass 6,000 characters",
                        "Café? *Yes No");
    }

    @Test
    void aFolderGivesItsQuestionFilesInOrderAndNamesEachFault(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("a/.git"));
        Path nested = Files.writeString(folder.resolve("a/week.md"), QUESTION + "Odd?\nA. x\nB. y\n");
        Path exam = Files.writeString(folder.resolve("exam.yaml"), "exam:\n  id: cafe\n");
        Path notes = Files.writeString(folder.resolve("notes"), "Nothing yet.");
        for (String other : List.of("a/.git/config", ".hidden.txt", "photo.png", "LICENSE", "~$open.xlsx")) {
            Files.writeString(folder.resolve(other), QUESTION);
        }

        LoadedBank survey = QuestionFile.load(folder, ReadOptions.NONE);

        assertThat(QuestionFile.filesAt(folder)).containsExactly(nested, exam, notes);
        assertThat(survey.bank().exam().id()).isEqualTo("cafe");
        assertThat(survey.files()).containsExactly(nested);
        assertThat(survey.skipped())
                .extracting(OperatorException::getMessage)
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo(nested + ", line 6 (Odd?): no answer is marked."),
                        second -> assertThat(second).startsWith(notes + ": No question was recognised."));
    }
}
