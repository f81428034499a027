package dev.studyhall.features.leaderboard;

import dev.studyhall.core.answer.Votes;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Post;
import dev.studyhall.features.daily.ClosedPost;
import dev.studyhall.platform.chart.Score;
import dev.studyhall.platform.time.Period;
import dev.studyhall.platform.time.Schedule;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What a group has to talk about after a week. It rests only on posts that enough members answered for nobody's own
 * answer to show through.
 *
 * @param domains over the last four weeks, in the blueprint's order
 * @param weeks the oldest first
 */
public record Discussion(List<Score> domains, List<Score> weeks, Optional<ClosedPost> hardest) {
    public static final int WEEKS_OF_TREND = 8;

    private static final int WEEKS_OF_DOMAINS = 4;
    private static final int WEAKEST_SHOWN = 2;
    private static final int MOST_IMPROVED_SHOWN = 3;

    /** {@code secret} tells the posts whose question is open again somewhere, and so cannot be discussed yet. */
    public static Discussion of(Exam exam, Period.Dates week, List<ClosedPost> all, Predicate<Post> secret) {
        List<ClosedPost> posts = all.stream()
                .filter(closed ->
                        closed.votes().areAnonymous() && !closed.revision().isRetracted())
                .toList();
        LocalDate since = week.first().minusWeeks(WEEKS_OF_DOMAINS - 1);
        List<Score> domains = exam.domains().stream()
                .map(domain -> posts.stream()
                        .filter(closed -> !closed.post().date().isBefore(since)
                                && closed.revision().exam().id().equals(exam.id())
                                && domain.id()
                                        .equals(closed.revision().question().domain()))
                        .map(ClosedPost::score)
                        .reduce(new Score(domain.name(), 0, 0), Score::plus))
                .filter(score -> score.answered() > 0)
                .toList();
        Map<LocalDate, Score> weeks = new TreeMap<>();
        for (ClosedPost closed : posts) {
            LocalDate monday = Schedule.weekOf(closed.post().date());
            weeks.merge(monday, Score.ofWeek(monday, 0, 0).plus(closed.score()), Score::plus);
        }
        return new Discussion(
                domains,
                List.copyOf(weeks.values()),
                posts.stream()
                        .filter(closed -> !closed.post().date().isBefore(week.first())
                                && closed.tempting().isPresent()
                                && !secret.test(closed.post()))
                        .min(Comparator.comparingInt(
                                        (ClosedPost closed) -> closed.score().percent())
                                .thenComparing(closed -> closed.post().date())));
    }

    /** Those that trail another; none when there is nothing to compare. */
    public List<Score> weakest() {
        int best = domains.stream().mapToInt(Score::percent).max().orElse(0);
        return domains.stream()
                .filter(score -> score.percent() < best)
                .sorted(Comparator.comparingInt(Score::percent))
                .limit(WEAKEST_SHOWN)
                .toList();
    }

    /**
     * Whoever's share of right answers rose most, among visible members with two or more answers in both weeks. Nobody,
     * if fewer than five can be compared or if it is a wide tie.
     */
    public static List<String> mostImproved(Standings before, Standings week) {
        Map<String, Standings.Row> earlier = before.table().stream()
                .filter(row -> row.answered() > 1)
                .collect(Collectors.toMap(Standings.Row::member, row -> row));
        Map<String, Integer> gains = new TreeMap<>();
        for (Standings.Row row : week.table()) {
            Standings.Row old = earlier.get(row.member());
            if (old != null && row.answered() > 1) {
                gains.put(row.member(), 100 * row.points() / row.answered() - 100 * old.points() / old.answered());
            }
        }
        int most = gains.values().stream().max(Comparator.naturalOrder()).orElse(0);
        List<String> members = gains.entrySet().stream()
                .filter(it -> it.getValue() == most)
                .map(Map.Entry::getKey)
                .toList();
        return gains.size() < Votes.ANONYMOUS_FROM || most <= 0 || members.size() > MOST_IMPROVED_SHOWN
                ? List.of()
                : members;
    }
}
