package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Image;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, ¶ is a line break. */
class LetteredTextTest {
    private static final String STEM = "Which is a fruit?\n";
    private static final String OPTIONS = "A. Leek\nB. Plum\nC. Kale\n";
    private static final String PLUM = "Which is a fruit? Leek *Plum Kale";

    private static List<String> outlines(String text) {
        return SampleFiles.outlines(text.replace('¶', '\n'));
    }

    private static Question only(String text) {
        return SampleFiles.only(text.replace('¶', '\n'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A. Leek¶B. Plum¶C. Kale",
                "a) Leek¶b) Plum¶c) Kale",
                "(A) Leek¶(B) Plum¶(C) Kale",
                "[a] Leek¶[b] Plum¶[c] Kale",
                "A.Leek¶B.Plum¶C.Kale",
                "A: Leek¶B: Plum¶C: Kale",
                "A - Leek¶B - Plum¶C - Kale",
                "A Leek¶B Plum¶C Kale",
                "A¶Leek¶B¶Plum¶C¶Kale",
                "A.¶Leek¶¶B.¶Plum¶¶C.¶Kale",
                "- A. Leek¶- B. Plum¶- C. Kale",
                "* A) Leek¶* B) Plum¶* C) Kale",
                "**A.** Leek¶**B.** Plum¶**C.** Kale",
                "- **A)** Leek¶- **B)** Plum¶- **C)** Kale",
                "**A**: Leek¶**B**: Plum¶**C**: Kale",
                "\tA.\tLeek¶\tB.\tPlum¶\tC.\tKale",
                "Option A: Leek¶Option B: Plum¶Option C: Kale",
                "A. Leek<br>¶B. Plum<br/>¶C. Kale",
                "A) Leek B) Plum C) Kale",
                "a) Leek    b) Plum¶c) Kale",
                "Options:¶- Leek¶- Plum¶- Kale",
                "• Leek¶• Plum¶• Kale",
                "1. Leek¶2. Plum¶3. Kale",
                "- [ ] A. Leek¶- [ ] B. Plum¶- [ ] C. Kale",
                "A. Leek¶B) Plum¶C Kale",
                "A.) Leek¶B.) Plum¶C.) Kale",
                "Answers:¶A. Leek¶B. Plum¶C. Kale",
                "A\\. Leek¶B\\. Plum¶C\\. Kale"
            })
    void optionsMayBeSpeltManyWays(String options) {
        assertThat(outlines(STEM + options + "¶Answer: B")).containsExactly(PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ANSWER: B",
                "answer : b",
                "Ans. B",
                "Ans: (b)",
                "Answer - B",
                "Answer = B",
                "Answer B",
                "Answer:- B",
                "Correct: B",
                "Key: B",
                "Correct option: B",
                "Correct Answer(s): B",
                "The correct answer is B.",
                "The answer is: B",
                "**Answer: B**",
                "**Answer:** B",
                "**Answer**: **B**",
                "*Answer: B*",
                "_Answer:_ B",
                "> Answer: B",
                "### Answer: B",
                "✅ Answer: B",
                "Answer: B ✅",
                "Answer: Option B",
                "Answer: B. Plum",
                "Answer: B) plum - it has a stone",
                "Answer: B (Plum)",
                "Answer: B Plum",
                "Answer: Plum",
                "Answer: “plum.”",
                "Answer:¶B",
                "**Answer**¶¶B. Plum",
                "Correct answer:¶- Plum",
                "Solution: B",
                "<b>Answer:</b> B",
                "<!-- Answer: B -->",
                "A: B",
                "Answer: B, a stone fruit",
                "Answer: B. A plum has a stone.",
                "Answer: B because it has seeds",
                "Suggested Answer: B",
                "Answer: `B`",
                "<details><summary>Show</summary>B</details>",
                "<details>¶<summary>Answer</summary>¶¶**B. Plum**¶¶It has a stone.¶</details>",
                "<details markdown=1><summary>Answer</summary>¶  Correct answer: B¶</details>",
                "> [!tip]- Answer¶> B",
                "Explanation: it has a stone.¶Answer: B",
                "Answer: B¶Correct answer: Plum",
                "Your answer: A¶Correct answer: B",
                "---¶Answer: B",
                "A is incorrect.¶B is correct.¶C is incorrect."
            })
    void anAnswerMayBeSpeltManyWays(String answer) {
        assertThat(outlines(STEM + OPTIONS + answer)).containsExactly(PLUM);
        assertThat(outlines(("1. " + STEM + OPTIONS + "¶" + answer + "¶¶")
                        .repeat(2)
                        .replaceFirst("¶1\\. Which", "¶2. Which")))
                .containsExactly(PLUM, PLUM);
        assertThat(outlines((STEM + OPTIONS + answer + "¶¶").repeat(2))).containsExactly(PLUM, PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A, C",
                "a,c",
                "AC",
                "A and C",
                "A & C",
                "A; C",
                "C, A",
                "(A), (C)",
                "A C",
                "**A** and **C**",
                "Leek, Kale",
                "A. Leek, C. Kale",
                "A) Leek and C) Kale",
                "A. Leek¶C. Kale",
                "¶- A. Leek¶- C. Kale",
                "¶A¶C",
                "A, C - both are green",
                "A¶C",
                "Both A and C"
            })
    void severalAnswersMayBeSpeltManyWays(String key) {
        assertThat(SampleFiles.key(only("Which are green?¶" + OPTIONS + "Answers: " + key)))
                .isEqualTo("AC");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A. Leek¶*B. Plum¶C. Kale",
                "A. Leek¶B. Plum *¶C. Kale",
                "A. Leek¶B. Plum (correct)¶C. Kale",
                "A. Leek ❌¶B. Plum ✅¶C. Kale ❌",
                "A. Leek¶✓ B. Plum¶C. Kale",
                "A. Leek¶**B. Plum**¶C. Kale",
                "A. Leek¶B. **Plum**¶C. Kale",
                "A. Leek¶B. Plum <-- correct¶C. Kale",
                "- [ ] Leek¶- [x] Plum¶- [ ] Kale",
                "1. [ ] Leek¶1. [X] Plum¶1. [ ] Kale",
                "( ) Leek¶(x) Plum¶( ) Kale",
                "☐ Leek¶☑ Plum¶☐ Kale",
                "- Leek¶+ Plum¶- Kale",
                "- Leek¶- **Plum**¶- Kale",
                "1) Leek¶2) Plum ✔¶3) Kale",
                "A. Leek¶**B. Plum** ✅¶C. Kale",
                "A. Leek¶**B. Plum ✅**¶C. Kale",
                "^ Plum¶A Leek¶B Plum¶C Kale"
            })
    void theKeyMayBeAMarkOnAnOption(String options) {
        assertThat(outlines(STEM + options + "¶¶" + STEM + options)).containsExactly(PLUM, PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%d. ",
                "%d) ",
                "Q%d. ",
                "Q%d: ",
                "Q.%d ",
                "Question %d: ",
                "Question %d¶",
                "QUESTION NO: %d¶",
                "Question #%d Topic 1¶",
                "**%d.** ",
                "**Question %d:** ",
                "### %d. ",
                "## Question %d of 20¶¶",
                "Q: ",
                "### ",
                "## Question %d: Food¶¶**Question:** ",
                "---¶"
            })
    void aQuestionMayStartManyWays(String start) {
        String rest = STEM + OPTIONS + "¶Answer: B¶¶It has a stone.¶¶";
        List<Question> questions = SampleFiles.questions(
                ("# My notes¶¶" + start.formatted(1) + rest + start.formatted(2) + rest).replace('¶', '\n'));

        assertThat(questions).extracting(SampleFiles::outline).containsExactly(PLUM, PLUM);
        assertThat(questions).extracting(Question::explanation).containsOnly("It has a stone.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Answer key¶1. B¶2. A, C",
                "## Answers¶¶1) b - a stone fruit¶2) a and c",
                "Answers: 1-B, 2-AC",
                "1. B¶2. A,C",
                "ANSWERS¶1B 2AC",
                "Key:¶Q1: B¶Q2: A, C",
                "## Answer Key¶| # | Answer | Why |¶|---|---|---|¶| 1 | B | A stone fruit |¶| 2 | A, C | Both are green |",
                "# Solutions¶¶### Question 1¶**Answer: B**¶¶A. Wrong: a stalk.¶B. Correct: a stone.¶¶### Question 2¶Answer: A, C",
                "Answer key¶2. Leek, Kale¶1. Plum",
                "<details><summary>Answers</summary>¶¶1. **B**¶2. **A, C**¶</details>",
                "Answers¶- 1: B¶- 2: A, C"
            })
    void theKeyMayStandAtTheEnd(String key) {
        assertThat(outlines("1. " + STEM + OPTIONS + "¶2. Which are green?¶" + OPTIONS + "¶" + key))
                .containsExactly(PLUM, "Which are green? *Leek Plum *Kale");
    }

    @Test
    void sectionsThatRestartTheirNumbersAreMatchedInOrderOrNotAtAll() {
        String part = "## Part¶1. " + STEM + OPTIONS + "¶2. " + STEM + OPTIONS + "¶";

        assertThat(outlines(part + "Answers¶1. A¶2. B¶¶" + part + "Answers¶1. C¶2. B"))
                .map(it -> it.replaceAll(".*\\*(\\w+).*", "$1"))
                .containsExactly("Leek", "Plum", "Kale", "Plum");
        assertThat(outlines(part + part + "Answer key¶1. B¶2. B¶2. B"))
                .containsExactly(
                        "skip: several questions have the number 1, and the answer key does not say which is which",
                        PLUM,
                        "skip: several questions have the number 1, and the answer key does not say which is which",
                        PLUM);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A. Leek¶B. Plum                                    | no answer is marked
            A. Leek¶B. Plum¶Answer: E                          | names no option
            A. Leek¶B. Plum¶Answer: Pear                       | names no option
            A. Leek¶B. Plum¶Answer: A fruit with a stone       | names no option
            A. Leek¶B. Plum¶Answer: A or B                     | names no option
            A. Leek¶B. Plum¶Answer: A (or B)                   | does not settle
            A. Leek¶B. Plum¶Answer: A. Plum                    | its text is that of B
            A. Leek¶B. Plum¶Answer: A¶Answer: B                | two markings disagree
            *A. Leek¶B. Plum¶Answer: B                         | two markings disagree
            A. Leek ✓¶B. Plum¶Answer: B                        | two markings disagree
            A. Leek¶B. Plum¶Answer: A¶Option B is correct.     | a reason calls B right
            A. Leek¶B. Plum¶Answer: A¶So the correct answer is B. | the explanation calls B right
            A. Plum¶B. Plum¶Answer: A                          | the same text
            A. Leek¶B. Plum¶B. Kale¶Answer: B                  | the same letter
            A. Leek¶B. Plum¶D. Kale¶Answer: B                  | a letter is missing
            B. Plum¶C. Kale¶Answer: B                          | run A, B, C
            Answer: a plum                                     | no options were found
            """)
    void aDoubtfulItemIsSkippedByNameAndTheRestGoOn(String body, String cause) {
        String good = STEM + OPTIONS + "Answer: B\n\n";
        ReadResult.Questions read = SampleFiles.read(good + "What is odd?\n" + body.replace('¶', '\n') + "\n\n" + good);

        assertThat(read.items())
                .extracting(item -> SampleFiles.outline(item.question()))
                .containsExactly(PLUM, PLUM);
        assertThat(read.skipped()).singleElement().satisfies(skip -> {
            assertThat(skip.line()).isEqualTo(7);
            assertThat(skip.item()).startsWith("What is odd?");
            assertThat(skip.cause()).contains(cause);
        });
    }

    @Test
    void theAnswerOfAQuestionWithoutOptionsIsNotGivenToTheOneBefore() {
        assertThat(outlines(STEM + OPTIONS + "¶Which letter follows A?¶Answer: B"))
                .containsExactly("skip: no answer is marked", "skip: no options were found");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " (Choose TWO)",
                " (Select 2)",
                " Choose two.",
                " **(Choose two.)**",
                " [Select two answers]",
                "¶¶Select TWO."
            })
    void chooseTwoIsDroppedWhenItAgreesWithTheKeyAndSkipsTheItemWhenItDoesNot(String order) {
        String question = "Which are green?" + order + "¶" + OPTIONS;

        assertThat(only(question + "Answer: A, C").stem()).isEqualTo("Which are green?");
        assertThat(SampleFiles.read((question + "Answer: A").replace('¶', '\n')).skipped())
                .singleElement()
                .satisfies(skip -> {
                    assertThat(skip.item()).startsWith("Which are green?");
                    assertThat(skip.cause()).isEqualTo("the stem says to choose 2, but the key has 1");
                });
    }

    @Test
    void whichTwoMayAskForOnePair() {
        assertThat(outlines("Which two are green?¶A. Leek and kale¶B. Plum and fig¶Answer: A"))
                .containsExactly("Which two are green? *Leek and kale Plum and fig");
    }

    @Test
    void listsInAStemOrAnExplanationAreNotOptions() {
        List<Question> questions = SampleFiles.questions("""
                1. Consider these:
                1. Plums have stones.
                2. Leeks have stones.
                Which hold?
                a) The first
                b) Both
                Answer: a
                Explanation: check in turn.
                1. Cut it open.
                2. Look.

                2. Given:
                A. Figs are sweet.
                B. Kale is sweet.
                (a) Only A
                (b) Only B
                Answer: (a)
                """);

        assertThat(questions)
                .extracting(SampleFiles::outline)
                .containsExactly(
                        "Consider these:\n1. Plums have stones.\n2. Leeks have stones.\nWhich hold? *The first Both",
                        "Given:\nA. Figs are sweet.\nB. Kale is sweet. *Only A Only B");
        assertThat(questions.get(0).explanation()).isEqualTo("check in turn.\n1. Cut it open.\n2. Look.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Answer: B¶Option A is incorrect. A stalk.¶Option B is correct. A stone.¶Option C is incorrect: A leaf.",
                "Answer: B¶Explanation:¶A. Incorrect. A stalk.¶B. Correct. A stone.¶C. Incorrect. A leaf.",
                "Answer: B¶¶Why the others are wrong:¶- **A**: A stalk.¶- **B**: A stone.¶- **C**: A leaf.",
                "Answer: B¶¶Going through them¶A) Leek - A stalk.¶B) Plum - A stone.¶C) Kale - A leaf.",
                "Answer: B¶Option A is incorrect. A stalk. Option B is correct. A stone. Option C is incorrect. A leaf."
            })
    void eachReasonGoesToItsOption(String reasons) {
        assertThat(only(STEM + OPTIONS + reasons).options())
                .extracting(Option::why)
                .containsExactly("A stalk.", "A stone.", "A leaf.");
    }

    @Test
    void aReasonMayStandUnderItsOption() {
        assertThat(List.of(
                        only(STEM + "- [ ] Leek¶> A stalk.¶- [x] Plum¶> A stone."),
                        only(STEM + "A. Leek¶Incorrect. A stalk.¶B. Plum¶Correct. A stone."),
                        only(STEM + "A. Leek¶Feedback: A stalk.¶B. Plum¶Feedback: A stone.¶Answer: B")))
                .allSatisfy(question -> assertThat(question.options())
                        .containsExactly(
                                new Option("a", "Leek", false, "A stalk."), new Option("b", "Plum", true, "A stone.")));
    }

    @Test
    void anExplanationThatNamesALetterKeepsTheOrder() {
        assertThat(only(STEM + OPTIONS + "Answer: B¶Explanation: C would be a leaf.")
                        .keepsOrder())
                .isTrue();
        assertThat(only(STEM + OPTIONS + "Answer: B¶Explanation: A plum has a stone.")
                        .keepsOrder())
                .isFalse();
    }

    @Test
    void labelsFileAQuestionAndCodeStaysCode() {
        Question question = only("""
                ## Domain 2: Syntax

                ### Question 7 (Hard)
                What does <b> & this print?
                ```python
                A. = 1

                    # 2. no
                ```
                A. ```python
                one()
                ```
                B.

                ```
                two()
                ```

                **Answer:** B
                **Common trap:** Reading too fast.
                **Learn more:** [The manual](https://example.com/a_(b))
                """);

        assertThat(question.stem()).isEqualTo("What does <b> & this print?\n```python\nA. = 1\n\n    # 2. no\n```");
        assertThat(question.options())
                .extracting(Option::text)
                .containsExactly("```python\none()\n```", "```\ntwo()\n```");
        assertThat(question.domain()).isEqualTo("Syntax");
        assertThat(question.difficulty()).isEqualTo(Difficulty.HARD);
        assertThat(question.trap()).isEqualTo("Reading too fast.");
        assertThat(question.references()).containsExactly(new Reference("The manual", "https://example.com/a_(b)"));
    }

    @Test
    void frontMatterMayHoldTheStem() {
        Question question = only(
                "---¶title: First¶question: \"Which is a fruit?\"¶docs: https://example.com¶---¶¶- [ ] Leek¶- [x] Plum¶- [ ] Kale");

        assertThat(SampleFiles.outline(question)).isEqualTo(PLUM);
        assertThat(question.references()).extracting(Reference::url).containsExactly("https://example.com");
    }

    @Test
    void optionsNeedNoLabelsWhenTheAnswerIsOneOfThem() {
        assertThat(outlines(STEM + "Leek¶Plum¶Kale¶Answer: Plum")).containsExactly(PLUM);
    }

    @Test
    void aLineThatCouldBeASecondAnswerIsNotTakenForAReason() {
        assertThat(outlines(STEM + OPTIONS + "Answer: A. The stalk¶C. The leaf"))
                .singleElement()
                .asString()
                .contains("could be a second answer");
    }

    @Test
    void aDashAfterABareLetterIsAMinus() {
        assertThat(outlines("#Q The loss?¶^ 20¶A 10¶B - 20¶C 20")).containsExactly("The loss? 10 - 20 *20");
    }

    @Test
    void aStemMayHaveSeveralParagraphs() {
        String question = "A cook has three things.¶¶" + STEM + OPTIONS + "Answer: B¶¶Because it has a stone.¶¶";

        assertThat(outlines(question + question))
                .containsExactly("A cook has three things.\n\n" + PLUM, "A cook has three things.\n\n" + PLUM);
    }

    @Test
    void aStatementWithTrueOrFalseIsAQuestion() {
        assertThat(outlines("1. Kale is a fruit.¶Answer: False¶¶2. " + STEM + OPTIONS + "Answer: B"))
                .containsExactly("Kale is a fruit. True *False", PLUM);
    }

    @Test
    void aCodeBlockLeftOpenIsReported() {
        assertThat(outlines(STEM + OPTIONS + "Answer: B¶¶What is this?¶```¶x¶" + OPTIONS + "Answer: A"))
                .contains(PLUM, "skip: a code block in it is never closed");
    }

    @Test
    void theFirstHttpsPictureIsShownAndAnyOtherIsFlagged() {
        String rest = "\n" + OPTIONS + "Answer: B\n\n";
        ReadResult.Questions read = SampleFiles.read("1. What is it?\n![A plum](https://example.com/p.png)" + rest
                + "2. What is it?\n<img src=\"img/p.png\" alt=\"Local\">" + rest
                + "3. What does `![a](http://x/y.png)` do?" + rest
                + "4. Which is it?\nA. ![](https://example.com/a.png)\nB. ![](b.png)\nAnswer: A");

        assertThat(read.items())
                .extracting(item -> item.question().image())
                .containsExactly(new Image("https://example.com/p.png", "A plum"), null, null, null);
        assertThat(read.items())
                .extracting(item -> item.question().stem())
                .startsWith("What is it?", "What is it?\n[Local]");
        assertThat(read.flagged()).extracting(Remark::line).containsExactly(8, 21);
    }
}
