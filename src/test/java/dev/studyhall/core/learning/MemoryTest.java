package dev.studyhall.core.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
    private static final LocalDate DAY = LocalDate.of(2027, 1, 4);

    /** The values are those of open-spaced-repetition/java-fsrs. */
    @Test
    void reproducesTheReferenceValues() {
        Memory memory = Memory.first(false, DAY);
        for (int gap : new int[] {0, 1, 3, 8, 21, 0}) {
            memory = memory.after(true, memory.last().plusDays(gap));
        }
        assertThat(memory.stability()).isCloseTo(49.4472, within(0.0001));
        assertThat(memory.difficulty()).isCloseTo(6.8271, within(0.0001));
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 3"})
    void aMissComesBackSoonerThanARightAnswer(boolean right, int days) {
        assertThat(Memory.first(right, DAY).due()).isEqualTo(DAY.plusDays(days));
    }

    @ParameterizedTest
    @CsvSource({"0.001, 1", "1.49, 1", "1.5, 2", "49.4, 49", "1e30, 36500"})
    void isDueAfterItsStabilityInDays(double stability, int days) {
        assertThat(new Memory(stability, 5, DAY).due()).isEqualTo(DAY.plusDays(days));
    }

    @ParameterizedTest
    @CsvSource({"-1, 1", "0, 1", "10, 0.9", "100, 0.6608"})
    void recallFallsToNinetyPercentAtTheStability(int days, double chance) {
        assertThat(new Memory(10, 5, DAY).recallOn(DAY.plusDays(days))).isCloseTo(chance, within(0.0001));
    }

    @ParameterizedTest
    @CsvSource({"10, 5, 0, 2.0455", "10, 5, 10, 2.1639", "0.2, 5, 100, 0.1556"})
    void aMissCutsStability(double stability, double difficulty, int days, double expected) {
        Memory missed = new Memory(stability, difficulty, DAY).after(false, DAY.plusDays(days));
        assertThat(missed.stability()).isCloseTo(expected, within(0.001));
        assertThat(missed.difficulty()).isGreaterThan(difficulty);
    }

    @Test
    void aRightAnswerOnTheSameDayNeverCutsStability() {
        assertThat(new Memory(100, 5, DAY).after(true, DAY).stability()).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEarlierDateCountsAsTheSameDay(boolean right) {
        Memory memory = Memory.first(true, DAY);
        assertThat(memory.after(right, DAY.minusDays(1))).isEqualTo(memory.after(right, DAY));
    }

    @Test
    void endlessMissesStayWithinTheScales() {
        Memory memory = Memory.first(false, DAY);
        for (int i = 0; i < 200; i++) {
            memory = memory.after(false, DAY);
        }
        assertThat(memory.stability()).isEqualTo(0.001);
        assertThat(memory.difficulty()).isBetween(9.0, 10.0);
    }
}
