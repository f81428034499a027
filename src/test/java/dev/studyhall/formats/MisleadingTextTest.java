package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Layouts in which something looks like the key, a stem or an option, and is not. ¶ is a line break. */
class MisleadingTextTest {
    private static final String FRUIT = "Which is a fruit?¶A. Leek¶B. Plum¶C. Kale¶";
    private static final String METAL = "Which is a metal?¶A. Wood¶B. Clay¶C. Iron¶";
    private static final String BOTH = "1. " + FRUIT + "¶2. " + METAL + "¶";
    private static final String PLUM = "Which is a fruit? Leek *Plum Kale";
    private static final String IRON = "Which is a metal? Wood Clay *Iron";
    private static final String UNMARKED = "skip: no answer is marked";

    private static ReadResult.Questions read(String text) {
        return SampleFiles.read(text.replace('¶', '\n'));
    }

    private static List<String> outlines(String text) {
        return SampleFiles.outlines(read(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Your answer: A / Correct answer: B",
                "You answered: A ✗¶Correct answer: B ✓",
                "Incorrect answer: A¶Correct answer: B",
                "Suggested answer: B¶Most voted: B",
                "Answer: B¶Community vote distribution¶B (70%)¶A (30%)",
                "Answer: ~~A~~ B",
                "Answer: ||B||",
                "Answer:: B",
                "Answer: B Explanation: A is a vegetable.",
                "ANS: B PTS: 1 DIF: Easy",
                "Hint: not A¶Answer: B",
                "Note: think of stones.¶Answer: B",
                "Points: 2¶Answer: B",
                "Show Answer Discuss¶Answer: B"
            })
    void findsTheKeyAmongOtherLines(String after) {
        assertThat(outlines("1. " + FRUIT + after)).containsExactly(PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Most voted: B",
                "Community answer: B",
                "Community vote distribution¶B (70%)¶A (30%)",
                "Edit: the answer is B.",
                "Wrong! It is B."
            })
    void skipsAnAnswerThatIsDisputedBelow(String dispute) {
        assertThat(outlines(FRUIT + "Suggested answer: A¶" + dispute))
                .singleElement()
                .asString()
                .startsWith("skip: two markings disagree");
    }

    @Test
    void skipsAnAnswerThatAnotherFieldDisputes() {
        assertThat(outlines("Question,A,B,Answer,Most voted¶Fruit?,Leek,Plum,A,B¶Metal?,Wood,Iron,B,B"))
                .containsExactly("skip: two markings disagree: one gives A, but another B", "Metal? Wood *Iron");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A -> B", "A (wrong)", "A ❌", "A, but it should be B", "A (actually B)"})
    void skipsAnAnswerThatIsTakenBack(String answer) {
        assertThat(outlines(FRUIT + "Answer: " + answer))
                .singleElement()
                .asString()
                .startsWith("skip: the answer does not settle");
    }

    @Test
    void skipsAKeyThatIsTypedLikeAnOptionAndNotLikeItsLetter() {
        String question = "Which did Ritchie design?¶a) C¶b) Go¶c) Java¶Answer: ";
        assertThat(outlines(question + "C"))
                .singleElement()
                .asString()
                .endsWith("could be an option's text or its place in the list");
        assertThat(outlines(question + "a")).containsExactly("Which did Ritchie design? *C Go Java");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Answers¶| Q | My answer | Correct |¶|--|--|--|¶| 1 | A | B |¶| 2 | C | C |",
                "Answers¶| 1 | 2 |¶|--|--|¶| B | C |",
                "## Answers¶| Question | 1 | 2 |¶|--|--|--|¶| Answer | B | C |",
                "Answers¶1 2¶B C",
                "My answers¶1. A¶2. A¶¶Correct answers¶1. B¶2. C",
                "### ✅ Answer Key¶1. **B) Plum**¶2. **C) Iron**"
            })
    void readsAKeyAtTheEnd(String key) {
        assertThat(outlines(BOTH + key)).containsExactly(PLUM, IRON);
    }

    @Test
    void skipsARowOfAKeyWithTwoLettersAndNoHeader() {
        assertThat(outlines(BOTH + "Answers¶| 1 | A | B |¶| 2 | C | C |"))
                .containsExactly("skip: two markings disagree: one gives A, but another B", IRON);
    }

    @Test
    void takesNoKeyFromAnAttempt() {
        assertThat(outlines(BOTH + "My answers¶1. A¶2. B")).containsExactly(UNMARKED, UNMARKED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Answers: B, C", "Answer key: BC", "Answers¶B¶C"})
    void doesNotGiveAKeyWithoutNumbersToTheLastQuestion(String key) {
        assertThat(outlines(BOTH + key))
                .containsExactly(
                        UNMARKED,
                        "skip: the answers under it may be those of several questions; number them, as in 1-B, 2-C");
    }

    @Test
    void matchesTheSectionsOfAKeyByTitle() {
        String questions = "# Food¶1. " + FRUIT + "¶# Matter¶1. " + METAL + "¶# Answer key¶";
        assertThat(outlines(questions + "## Matter¶1. C¶## Food answers¶1. B")).containsExactly(PLUM, IRON);
        assertThat(outlines(questions + "## Matter¶1. C")).containsExactly(UNMARKED, IRON);
    }

    @Test
    void readsAKeyOfOneEntry() {
        assertThat(outlines("1. " + FRUIT + "¶Answers: 1-B")).containsExactly(PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A. Leek\tC. Kale¶B. Plum¶Answer: B",
                "A. Leek¶B. Plum¶C. Kale   Ans: B",
                "A. Leek¶B. ==Plum==¶C. Kale",
                "A. Leek (Your answer)¶B. Plum¶C. Kale¶Answer: B",
                "A. Leek (not correct)¶B. Plum (correct)¶C. Kale - not correct"
            })
    void keepsTheOptionsCleanAndInOrder(String options) {
        assertThat(outlines("1. Which is a fruit?¶" + options)).containsExactly(PLUM);
    }

    @Test
    void dropsWhatAReviewPagePrintsAboveTheStem() {
        assertThat(outlines("Question 1¶Incorrect¶Mark 0.00 out of 1.00¶Flag question¶Question text¶" + FRUIT
                        + "The correct answer is: Plum"))
                .containsExactly(PLUM);
    }

    @ParameterizedTest
    @ValueSource(strings = {"It has a stone.¶", "Explanation: It has a stone.¶¶The rest have none.¶¶"})
    void flagsAStemThatMayOpenWithTheLastExplanation(String between) {
        assertThat(read(FRUIT + "Answer: B¶" + between + METAL + "Answer: C").flagged())
                .extracting(Remark::cause)
                .containsExactly(
                        "its opening may belong to the explanation before it; number the questions to settle it");
    }

    @Test
    void doesNotFlagScenariosInAFileThatHasThem() {
        ReadResult.Questions read = read("You cook.¶¶" + FRUIT + "Answer: B¶¶You build.¶¶" + METAL + "Answer: C");
        assertThat(SampleFiles.outlines(read)).containsExactly("You cook.\n\n" + PLUM, "You build.\n\n" + IRON);
        assertThat(read.flagged()).isEmpty();
    }

    @Test
    void readsTheCodeBlockInAReply() {
        ReadResult.Questions read = read("Here you are:¶¶```json¶[{\"question\": \"Which is a fruit?\","
                + " \"options\": [\"Leek\", \"Plum\", \"Kale\"], \"answer\": \"Plum\"}]¶```¶Enjoy!");
        assertThat(SampleFiles.outlines(read)).containsExactly(PLUM);
        assertThat(read.items().get(0).line()).isEqualTo(4);
    }
}
