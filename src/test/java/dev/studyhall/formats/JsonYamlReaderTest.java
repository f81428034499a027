package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Image;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, ' stands for " and ¶ for a line break. */
class JsonYamlReaderTest {
    private static final String PLUM = "Fruit? Leek *Plum Kale";
    private static final String ITEM = "{'question': 'Fruit?', 'options': ['Leek', 'Plum', 'Kale'], 'answer': 'B'}";

    private static String file(String text) {
        return text.replace('\'', '"').replace('¶', '\n');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'question': 'Fruit?', 'options': ['Leek', 'Plum', 'Kale'], 'answer': 'Plum'",
                "'q': 'Fruit?', 'choices': ['A. Leek', 'B. Plum', 'C. Kale'], 'a': 'B'",
                "'Question Text': 'Fruit?', 'Choices': {'A': 'Leek', 'B': 'Plum', 'C': 'Kale'}, 'CorrectAnswers': ['b']",
                "'prompt': 'Fruit?', 'options': {'1': 'Leek', '2': 'Plum', '3': 'Kale'}, 'correct': 2",
                "'text': 'Fruit?', 'answers': ['Leek', 'Plum', 'Kale'], 'correct': [false, true, false]",
                "'title': 'Fruit?', 'answers': [{'text': 'Leek'}, {'text': 'Plum', 'isCorrect': true}, {'text': 'Kale', 'isCorrect': 0}]",
                "'question': 'Fruit?', 'answers': [{'answer': 'Leek', 'fraction': 0}, {'answer': 'Plum', 'fraction': 100}, {'answer': 'Kale', 'fraction': 25}]",
                "'question': 'Fruit?', 'options': [{'id': 71, 'label': 'Leek'}, {'id': 5, 'label': 'Plum'}, {'id': 2, 'label': 'Kale'}], 'correctOptionId': 5",
                "'question': 'Fruit?', 'options': [{'label': 'C', 'value': 'Leek'}, {'label': 'A', 'value': 'Plum'}, {'label': 'B', 'value': 'Kale'}], 'answer': 'A'",
                "'question': 'Fruit?', 'options': {'c': 'Kale', 'a': 'Leek', 'b': 'Plum', 'd': NaN}, 'answer': 'b'",
                "'question': 'Fruit?', 'options': {'Leek': false, 'Plum': true, 'Kale': false}",
                "'question': 'Fruit?', 'options': [['Leek', false], ['Plum', true], ['Kale', false]]",
                "'question': 'Fruit?', 'option_a': 'Leek', 'option_b': 'Plum', 'option_c': 'Kale', 'option_d': null, 'correct_option': 'option_b'",
                "'question': 'Fruit?', 'answers': {'answer_a': 'Leek', 'answer_b': 'Plum', 'answer_c': 'Kale', 'answer_d': null},"
                        + " 'correct_answers': {'answer_a_correct': 'false', 'answer_b_correct': 'true', 'answer_d_correct': 'false'}",
                "'question': {'stem': 'Fruit?', 'choices': {'text': ['Leek', 'Plum', 'Kale'], 'label': ['A', 'B', 'C']}}, 'answerKey': 'B'",
                "'question': 'Fruit?', 'options': ['Leek', 'Plum', 'Kale'], 'answers': ['Plum'], 'key': 'a'",
                "'question': 'Fruit?', 'options': ['Leek', 'Plum', 'Kale'], 'answerIndex': 1, 'answerText': 'Plum'",
                "'stem': 'Fruit?', 'difficulty': 'tricky', 'options': [{'text': 'Leek'}, {'text': 'Plum', 'correct': 1}, {'text': 'Kale'}]"
            })
    void aQuestionMayHaveAnyUsualShape(String fields) {
        assertThat(SampleFiles.outlines(file("[{" + fields + "}]"))).containsExactly(PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[%1$s, %1$s]",
                "%1$s¶%1$s",
                "{'title': 'Mine', 'data': {'items': [%1$s, %1$s]}}",
                "{'quiz': {'q1': %1$s, 'q2': %1$s}}",
                "// Mine¶[{'name': 'Food', 'questions': [%1$s]}, {'name': 'Plants', 'questions': [%1$s,]}]"
            })
    void questionsAreFoundWhereverTheyAreNested(String shape) {
        assertThat(SampleFiles.outlines(file(shape.formatted(ITEM)))).containsExactly(PLUM, PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- question: Fruit?¶  options: [Leek, Plum, Kale]¶  answer: B",
                "# Mine¶title: Quiz¶questions:¶- q: Fruit?¶  choices:¶  - A: Leek¶  - B: Plum¶  - C: Kale¶  correct: b",
                "---¶question: >¶  Fruit?¶options:¶  a: Leek¶  b: Plum¶  c: Kale¶answer: Plum¶---",
                "- question: Fruit?¶  a: Leek¶  b: Plum¶  c: Kale¶  answer: b",
                "Question: Fruit?¶A: Leek¶B: Plum¶C: Kale¶Answer: B"
            })
    void yamlIsToldFromTypedText(String text) {
        assertThat(SampleFiles.outlines(file(text))).containsExactly(PLUM);
    }

    @Test
    void rightAndWrongAnswersMayBeListedApartWithEntities() {
        Question question = SampleFiles.only(
                file(
                        "{'results': [{'category': 'Food &amp; drink', 'question': 'Is &quot;kale&quot; sweet?', 'correct_answer': 'It isn&#039;t', 'incorrect_answers': ['Yes']}]}"));

        assertThat(SampleFiles.outline(question)).isEqualTo("Is \"kale\" sweet? *It isn't Yes");
        assertThat(question.domain()).isEqualTo("Food & drink");
    }

    @Test
    void damagedYamlIsNotReadAsTypedTextWithEveryOptionRight() {
        String damaged = "Some words\nstem: Fruit?\n- [ ] Leek\n  correct: false\n- [ ] Plum\n  correct: true\n";

        assertThat(SampleFiles.outlines(damaged))
                .allMatch(outline -> outline.startsWith("skip"))
                .isNotEmpty();
    }

    @Test
    void anIndexIsNeverAssumedToStartAtZero() {
        assertThat(SampleFiles.outlines(file("[" + ITEM.replace("'answer': 'B'", "'correctIndex': 1") + "]")))
                .containsExactly("ask: Plum or Leek");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'question': 'Odd?', 'options': ['x', 'y'], 'answer': 'A', 'answer': 'B'}                          | given twice
            {'question': 'Odd?', 'options': [{'text': 'x', 'correct': true}, {'text': 'y'}], 'answer': 'B'}    | two markings disagree
            {'stem': 'Odd?', 'options': [{'text': 'x', 'correct': true}, {'text': 'y', 'corect': true}]}       | misspelt
            {'question': 'Odd?', 'options': [{'text': 'x', 'correct': 'perhaps'}, {'text': 'y'}]}              | neither true nor false
            {'question': 'Odd?', 'answer': 'A long one'}                                                       | no options
            {'wording': 'Odd?', 'options': ['x', 'y'], 'answer': 'A'}                                          | no field for the question
            """)
    void aDoubtfulItemIsSkippedWithItsLine(String item, String cause) {
        ReadResult.Questions read = SampleFiles.read(file("[¶" + item + ",¶" + ITEM + "]"));

        assertThat(read.items()).extracting(ReadResult.Item::line).containsExactly(3);
        assertThat(read.skipped())
                .singleElement()
                .matches(skip -> skip.line() == 2 && skip.cause().contains(cause));
    }

    @Test
    void onlyOurOwnIdsAreKept() {
        String own =
                "{'id': '%s', 'stem': 'Fruit?', 'options': [{'text': 'Leek'}, {'text': 'Plum', 'correct': true}, {'text': 'Kale'}]}";
        String derived = SampleFiles.only(file(ITEM)).id();

        assertThat(SampleFiles.only(file(ITEM.replace("{", "{'id': 'food-1', ")))
                        .id())
                .isEqualTo(derived)
                .startsWith("q-");
        assertThat(SampleFiles.only(file("[" + own.formatted("1") + "]")).id()).isEqualTo(derived);
        assertThat(SampleFiles.only(file("{'format': 1, 'questions': [" + own.formatted("1") + "]}"))
                        .id())
                .isEqualTo("1");
    }

    @ParameterizedTest
    @EnumSource(names = {"JSON", "YAML"})
    void anExportIsImportedExactly(BankWriter.Format format) {
        Bank builtIn = TestBanks.builtIn().get(0);
        List<Question> questions = new ArrayList<>(builtIn.questions());
        questions.add(new Question(
                "1",
                null,
                null,
                null,
                "<p>&amp;</p> (Choose one)",
                List.of(new Option("x", "A. null", true, null), new Option("y", "B. ✓", false, null)),
                null,
                null,
                List.of(),
                null,
                false,
                new Image("https://example.com/a.png", "A chart"),
                "Robin",
                null,
                null));
        ReadResult.Questions read = SampleFiles.read(BankWriter.write(new Bank(builtIn.exam(), questions), format));

        assertThat(read.items()).extracting(ReadResult.Item::question).isEqualTo(questions);
        assertThat(read.exam()).isEqualTo(builtIn.exam());
    }
}
