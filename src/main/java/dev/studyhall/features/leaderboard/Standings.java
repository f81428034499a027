package dev.studyhall.features.leaderboard;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A period's table. Ties share a rank.
 *
 * @param table visible members, best first
 * @param hidden those who left the boards; they hold no rank, but count for turnout
 * @param teams those that have scored
 */
public record Standings(List<Row> table, List<Row> hidden, List<Team> teams) {
    /** The most rows that any board shows. */
    public static final int TOP = 10;

    public record Row(int rank, String member, int points, int answered) {}

    public record Team(int rank, String name, int points, int members) {
        public double mean() {
            return (double) points / members;
        }
    }

    public static Standings of(List<MemberScore> scores) {
        Map<Boolean, List<MemberScore>> byHidden =
                scores.stream().collect(Collectors.partitioningBy(MemberScore::hidden));
        return new Standings(
                ranked(
                        totals(byHidden.getOrDefault(false, List.of())),
                        Comparator.comparingInt(Row::points),
                        (rank, row) -> new Row(rank, row.member(), row.points(), row.answered())),
                totals(byHidden.getOrDefault(true, List.of())),
                ranked(
                        teamTotals(scores),
                        Comparator.comparingDouble(Team::mean),
                        (rank, team) -> new Team(rank, team.name(), team.points(), team.members())));
    }

    /** Those whom a board names: the top few, without a score of nothing. */
    public List<Row> leaders() {
        return table.stream().filter(row -> row.points() > 0).limit(TOP).toList();
    }

    /**
     * Those whom the weekly post names: the top half, without a score of nothing. A tie that reaches into the bottom
     * half is left out whole, unless it is for first place.
     */
    public List<Row> topHalf() {
        int half = (table.size() + 1) / 2;
        int firstRankLeftOut = half < table.size() ? table.get(half).rank() : Integer.MAX_VALUE;
        return table.stream()
                .filter(row -> row.points() > 0 && (row.rank() < firstRankLeftOut || row.rank() == 1))
                .toList();
    }

    public Optional<Row> rowOf(String member) {
        return everyone().filter(row -> row.member().equals(member)).findFirst();
    }

    public int members() {
        return table.size() + hidden.size();
    }

    public int answers() {
        return everyone().mapToInt(Row::answered).sum();
    }

    private Stream<Row> everyone() {
        return Stream.concat(table.stream(), hidden.stream());
    }

    private static List<Row> totals(List<MemberScore> scores) {
        Map<String, Row> rows = new TreeMap<>();
        for (MemberScore score : scores) {
            rows.merge(
                    score.member(),
                    new Row(0, score.member(), score.points(), score.answered()),
                    (a, b) -> new Row(0, a.member(), a.points() + b.points(), a.answered() + b.answered()));
        }
        return List.copyOf(rows.values());
    }

    private static List<Team> teamTotals(List<MemberScore> scores) {
        Map<String, List<MemberScore>> byTeam = new TreeMap<>();
        for (MemberScore score : scores) {
            if (score.team() != null) {
                byTeam.computeIfAbsent(score.team(), name -> new ArrayList<>()).add(score);
            }
        }
        return byTeam.entrySet().stream()
                .map(team -> teamTotal(team.getKey(), team.getValue()))
                .filter(team -> team.points() > 0)
                .toList();
    }

    /** A team's only hidden member is left out, or their score would be the total less the others'. */
    private static Team teamTotal(String name, List<MemberScore> members) {
        boolean severalHidden = members.stream().filter(MemberScore::hidden).count() > 1;
        List<MemberScore> counted =
                members.stream().filter(it -> severalHidden || !it.hidden()).toList();
        return new Team(0, name, counted.stream().mapToInt(MemberScore::points).sum(), counted.size());
    }

    private static <T> List<T> ranked(List<T> items, Comparator<T> score, BiFunction<Integer, T, T> withRank) {
        List<T> sorted = items.stream().sorted(score.reversed()).toList();
        List<T> ranked = new ArrayList<>();
        int rank = 1;
        for (int i = 0; i < sorted.size(); i++) {
            if (i > 0 && score.compare(sorted.get(i), sorted.get(i - 1)) != 0) {
                rank = i + 1;
            }
            ranked.add(withRank.apply(rank, sorted.get(i)));
        }
        return List.copyOf(ranked);
    }
}
