package dev.studyhall.features.readiness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.studyhall.core.draw.QuestionCounts;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.features.readiness.Blueprint.Domain;
import dev.studyhall.features.readiness.Readiness.DomainScore;
import dev.studyhall.features.readiness.Readiness.Estimate;
import dev.studyhall.features.readiness.Readiness.GroupScore;
import dev.studyhall.features.readiness.Readiness.Missing;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadinessTest {
    private static final Instant START = Instant.parse("2027-01-04T09:00:00Z");
    private static final Blueprint NO_DOMAINS = new Blueprint(List.of(), 50, plain(1000));

    private final List<Attempt> attempts = new ArrayList<>();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            toward a weaker group   | 16 | 4  | 494 | 990 | 70 | 57 | 83
            toward a stronger group | 16 | 4  | 894 | 990 | 83 | 72 | 94
            with no group           | 16 | 4  | 0   | 0   | 73 | 60 | 86
            never above 100         | 20 | 0  | 990 | 990 | 100 | 99 | 100
            never below 0           | 0  | 20 | 0   | 990 | 0  | 0  | 1
            """)
    void shrinksTheScore(
            String how, int right, int wrong, int groupRight, int groupAnswered, int expected, int low, int high) {
        answer(null, right, wrong);
        assertThat(Readiness.of(
                        NO_DOMAINS,
                        attempts,
                        List.of(new GroupScore(null, Difficulty.MEDIUM, groupRight, groupAnswered))))
                .isEqualTo(new Estimate(expected, low, high, right, right + wrong, List.of()));
    }

    @ParameterizedTest
    @CsvSource({"75 25", "3 1", "150 50"})
    void sumsTheDomainsByWeightOnAnyScale(String weights) {
        answer("1", 6, 6);
        answer("2", 18, 2);
        var group =
                List.of(new GroupScore("1", Difficulty.MEDIUM, 44, 90), new GroupScore("2", Difficulty.MEDIUM, 74, 90));
        var domains = List.of(new DomainScore("1", 6, 12, 0, 50), new DomainScore("2", 18, 20, 0, 89));
        assertThat(Readiness.of(blueprint(weights), attempts, group))
                .isEqualTo(new Estimate(60, 46, 73, 24, 32, domains));
    }

    @Test
    void splittingAnExamIntoLikeDomainsKeepsItsRange() {
        List.of("1", "2", "3", "4").forEach(domain -> answer(domain, 3, 1));
        assertThat(Readiness.of(blueprint("25 25 25 25"), attempts, List.of()))
                .usingRecursiveComparison()
                .ignoringFields("domains")
                .isEqualTo(Readiness.of(NO_DOMAINS, attempts, List.of()));
    }

    @ParameterizedTest(name = "weights {0} after {1}")
    @CsvSource(delimiter = '|', textBlock = """
            13 16 21 20 18 13 | 0 0 0 0 0 0    | 3 3 4 4 3 3
            13 16 21 20 18 13 | 1 2 2 2 2 1    | 2 1 2 2 1 2
            13 16 21 20 18 13 | 6 8 11 10 9 6  | 0 0 0 0 0 0
            13 16 21 20 18 13 | 90 8 11 10 9 0 | 0 0 0 0 0 3
            50 45 5           | 25 24 1        | 0 0 1
            50 45 5           | 25 23 2        | 0 0 0
            50 47 3           | 25 24 1        | 0 0 0
            50 49 1           | 25 25 0        | 0 0 1
            100               | 10             | 6
            0 0               | 8 5            | 0 3
            """)
    void saysWhatIsMissingUntilEveryDomainIsSampled(String weights, String answered, String needed) {
        List<Integer> counts = numbers(answered);
        for (int i = 0; i < counts.size(); i++) {
            answer(String.valueOf(i + 1), counts.get(i), 0);
        }
        Readiness readiness = Readiness.of(blueprint(weights), attempts, List.of());
        assertThat(readiness.domains()).extracting(DomainScore::needed).isEqualTo(numbers(needed));
        assertThat(readiness).isInstanceOf(needed.matches("[0 ]+") ? Estimate.class : Missing.class);
    }

    @Test
    void aBankWithoutDomainsIsOnePool() {
        answer(null, 4, 1);
        answer("unlisted", 3, 2);
        Readiness readiness = Readiness.of(NO_DOMAINS, attempts, List.of());
        assertThat(readiness).isEqualTo(new Missing(6, 7, 10, List.of()));
        assertThat(readiness.weakest()).isEmpty();
    }

    @Test
    void questionsOutsideTheBlueprintDoNotCount() {
        answer("1", 8, 8);
        Readiness before = Readiness.of(blueprint("100"), attempts, List.of());
        answer(null, 30, 0);
        answer("unlisted", 30, 0);
        assertThat(Readiness.of(blueprint("100"), attempts, List.of(new GroupScore(null, Difficulty.MEDIUM, 500, 500))))
                .isEqualTo(before);
    }

    @Test
    void asksForNoMoreThanTheBankHas() {
        var domains = List.of(
                new Domain("thin", 50, plain(3)), new Domain("empty", 50, plain(0)), new Domain("extra", 0, plain(40)));
        answer("thin", 2, 1);
        Readiness readiness = Readiness.of(new Blueprint(domains, 50, plain(43)), attempts, List.of());
        assertThat(readiness).isInstanceOf(Estimate.class);
        assertThat(readiness.domains()).extracting(DomainScore::domain).containsExactly("thin");
    }

    @Test
    void anEmptyBankGivesNoFigure() {
        assertThat(Readiness.of(new Blueprint(List.of(), 50, plain(0)), attempts, List.of()))
                .isInstanceOf(Missing.class);
    }

    @Test
    void anExamHasQuestions() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Blueprint(List.of(), 0, plain(100)));
    }

    @ParameterizedTest(name = "a bank of {0}, seen again on days {1}")
    @CsvSource({"21, 90, 0", "20, 29, 0", "20, 30, 1", "20, 20 40, 0", "20, 30 60, 2"})
    void aRepeatCountsOnlyInAUsedUpBankAndAfterThirtyDays(int bankSize, String days, int counted) {
        answer(null, 0, 20);
        numbers(days)
                .forEach(day -> attempts.add(
                        new Attempt(0, null, null, Difficulty.MEDIUM, true, START.plus(Duration.ofDays(day)))));
        Readiness readiness = Readiness.of(new Blueprint(List.of(), 50, plain(bankSize)), attempts, List.of());
        assertThat(readiness.right()).isEqualTo(counted);
        assertThat(readiness.answered()).isEqualTo(20 + counted);
    }

    @Test
    void onlyTheLatestAttemptsCount() {
        answer(null, 0, 100);
        answer(null, 140, 0);
        assertThat(Readiness.of(NO_DOMAINS, attempts, List.of()))
                .extracting(Readiness::right, Readiness::answered)
                .containsExactly(140, 150);
    }

    @Test
    void drillingOneDomainLeavesTheOthersAsTheyWere() {
        answer("1", 10, 0);
        answer("2", 5, 15);
        Readiness before = Readiness.of(blueprint("20 80"), attempts, List.of());
        answer("1", 300, 0);
        Readiness after = Readiness.of(blueprint("20 80"), attempts, List.of());
        assertThat(after).isInstanceOf(Estimate.class);
        assertThat(after.domains())
                .containsExactly(
                        new DomainScore("1", 30, 30, 0, 98), before.domains().get(1));
    }

    @ParameterizedTest
    @CsvSource({"9, 1, 3, 7, 2", "3, 7, 9, 1, 1", "0, 2, 0, 0, 1", "2, 0, 0, 0, 2", "3, 2, 0, 0, 2"})
    void namesTheWeakestDomain(int firstRight, int firstWrong, int secondRight, int secondWrong, String weakest) {
        answer("1", firstRight, firstWrong);
        answer("2", secondRight, secondWrong);
        assertThat(Readiness.of(blueprint("50 50"), attempts, List.of()).weakest())
                .map(DomainScore::domain)
                .contains(weakest);
    }

    @Test
    void practisingAStrongDomainInflatesRawPercentButNotTheEstimate() {
        var random = new Random(1);
        int learners = 300;
        double trueScore = 0.2 * 95 + 0.8 * 55;
        double estimated = 0;
        double raw = 0;
        for (int learner = 0; learner < learners; learner++) {
            attempts.clear();
            for (int i = 0; i < 200; i++) {
                int domain = i < 50 ? 1 + i % 5 : 1;
                boolean right = random.nextDouble() < (domain == 1 ? 0.95 : 0.55);
                attempts.add(new Attempt(i, null, String.valueOf(domain), Difficulty.MEDIUM, right, START));
            }
            estimated += ((Estimate) Readiness.of(blueprint("20 20 20 20 20"), attempts, List.of())).expected();
            raw += 100.0 * attempts.stream().filter(Attempt::right).count() / attempts.size();
        }
        assertThat(estimated / learners).isCloseTo(trueScore, within(1.5));
        assertThat(raw / learners).isGreaterThan(trueScore + 20);
    }

    /** Simulated learners who get 90 % of easy questions right, 60 % of medium and 40 % of hard ones. */
    @ParameterizedTest(name = "{0} easy, {1} medium, {2} hard")
    @CsvSource({"10, 40, 10", "300, 40, 10", "300, 0, 0"})
    void easyPracticeDoesNotInflateTheEstimate(int easy, int medium, int hard) {
        var blueprint = new Blueprint(List.of(), 60, new QuestionCounts(1000, 1000, 400, 150));
        double trueScore = 0.15 * 90 + 0.85 * (0.75 * 60 + 0.25 * 40);
        var group = List.of(
                new GroupScore(null, Difficulty.EASY, 900, 1000),
                new GroupScore(null, Difficulty.MEDIUM, 600, 1000),
                new GroupScore(null, Difficulty.HARD, 400, 1000));
        var random = new Random(1);
        int learners = 200;
        double estimated = 0;
        for (int learner = 0; learner < learners; learner++) {
            attempts.clear();
            answerAt(Difficulty.HARD, hard, () -> random.nextDouble() < 0.4);
            answerAt(Difficulty.MEDIUM, medium, () -> random.nextDouble() < 0.6);
            answerAt(Difficulty.EASY, easy, () -> random.nextDouble() < 0.9);
            estimated += ((Estimate) Readiness.of(blueprint, attempts, group)).expected();
        }
        assertThat(estimated / learners).isCloseTo(trueScore, within(1.5));
    }

    @ParameterizedTest
    @CsvSource({"EASY, 66", "HARD, 92"})
    void rightAnswersSpeakForEasierLevelsButNotForHarderOnes(Difficulty level, int expected) {
        answerAt(level, 30, () -> true);
        Readiness readiness = Readiness.of(
                new Blueprint(List.of(), 60, new QuestionCounts(1000, 1000, 400, 150)), attempts, List.of());
        assertThat(((Estimate) readiness).expected()).isEqualTo(expected);
    }

    private void answerAt(Difficulty level, int count, BooleanSupplier right) {
        for (int i = 0; i < count; i++) {
            attempts.add(new Attempt(attempts.size(), null, null, level, right.getAsBoolean(), START));
        }
    }

    private void answer(@Nullable String domain, int right, int wrong) {
        for (int i = 0; i < right + wrong; i++) {
            attempts.add(new Attempt(attempts.size(), null, domain, Difficulty.MEDIUM, i < right, START));
        }
    }

    /** Its domains are called "1", "2" and so on. */
    private static Blueprint blueprint(String weights) {
        List<Integer> each = numbers(weights);
        List<Domain> domains = IntStream.range(0, each.size())
                .mapToObj(i -> new Domain(String.valueOf(i + 1), each.get(i), plain(1000)))
                .toList();
        return new Blueprint(domains, 50, plain(1000 * domains.size()));
    }

    private static List<Integer> numbers(String spaced) {
        return Arrays.stream(spaced.split(" ")).map(Integer::valueOf).toList();
    }

    /** Questions without twins or levels. */
    private static QuestionCounts plain(int questions) {
        return new QuestionCounts(questions, questions, 0, 0);
    }
}
