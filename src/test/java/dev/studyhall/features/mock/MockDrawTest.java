package dev.studyhall.features.mock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MockDrawTest {
    private static final Exam EXAM = new Exam(
            "x",
            "X",
            null,
            null,
            null,
            null,
            List.of(new Exam.Domain("1", "One", 75, List.of()), new Exam.Domain("2", "Two", 25, List.of())));

    private final List<Candidate> bank = new ArrayList<>();

    private void add(String domain, Difficulty level, int count) {
        for (int i = 0; i < count; i++) {
            bank.add(new Candidate(bank.size(), 0, domain, null, level, null, false, null, null, null, 0));
        }
    }

    private static long count(List<Candidate> drawn, Difficulty level) {
        return drawn.stream().filter(it -> it.difficulty() == level).count();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 10, 20, 60})
    void itKeepsTheBanksMixButForTheLimitOnEasyOnes(int size) {
        for (String domain : List.of("1", "2")) {
            add(domain, Difficulty.EASY, 100);
            add(domain, Difficulty.MEDIUM, 75);
            add(domain, Difficulty.HARD, 25);
        }
        Random random = new Random(1);
        List<Candidate> all = new ArrayList<>();
        for (int mock = 0; mock < 300; mock++) {
            List<Candidate> drawn = MockDraw.of(EXAM, bank, size, random);
            assertThat(drawn).hasSize(size).doesNotHaveDuplicates();
            assertThat(100 * count(drawn, Difficulty.EASY)).isLessThanOrEqualTo(15L * size);
            all.addAll(drawn);
        }
        assertThat((double) count(all, Difficulty.MEDIUM) / count(all, Difficulty.HARD))
                .isCloseTo(3, within(0.3));
    }

    @ParameterizedTest(name = "{0} harder questions in the small domain")
    @CsvSource({"7, 3", "4, 6", "0, 10"})
    void easyOnesGoFirstToADomainThatLacksOthersAndPassTheLimitOnlyThere(int harder, int leastEasy) {
        add("1", Difficulty.EASY, 100);
        add("1", null, 100);
        add("2", Difficulty.EASY, 100);
        add("2", Difficulty.HARD, harder);
        List<Candidate> drawn = MockDraw.of(EXAM, bank, 40, new Random(1));
        assertThat(drawn).hasSize(40).filteredOn(it -> it.domain().equals("2")).hasSize(10);
        assertThat(count(drawn, Difficulty.EASY)).isEqualTo(Math.max(6, leastEasy));
    }

    static List<Bank> builtInBanks() {
        return TestBanks.builtIn();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("builtInBanks")
    void aFullMockOfEachBankHasFewEasyQuestions(Bank bank) {
        List<Candidate> candidates = bank.questions().stream()
                .map(it ->
                        new Candidate(0, 0, it.domain(), null, it.difficulty(), it.set(), false, null, null, null, 0))
                .toList();
        int size = bank.exam().sitting().questions();
        List<Candidate> mock = MockDraw.of(bank.exam(), candidates, size, new Random(1));
        assertThat(mock)
                .hasSize(size)
                .filteredOn(it -> it.difficulty() == Difficulty.EASY)
                .hasSizeLessThanOrEqualTo(size * 15 / 100);
    }
}
