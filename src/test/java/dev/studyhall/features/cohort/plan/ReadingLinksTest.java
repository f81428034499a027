package dev.studyhall.features.cohort.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadingLinksTest {
    private static Question citing(int number, String set, String... titles) {
        Question plain = TestBanks.question(number, 1, 4);
        return new Question(
                plain.id(),
                "1",
                "1.1",
                null,
                plain.stem(),
                plain.options(),
                null,
                null,
                Stream.of(titles)
                        .map(title -> new Reference(title, "https://example.com/" + title.length()))
                        .toList(),
                null,
                false,
                null,
                null,
                null,
                set);
    }

    @Test
    void onlyAPageThatSeveralQuestionsCiteAndThatPointsToNoKeyIsOffered() {
        Question open = citing(5, null, "Cited by an open one");
        List<Question> questions = List.of(
                citing(1, null, "Overview", "Sounder choices", "One", "Cited by an open one"),
                citing(2, null, "Overview", "Sounder choices"),
                citing(3, "twins", "Twins only"),
                citing(4, "twins", "Twins only"),
                open);
        assertThat(safe(questions, questions, open))
                .extracting(Reference::title)
                .containsExactly("Overview");
    }

    @Test
    void everyObjectiveOfThePmleBankHasSomethingToRead() {
        Bank bank = TestBanks.builtIn().stream()
                .filter(it -> it.exam().id().equals("pmle"))
                .findFirst()
                .orElseThrow();
        assertThat(bank.questions().stream().collect(Collectors.groupingBy(Question::objective)))
                .allSatisfy((objective, questions) -> assertThat(safe(questions, bank.questions(), null))
                        .as(objective)
                        .isNotEmpty());
    }

    private static List<Reference> safe(List<Question> week, List<Question> bank, Question open) {
        return ReadingLinks.mostCited(week).stream()
                .filter(page -> bank.stream().noneMatch(it -> ReadingLinks.givesAway(page, it, it.equals(open))))
                .toList();
    }
}
