package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A question never loses an option, changes one or shows its key without a doubt or a skip. ¶ is a line break. */
class SilentDamageTest {
    private static final String FRUIT = "Which is a fruit?¶A. Leek¶B. Plum¶C. Kale¶Answer: ";

    private static List<KeyRule> rules(String text) {
        return SampleFiles.read(text.replace('¶', '\n')).items().stream()
                .map(item -> item.evidence().rule())
                .toList();
    }

    private static List<String> outlines(String text) {
        return SampleFiles.outlines(text.replace('¶', '\n'));
    }

    @Test
    void rangesAndRatiosAreNotLabels() {
        assertThat(outlines("Question,A,B,C,Answer¶Years?,0 - 1,1 - 2,2 - 3,B¶Ratio?,1: 2,2: 3,3: 4,B"))
                .containsExactly("Years? 0 - 1 *1 - 2 2 - 3", "Ratio? 1: 2 *2: 3 3: 4");
    }

    @Test
    void aListInACellKeepsItsEscapedCharacters() {
        assertThat(outlines("Question;Options;Answer¶Which?;['Z\\u00fcrich', 'a\\tb', '\\d+', 'it\\'s'];A"))
                .containsExactly("Which? *Zürich a\tb \\d+ it's");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Plum *", "Plum √", "Plum <--", "Plum <!-- correct -->", "<u>Plum</u>", "Plum CORRECT"})
    void aSignThatOnlyTheRightOptionHasShowsTheKey(String option) {
        assertThat(rules(FRUIT.replace("Plum", option) + "B")).containsExactly(KeyRule.KEY_SHOWN);
    }

    @Test
    void aSignThatWrongOptionsHaveTooIsText() {
        assertThat(rules("Which?¶A. COUNT(*)¶B. SELECT *¶Answer: B")).containsExactly(KeyRule.LETTERS);
    }

    @Test
    void theKeysLetterAfterTheQuestionShowsIt() {
        assertThat(rules(FRUIT.replace("?", "? (B)") + "B")).containsExactly(KeyRule.KEY_SHOWN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FRUIT + "A. Leek - and C. Kale",
                FRUIT + "A. Leek (and Kale)",
                "Q: Which?¶1) Leek¶2) Plum¶3) Kale¶Answer: 1. Leek and also Kale"
            })
    void anAnswerThatGoesOnToAnotherOptionIsInDoubt(String file) {
        assertThat(rules(file)).containsExactly(KeyRule.MORE_WORDS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Which?¶A. Leek¶B. Plum¶C. Kale D. Bean¶Answer: B",
                "Question,Options,Answer¶Does it?,\"Yes, always, No, never\",\"Yes, always\"",
                "Question,Correct answer,Wrong answer¶Where?,\"Paris, France\",\"Rome, Italy\"",
                "Question,Option 1,Option 2,Optoin 3,Option 4,Answer¶Which?,Leek,Kale,Plum,Bean,3",
                "Question,Option A,Option B,Optoin C,Option D,Answer¶Which?,Leek,Plum,Kale,Bean,B",
                "Which language? {=C# ~Java ~Go}"
            })
    void optionsThatMayBeMissingCutOrJoinedAreInDoubt(String file) {
        assertThat(rules(file)).containsExactly(KeyRule.UNCLEAR_OPTIONS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FRUIT + "A¶or C",
                "| Question | Answer | A | B | C |¶|---|---|---|---|---|¶| Which? | C | a \\| b | and | xor |",
                "[{\"question\": \"Which?\", \"options\": [{\"text\": \"Plum\", \"correct\": true}, {\"text\": \"Leek\"}, {\"image\": \"kale.png\", \"correct\": false}]}]"
            })
    void whatCannotBeReadWholeIsSkipped(String file) {
        assertThat(outlines(file)).singleElement().asString().startsWith("skip: ");
    }

    @Test
    @Timeout(20)
    void anAnswerThatRepeatsItsLetterIsReadOnce() {
        assertThat(rules((FRUIT + "A (Leek), ".repeat(280) + "B¶¶").repeat(200)))
                .hasSize(200)
                .containsOnly(KeyRule.MORE_WORDS);
    }

    @Test
    void theLetterEIsNotThePortugueseAnd() {
        assertThat(outlines("Which?¶A. a1¶B. b1¶C. c1¶D. d1¶E. e1¶Answer: A, E - both fit"))
                .containsExactly("Which? *a1 b1 c1 d1 *e1");
    }

    @Test
    void aKeyThatFitsByChanceAmongManyThatDoNotIsInDoubt() {
        assertThat(
                        rules(
                                "Question,Answer,A,B,C¶Oldest?,C,Java,Go,Rust¶Fruit?,Plum,Leek,Kale,Yam¶Bird?,Owl,Cat,Dog,Ant¶Fish?,Cod,Cat,Dog,Ant"))
                .containsExactly(KeyRule.FEW_FIT);
    }

    @Test
    void aWholeQuestionCanStandOnOneLineAfterAColon() {
        assertThat(outlines("1. A plum is a: A. root B. fruit C. leaf Correct Answer: B"))
                .containsExactly("A plum is a: root *fruit leaf");
    }

    @Test
    void aLongFileOfQuestionsWithTheMostOptionsIsRead() {
        String question = "Which?¶"
                + IntStream.range(1, 25)
                        .mapToObj(option -> "- [ ] o" + option + "¶")
                        .collect(Collectors.joining()) + "- [x] right¶¶";
        assertThat(rules(question.repeat(800))).hasSize(800);
    }
}
