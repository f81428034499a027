package dev.studyhall.core.question.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankCheckTest {
    private static Question question(String id, String domain, String stem, String... optionsRightFirst) {
        List<Option> options = IntStream.range(0, optionsRightFirst.length)
                .mapToObj(i -> new Option("o" + i, optionsRightFirst[i], i == 0, "Because."))
                .toList();
        return new Question(
                id,
                domain,
                domain + ".1",
                Difficulty.EASY,
                stem,
                options,
                "Idea.",
                "Trap.",
                List.of(new Reference("Page", "https://example.com")),
                LocalDate.of(2026, 12, 25),
                false,
                null,
                null,
                null,
                null);
    }

    private static List<String> findings(Exam exam, List<Question> questions) {
        return BankCheck.of(new Bank(exam, questions)).findings().stream()
                .map(BankCheck.Finding::message)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            What now? (Choose TWO.)                          | Wait          | the stem says to choose 2, but the key has 1
            What now? Select 3 answers.                      | Wait          | the stem says to choose 3, but the key has 1
            It failed. Which two steps help?                 | Wait          | the stem says to choose 2, but the key has 1
            Choose TWO metrics that count misses.            | Wait          | the stem says to choose 2, but the key has 1
            You must choose two regions. What now?           | Wait          |
            It must pick two. What now? (Choose one.)        | Wait          |
            What now?                                        | Both A and B  | refers to a letter or position
            What now?                                        | Retry         | two options have the same text
            A Vertex AI job fails. What now?                 | Wait          | "Vertex AI" is now Agent Platform
            Agent Platform (formerly Vertex AI) fails. Why?  | Wait          |
            `gcloud Dataproc` fails. Why?                    | Wait          |
            """)
    void aQuestionsOwnFaultsAreNamed(String stem, String distractor, String expected) {
        List<String> findings = findings(null, List.of(question("q", "1", stem, "Retry", distractor)));

        assertThat(findings).hasSize(expected == null ? 0 : 1).allMatch(finding -> finding.startsWith(expected));
    }

    @Test
    void aRewordedCopyIsANearDuplicateButAnotherQuestionOnTheSubjectIsNot() {
        String stem =
                "A retailer trains a model every night on one large machine and the job now runs out of memory. What should the team do?";

        assertThat(findings(
                        null,
                        List.of(
                                question("first", "1", stem, "Stream the data", "Wait"),
                                question(
                                        "copy",
                                        "1",
                                        stem.replace("retailer", "BANK").replace("night", "week"),
                                        "Stream the data.",
                                        "Give up"),
                                question(
                                        "first",
                                        "1",
                                        "A model runs out of memory when serving large batches. What should the team do?",
                                        "Cap the batch",
                                        "Wait"))))
                .containsExactly("nearly the same as first", "an earlier question has the same id");
    }

    @Test
    void aBankWhoseLongestOptionIsAlwaysRightIsCaught() {
        List<Question> bank = IntStream.range(0, 20)
                .mapToObj(i -> question(
                        "q" + i,
                        "1",
                        "Case" + i + " of" + i + "?",
                        "Long answer" + i + " here" + i,
                        "Never",
                        "Not it",
                        "Only so"))
                .toList();

        assertThat(BankCheck.of(new Bank(null, bank)).blindScores())
                .extracting(BlindStrategy.Score::percent)
                .containsExactly(100.0, 0.0, 25.0, 50.0, 25.0, 25.0);
        assertThat(findings(null, bank))
                .hasSize(3)
                .first()
                .isEqualTo("picking the longest option scores 100.0%, where guessing scores 25.0%");
    }

    @Test
    void balanceAndCoverageAreHeldAgainstTheBlueprint() {
        Exam exam = new Exam(
                "x",
                "X",
                null,
                null,
                null,
                null,
                List.of(
                        new Exam.Domain("1", "One", 50, List.of(new Topic("1.1", "A"))),
                        new Exam.Domain("2", "Two", 50, List.of(new Topic("2.1", "B")))));
        List<Question> bank = IntStream.range(0, 5)
                .mapToObj(i -> question("q" + i, i < 4 ? "1" : "9", "Case" + i, "Yes" + i, "No"))
                .toList();

        assertThat(findings(exam, bank))
                .containsExactly(
                        "the blueprint has no domain 9",
                        "domain 1 has 80% of the questions but 50% of the exam",
                        "domain 2 has 0% of the questions but 50% of the exam",
                        "objective 2.1 has no question");
    }

    @Test
    void aKeyOfWhichTheOtherOptionsAreVariationsIsCaught() {
        Question question =
                question("q", "1", "What now?", "Big fast disk", "Big fast tape", "Small fast disk", "Nothing");
        assertThat(BankCheck.of(new Bank(null, List.of(question))).blindScores())
                .extracting(score -> Math.round(score.percent()))
                .endsWith(100L, 33L);
    }

    @Test
    void twinsAreNoDuplicatesButNeedTheSameOptionsAndAnotherKey() {
        String stem = "A retailer trains a model every night on one large machine, and the job now runs out of ";
        assertThat(findings(
                        null,
                        Stream.of(
                                        question("first", "1", stem + "memory.", "Add memory", "Add disks"),
                                        question("twin", "1", stem + "space.", "Add disks", "Add memory"),
                                        question("same", "1", stem + "room.", "Add disks", "Add memory"),
                                        question("other", "1", stem + "time.", "Add cores", "Add memory"))
                                .map(it -> it.labelled(null, "night"))
                                .toList()))
                .containsExactly("has the same key as its twin twin", "has other options than its twin first");
    }
}
