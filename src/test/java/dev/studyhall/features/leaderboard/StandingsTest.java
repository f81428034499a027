package dev.studyhall.features.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.group.Streak;
import dev.studyhall.platform.text.Words;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingsTest {
    private static Standings scoring(String points) {
        List<Integer> each = Words.of(points).stream().map(Integer::valueOf).toList();
        return Standings.of(IntStream.range(0, each.size())
                .mapToObj(i -> new MemberScore("U" + i, null, false, each.get(i), 5))
                .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "5 4 3 2 1, 1 2 3 4 5, 3",
        "1 5 3 5, 1 1 3 4, 2",
        "5 4 4 4 1 0, 1 2 2 2 5 6, 1",
        "5 4 4 2 1 0, 1 2 2 4 5 6, 3",
        "5 1 1 1, 1 2 2 2, 1",
        "3 3 3, 1 1 1, 3",
        "0 0, 1 1, 0",
        "2, 1, 1"
    })
    void tiesShareARankAndTheTopHalfNeverReachesTheBottom(String points, String ranks, int named) {
        Standings standings = scoring(points);

        assertThat(standings.table())
                .extracting(row -> Integer.toString(row.rank()))
                .isEqualTo(Words.of(ranks));
        assertThat(standings.topHalf()).isEqualTo(standings.table().subList(0, named));
    }

    @Test
    void aTeamScoresItsMeanAndAMemberWhoMovedKeepsAllTheirPoints() {
        Standings standings = Standings.of(List.of(
                new MemberScore("mover", "Big", false, 1, 2),
                new MemberScore("mover", "Small", false, 3, 3),
                new MemberScore("shy", "Big", true, 5, 5),
                new MemberScore("third", "Big", true, 0, 1)));

        assertThat(standings.teams())
                .containsExactly(new Standings.Team(1, "Small", 3, 1), new Standings.Team(2, "Big", 6, 3));
        assertThat(standings.table()).containsExactly(new Standings.Row(1, "mover", 4, 5));
        assertThat(standings.members()).isEqualTo(3);
    }

    @Test
    void aTeamsOnlyHiddenMemberIsLeftOutSoThatNobodyCanSubtractTheOthers() {
        Standings standings = Standings.of(List.of(
                new MemberScore("shy", "Pair", true, 1, 5),
                new MemberScore("bold", "Pair", false, 4, 5),
                new MemberScore("alone", "Solo", true, 5, 5)));

        assertThat(standings.teams()).containsExactly(new Standings.Team(1, "Pair", 4, 1));
    }

    /** Newest first: a is answered, m is missed, o is missed but still open or only an extra question. */
    @ParameterizedTest
    @CsvSource({"aaa, 3", "aama, 2", "maa, 0", "oaa, 2", "aoam, 2", "'', 0"})
    void aStreakEndsAtTheLastClosedDayMissed(String days, int expected) {
        BitSet binding = new BitSet();
        BitSet answered = new BitSet();
        for (int i = 0; i < days.length(); i++) {
            binding.set(100 - 3 * i, days.charAt(i) != 'o');
            answered.set(100 - 3 * i, days.charAt(i) == 'a');
        }

        assertThat(Streak.length(binding, answered, LocalDate.MAX)).isEqualTo(expected);
    }
}
