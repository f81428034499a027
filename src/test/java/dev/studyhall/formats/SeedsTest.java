package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.scenario.TestBanks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the built-in banks promise beyond what {@code check} asks of any bank. */
class SeedsTest {
    static List<Bank> banks() {
        return TestBanks.builtIn();
    }

    private static double percent(Bank bank, Predicate<Question> test) {
        return 100.0
                * bank.questions().stream().filter(test).count()
                / bank.questions().size();
    }

    @ParameterizedTest(name = "bank {index}")
    @MethodSource("banks")
    void eachBankIsShapedLikeItsExam(Bank bank) {
        assertThat(bank.questions()).hasSizeGreaterThanOrEqualTo(100).allSatisfy(question -> {
            assertThat(question.id()).matches(Pattern.quote(bank.exam().id() + "-" + question.objective()) + "-\\d{3}");
            assertThat(question.options().size())
                    .as(question.id())
                    .isIn(question.key().size() == 1 ? List.of(4) : List.of(5, 6));
            assertThat(question.keepsOrder()).as(question.id()).isFalse();
            assertThat(question.concept()).as(question.id()).isNotBlank();
            assertThat(question.texts()).as(question.id()).noneMatch(text -> text.contains("(formerly"));
            assertThat(question.references())
                    .as(question.id())
                    .noneMatch(it -> it.url().contains("github.com"));
        });
        assertThat(bank.questions())
                .extracting(question -> question.key().size())
                .isSubsetOf(1, 2, 3);
        assertThat(percent(bank, question -> question.key().size() > 1)).isBetween(15.0, 25.0);
        assertThat(bank.questions().stream()
                        .map(Question::set)
                        .filter(Objects::nonNull)
                        .collect(Collectors.groupingBy(set -> set, Collectors.counting()))
                        .values())
                .allMatch(size -> size == 2);
    }

    /** Members' answers hang on these, so an upgrade that changed one would regrade or void them. */
    @Test
    void theReleasedQuestionsKeepTheirIdsOptionsAndKeys() throws IOException {
        assertThat(banks().stream().flatMap(bank -> bank.questions().stream()))
                .extracting(question ->
                        question.id() + " " + ids(question, option -> true) + " " + ids(question, Option::correct))
                .containsAll(Files.readAllLines(Path.of("src/test/resources/release-1/keys.txt")));
    }

    private static String ids(Question question, Predicate<Option> wanted) {
        return question.options().stream().filter(wanted).map(Option::id).collect(Collectors.joining());
    }
}
