package dev.studyhall.core.question;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.answer.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LetteredQuestionTest {
    private static Question question(String lastOption) {
        List<Option> options = List.of(
                new Option("a", "one", true, "why one"),
                new Option("b", "two", false, "why two"),
                new Option("c", "three", true, "why three"),
                new Option("d", "four", false, "why four"),
                new Option("e", lastOption, false, "why " + lastOption));
        return new Question(
                "q", null, null, null, "Which?", options, null, null, List.of(), null, false, null, null, null, null);
    }

    private static Set<LetteredQuestion> shuffles(Question question) {
        Random random = new Random(1);
        return Stream.generate(() -> LetteredQuestion.shuffled(question, random))
                .limit(3_000)
                .collect(Collectors.toSet());
    }

    @Test
    void inEveryOrderTheGradeAndEachReasonFollowTheOption() {
        Set<LetteredQuestion> sheets = shuffles(question("five"));

        assertThat(sheets).hasSize(120).allSatisfy(sheet -> {
            Map<String, String> letter = sheet.lines().stream()
                    .collect(Collectors.toMap(line -> line.option().text(), LetteredQuestion.Line::letter));
            BiFunction<String, String, Verdict> grade = (x, y) -> Verdict.of(
                    sheet.withoutKey().optionIds(Set.of(letter.get(x), letter.get(y))),
                    sheet.question().key());
            assertThat(sheet.lines())
                    .extracting(LetteredQuestion.Line::letter)
                    .containsExactly("A", "B", "C", "D", "E");
            assertThat(sheet.lines())
                    .allMatch(line ->
                            line.option().why().equals("why " + line.option().text()));
            assertThat(grade.apply("one", "three")).isEqualTo(Verdict.RIGHT);
            assertThat(grade.apply("one", "two")).isEqualTo(Verdict.PARTLY_RIGHT);
            assertThat(grade.apply("four", "five")).isEqualTo(Verdict.WRONG);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "All of the above",
                "none of these",
                "A and C",
                "Both a and b",
                "A, B & D",
                "Neither A nor B",
                "Same as option 2",
                "The first option"
            })
    void textThatRefersToPositionsKeepsTheOrder(String text) {
        assertThat(shuffles(question(text)))
                .extracting(LetteredQuestion::order)
                .containsExactly(List.of("a", "b", "c", "d", "e"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Run an A/B test",
                "Alert above a threshold",
                "A model and a dataset",
                "None of these tools logs the first answer"
            })
    void otherTextIsShuffled(String text) {
        assertThat(question(text).keepsOrder()).isFalse();
    }
}
