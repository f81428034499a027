package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which rule gives a key, and when it is in doubt. ¶ is a line break. */
class EvidenceTest {
    private static final String FRUIT = "Which is a fruit?¶A. Leek¶B. Plum¶C. Kale¶";
    private static final String METAL = "Which is a metal?¶A. Wood¶B. Iron¶C. Clay¶Answer: B¶¶";

    private static ReadResult.Questions read(String text) {
        return SampleFiles.read(text.replace('¶', '\n'));
    }

    private static List<String> keysAndRules(String text) {
        return read(text).items().stream()
                .map(item ->
                        SampleFiles.key(item.question()) + " " + item.evidence().rule())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B                                 | B LETTERS
            B. Plum                           | B LETTERS
            Plum                              | B TEXT
            A as well as C                    | AC LETTERS
            A (a stalk) + C (a leaf)          | AC LETTERS
            A. Leek and C. Kale               | AC LETTERS
            B - it has a stone                | B LETTERS_AND_REASON
            B. A stone is inside.             | B LETTERS_AND_REASON
            B. Plum. Kale is a leaf, like A.  | B LETTERS_AND_REASON
            A, though some say C              | A MORE_WORDS
            A - together with C               | A MORE_WORDS
            A. Leek, but Kale too             | A MORE_WORDS
            A (the curly kale)                | A MORE_WORDS
            """)
    void aKeyIsStatedOnlyIfTheGrammarAccountsForAllOfTheAnswer(String answer, String expected) {
        assertThat(keysAndRules(FRUIT + "Answer: " + answer)).containsExactly(expected);
    }

    @Test
    void theEvidenceNamesTheAnswersOwnLine() {
        assertThat(read("1. " + FRUIT + "¶Answer key¶1. B").items().get(0).evidence())
                .isEqualTo(new Evidence(KeyRule.LETTERS, 7, "B"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"**Plum**", "==Plum==", "Plum *", "Plum (right)", "Plum - right"})
    void aMarkThatCouldBeTextIsStatedOnlyAsTheFilesConvention(String option) {
        String marked = FRUIT.replace("Plum", option) + "¶";
        assertThat(keysAndRules(marked + marked)).containsOnly("B MARK");
        assertThat(keysAndRules(METAL + marked)).containsExactly("B LETTERS", "B LONE_MARK");
        assertThat(keysAndRules(marked + FRUIT + "¶" + FRUIT)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Join (left) | Join (right) | Cross join
            Lean - left | Lean - right | Upright
            *text*      | **text**     | `text`
            &p          | *p           | p
            """)
    void whatTellsTheOptionsApartIsNoMark(String first, String second, String third) {
        String question = "Which?¶A. %s¶B. %s¶C. %s¶".formatted(first, second, third);
        assertThat(read(question).items()).isEmpty();
        assertThat(read(question + "Answer: B").items()).singleElement().satisfies(item -> {
            assertThat(item.question().options()).extracting(Option::text).containsExactly(first, second, third);
            assertThat(item.evidence().rule()).isEqualTo(KeyRule.LETTERS);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Plum   | **Plum**
            Plum   | Plum (correct, says the book) here
            Plum   | Plum Explanation: it has a stone
            fruit? | fruit? (Answer: B)
            fruit? | fruit? Respuesta: B
            """)
    void whatStillLooksLikeAKeyIsADoubtAndIsLeftAsItIs(String from, String to) {
        ReadResult.Item item =
                read(METAL + FRUIT.replace(from, to) + "Answer: B").items().get(1);
        assertThat(item.evidence().rule()).isEqualTo(KeyRule.KEY_SHOWN);
        assertThat(SampleFiles.outline(item.question())).contains(to);
    }

    @Test
    void oneKeyDoesNotSettleHowAWholeFileCounts() {
        String table = "Question,A,B,C,Answer¶One?,x,y,z,1¶Two?,x,y,z,2¶Three?,x,y,z,0¶";
        assertThat(keysAndRules(table)).containsExactly("B COUNTING", "C COUNTING", "A COUNTING");
        assertThat(keysAndRules(table + "Four?,x,y,z,0")).allMatch(it -> it.endsWith("NUMBERS"));
    }

    @Test
    void aKeyMatchedOnlyByOrderIsADoubt() {
        assertThat(keysAndRules("1. " + FRUIT + "¶1. " + FRUIT + "¶Answer key¶1. B¶1. C"))
                .containsExactly("B KEY_ORDER", "C KEY_ORDER");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pregunta 1: | Respuesta correcta: A y C | Explicación: | Todas las anteriores            | (correcta)
            Questão 1.  | Resposta: A e C           | Explicação:  | Nenhuma das alternativas acima  | (Resposta Correta)
            Question 1: | Bonne réponse : A et C    | Explication: | Toutes les réponses ci-dessus   | (bonne réponse)
            Frage 1:    | Antwort: A und C          | Erklärung:   | Keine der genannten             | (richtig)
            问题1：      | 答案：A、C                 | 解析：        | 以上都不对                       | （正确）
            問1．        | 正解：AとC                 | 解説：        | 上記のすべて                     | （正解）
            """)
    void sixMoreLanguagesAreRead(String start, String answer, String explanation, String above, String mark) {
        Question question = read(start + " Stem?¶A. x¶B. y¶C. z¶D. " + above + "¶" + answer + "¶" + explanation
                        + " words")
                .items()
                .get(0)
                .question();
        assertThat(SampleFiles.outline(question)).isEqualTo("Stem? *x y *z " + above);
        assertThat(question.explanation()).isEqualTo("words");
        assertThat(question.fixedOrder()).isTrue();
        assertThat(SampleFiles.outlines(read("Stem?¶A. x¶B. y " + mark))).containsExactly("Stem? x *y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Select and order two steps.           | C, A     | skip: its type is "ordering"
            Which two do you perform in sequence? | A, C     | skip: its type is "ordering"
            Match each plant to its part.         | 1-C, 2-A | skip
            Put these in order of size.           | B        | Put these
            Which two do you eat in order to live? | A, C    | Which two
            """)
    void orderingAndMatchingAreSkippedByName(String stem, String answer, String start) {
        assertThat(SampleFiles.outlines(read(FRUIT.replace("Which is a fruit?", stem) + "Answer: " + answer))
                        .get(0))
                .startsWith(start);
    }

    @Test
    void commentsAreDroppedAndAnOpenCodeBlockCostsOneQuestion() {
        assertThat(
                        SampleFiles.outlines(
                                read(
                                        "1. " + FRUIT
                                                + "<!--¶Answer: B¶-->¶<!-- 2. Old?¶A. x¶B. y¶Answer: A -->¶3. Code?¶```js¶A. x¶B. y¶Answer: A¶¶4. More?¶```js¶<!-- f() -->¶```¶A. x¶B. y¶Answer: B")))
                .containsExactly(
                        "Which is a fruit? Leek *Plum Kale",
                        "skip: a code block in it is never closed",
                        "More?\n```js\n<!-- f() -->\n``` x *y");
    }

    @Test
    void optionsMayBeTheRowsOfATable() {
        assertThat(SampleFiles.outlines(read(
                        "1. Which?¶¶| Size | Cost |¶|--|--|¶| A. Small | a \\| b |¶| B. Large | High |¶¶Answer: B")))
                .containsExactly("Which? Size: Small; Cost: a \\| b *Size: Large; Cost: High");
    }
}
