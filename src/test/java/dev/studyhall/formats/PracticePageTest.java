package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PracticePageTest {
    static final String PAGE = """
            hardMultiple Choice
            BOT-101 Orchards Practice Question: A grower wants trees that bear…
            A grower wants trees that bear stone fruit. Which should she plant? (Choose TWO.)
            ⚠ Common exam trap
            A pip is not a stone.
            Answer choices
            Why each option matters
            Try it yourself before you look.
            Correct answer & explanation
            ✓
            Plum
            Stone fruit has one hard seed.
            Answer analysis
            Option-by-option breakdown
            Here is every option in turn.
            - ✓
            Plum
            Why this is correct
            It has a stone.
            - ✗
            Apple
            Why it's wrong here
            It has pips.
            - ✓
            Cherry
            Why this is correct
            It has a small stone.
            Go deeper
            [Drupes](https://example.com/drupes)
            About these practice questions
            One of many practice questions on this site.
            RV
            Written and reviewed by Robin Vale
            Gardener · editor
            This BOT-101 practice question is part of a free collection.
            """;

    private static final String LETTERED = """
            A cook has a basket.
            Which is a fruit?

            Answer options:

            A.Leek
            B.Plum

            Answer: B
            Option A is incorrect. It is a stalk.
            Option B is correct. It has a stone.
            Reference:
            See the chapter on drupes.
            """;

    private static final String STONES =
            "A grower wants trees that bear stone fruit. Which should she plant? *Plum Apple *Cherry";

    @Test
    void aPageGivesItsQuestionWithoutTheBoilerplate() {
        Question question = SampleFiles.only(PAGE);

        assertThat(SampleFiles.outline(question)).isEqualTo(STONES);
        assertThat(question.options())
                .extracting(Option::why)
                .containsExactly("It has a stone.", "It has pips.", "It has a small stone.");
        assertThat(question.trap()).isEqualTo("A pip is not a stone.");
        assertThat(question.explanation()).isEqualTo("Stone fruit has one hard seed.");
        assertThat(question.difficulty()).isEqualTo(Difficulty.HARD);
        assertThat(question.domain()).isEqualTo("Orchards");
        assertThat(question.author()).isEqualTo("Robin Vale");
        assertThat(question.references()).containsExactly(new Reference("Drupes", "https://example.com/drupes"));
        assertThat(SampleFiles.read(PAGE).exam().id()).isEqualTo("bot-101");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\n---\n"})
    void pagesOfBothLayoutsMayFollowEachOther(String between) {
        Question page = SampleFiles.only(PAGE);
        Question lettered = SampleFiles.only(LETTERED);

        assertThat(SampleFiles.questions(String.join(between, PAGE, PAGE, LETTERED, LETTERED, PAGE)))
                .containsExactly(page, page, lettered, lettered, page);
        assertThat(lettered.explanation()).isEqualTo("Reference: See the chapter on drupes.");
    }

    @Test
    void aPageMayBeCopiedInPartOrSpacedOut() {
        String part = PAGE.substring(PAGE.indexOf("A grower wants trees that bear stone"), PAGE.indexOf("Go deeper"));

        assertThat(SampleFiles.outlines(part + "\n" + part)).containsExactly(STONES, STONES);
        assertThat(SampleFiles.only(PAGE.replace("\n", "\n\n").replace("- ", "").replace('\'', '’')))
                .isEqualTo(SampleFiles.only(PAGE));
        assertThat(SampleFiles.outlines(PAGE.replace("✓\n", "✓ ").replace("✗\n", "✗ ")))
                .containsExactly(STONES);
    }

    @Test
    void aPageThatContradictsItselfIsSkipped() {
        assertThat(List.of(
                        PAGE.replace("✓\nPlum\nStone", "✓\nApple\nStone"),
                        PAGE.replace("Why it's wrong here", "Why this is correct")))
                .allSatisfy(page -> assertThat(SampleFiles.outlines(page))
                        .singleElement()
                        .asString()
                        .contains("two markings disagree"));
    }

    @Test
    void aPageCutOffBeforeItsOptionsIsNamed() {
        assertThat(SampleFiles.outlines(PAGE + PAGE.substring(0, PAGE.indexOf("Answer choices"))))
                .containsExactly(STONES, "skip: no options were found");
    }
}
