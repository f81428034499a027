package dev.studyhall.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.scenario.TestBanks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BankFormatTest {
    private static final String SMALLEST = """
            questions:
              - stem: Is it so?
                options:
                  - {text: Yes, correct: true}
                  - {text: No}
            """;

    @TempDir
    Path folder;

    private Bank read(String name, String text) throws IOException {
        return BankReader.read(Files.writeString(folder.resolve(name), text));
    }

    @ParameterizedTest
    @EnumSource(names = {"JSON", "YAML"})
    void whatIsWrittenReadsBackTheSame(BankWriter.Format syntax) throws IOException {
        List<Option> awkward = Stream.of(
                        "No",
                        "null",
                        "~",
                        "1.10",
                        "007",
                        " lead",
                        "a: b # c",
                        "two\n  lines",
                        "“é😀”",
                        "*star",
                        "2026-01-01")
                .map(text -> new Option(text.strip(), text, true, text))
                .toList();
        Question question = new Question(
                "1",
                "1",
                "1.10",
                Difficulty.HARD,
                "true",
                awkward,
                null,
                null,
                List.of(),
                null,
                true,
                null,
                null,
                "No",
                "1.10");
        List<Bank> banks = new ArrayList<>(TestBanks.builtIn());
        banks.add(new Bank(null, List.of(question, question)));

        for (Bank bank : banks) {
            assertThat(read("bank." + syntax, BankWriter.write(bank, syntax))).isEqualTo(bank);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"concept", "set"})
    void aConceptOrSetHasAtMostSixtyCharacters(String field) throws IOException {
        String start = SMALLEST + "    " + field + ": ";
        assertThat(read("a.yaml", start + "🙂".repeat(60)).questions()).hasSize(1);
        assertThatThrownBy(() -> read("a.yaml", start + "x".repeat(61))).hasMessageContaining("at most 60 characters");
    }

    @Test
    void unquotedYamlKeepsItsSpelling() throws IOException {
        Question question =
                read("a.yaml", SMALLEST + "    objective: 3.10\n").questions().get(0);

        assertThat(question.objective()).isEqualTo("3.10");
        assertThat(question.options())
                .containsExactly(new Option("a", "Yes", true, null), new Option("b", "No", false, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025-03-14", "2025/3/14", "14.03.2025", "3/14/2025", "14 Mar 2025", "March 14th, 2025"})
    void aDateMayBeSpeltAnyUnambiguousWay(String date) throws IOException {
        assertThat(read("a.yaml", SMALLEST + "    checked: " + date)
                        .questions()
                        .get(0)
                        .checked())
                .isEqualTo(LocalDate.of(2025, 3, 14));
    }

    @ParameterizedTest
    @CsvSource({"03/04/2025, day first or month first", "14 March, must be a date", "2025-02-30, must be a date"})
    void aDoubtfulDateIsRefused(String date, String message) {
        assertThatThrownBy(() -> read("a.yaml", SMALLEST + "    checked: " + date))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theSameFileSavedAnotherWayGivesTheSameBank() throws IOException {
        Bank clean = read("clean.yaml", SMALLEST);
        String json = BankWriter.write(clean, BankWriter.Format.JSON);

        assertThat(List.of(
                        read("bom.yml", "\uFEFF" + SMALLEST.replace("\n", "\r\n")),
                        read("case.YAML", SMALLEST.replace("stem", "Stem").replace("correct: true", "Correct: YES")),
                        read("spaced.txt", "# My questions\n\n" + SMALLEST + "\n\n"),
                        read("bom.json", "\uFEFF" + json.replace("  ", "\t")),
                        read(
                                "loose.json",
                                "// Mine\n"
                                        + json.replace("\"format\": 1", "\"format\": 1.0")
                                                .replace("true", "true,")
                                                .replace("\"a\"", "\" a \"")),
                        read("nameless", json)))
                .containsOnly(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            correct: true | correct: false          | question 1: no option is marked
            correct: true | corect: true            | option 1: unknown field "corect"
            correct: true | correct: maybe          | must be true or false
            {text: No}    | {text: No, text: Never} | Duplicate field
            {text: No}    | {text: No, id: a}       | same id
            {text: No}    | {why: No}               | option 2: "text" is missing
            - {text: No}  | ''                      | at least two options
            Is it so?     | [a, b]                  | "stem" must be text
            Is it so?     | *alias                  | aliases are not read
            {text: No}    | {text: No               | not valid YAML
            questions:    | 'format: 2\\nquestions:' | format 1 only
            """)
    void aFaultIsNamedWithItsPlace(String from, String to, String message) {
        assertThatThrownBy(() -> read("bad.yaml", SMALLEST.replace(from, to.replace("\\n", "\n"))))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("bad.yaml", message);
    }

    @Test
    void inputPastALimitIsRefused() {
        Map<String, String> files = Map.of(
                "10 MB",
                "#".repeat(10_000_001),
                "nested more than 20",
                "[".repeat(5_000),
                "at most 25 options",
                SMALLEST + "      - {text: More}\n".repeat(24),
                "6000 characters",
                SMALLEST.replace("Is it so?", "x".repeat(6_000)),
                "20,000 questions",
                SMALLEST + SMALLEST.substring("questions:\n".length()).repeat(20_000),
                "second document",
                SMALLEST + "---\n" + SMALLEST,
                "is empty",
                "");

        files.forEach((message, text) -> assertThatThrownBy(() -> read("big.yaml", text))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining(message));
    }

    @Test
    void aDamagedFileIsEitherReadOrRefused() throws IOException {
        Random random = new Random(5);
        int refused = 0;
        for (BankWriter.Format syntax : List.of(BankWriter.Format.JSON, BankWriter.Format.YAML)) {
            Bank bank = TestBanks.builtIn().get(0);
            byte[] whole = BankWriter.write(
                            new Bank(bank.exam(), bank.questions().subList(0, 1)), syntax)
                    .getBytes(UTF_8);
            for (int i = 0; i < 300; i++) {
                byte[] damaged = Arrays.copyOf(whole, i % 3 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
                try {
                    BankReader.read(Files.write(folder.resolve("damaged." + syntax), damaged));
                } catch (OperatorException fault) {
                    assertThat(fault).hasMessageContaining("damaged." + syntax);
                    refused++;
                }
            }
        }
        assertThat(refused).isBetween(200, 599);
    }
}
