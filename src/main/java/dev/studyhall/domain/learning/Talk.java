package dev.studyhall.domain.learning;

import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Period;
import dev.studyhall.domain.Post;
import dev.studyhall.domain.Revision;
import dev.studyhall.domain.Schedule;
import dev.studyhall.domain.Score;
import dev.studyhall.domain.Sheet;
import dev.studyhall.domain.Standings;
import dev.studyhall.domain.Votes;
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
public record Talk(List<Score> domains, List<Score> weeks, Optional<Poll> hardest) {
    public static final int WEEKS_OF_TREND = 8;

    private static final int WEEKS_OF_DOMAINS = 4;
    private static final int WEAKEST_SHOWN = 2;
    private static final int MOST_IMPROVED_SHOWN = 3;

    /** A closed post, with its ranked answers. */
    public record Poll(Post post, Revision revision, Votes votes) {
        public Score score() {
            return new Score("", votes.right(revision.question().key()), votes.total());
        }

        /** The wrong option that most members picked. */
        public Optional<Sheet.Line> tempting() {
            return new Sheet(revision.question(), post.order())
                    .lines().stream()
                            .filter(line -> !line.option().correct()
                                    && votes.picking(line.option().id()) > 0)
                            .max(Comparator.comparingInt(
                                    line -> votes.picking(line.option().id())));
        }
    }

    /** {@code secret} tells the posts whose question is open again somewhere, and so cannot be discussed yet. */
    public static Talk of(Exam exam, Period.Dates week, List<Poll> all, Predicate<Post> secret) {
        List<Poll> polls = all.stream()
                .filter(poll ->
                        poll.votes().areAnonymous() && poll.revision().standing() != Revision.Standing.RETRACTED)
                .toList();
        LocalDate since = week.first().minusWeeks(WEEKS_OF_DOMAINS - 1);
        List<Score> domains = exam.domains().stream()
                .map(domain -> polls.stream()
                        .filter(poll -> !poll.post().date().isBefore(since)
                                && poll.revision().exam().id().equals(exam.id())
                                && domain.id().equals(poll.revision().question().domain()))
                        .map(Poll::score)
                        .reduce(new Score(domain.name(), 0, 0), Score::plus))
                .filter(score -> score.answered() > 0)
                .toList();
        Map<LocalDate, Score> weeks = new TreeMap<>();
        for (Poll poll : polls) {
            LocalDate monday = Schedule.weekOf(poll.post().date());
            weeks.merge(monday, Score.ofWeek(monday, 0, 0).plus(poll.score()), Score::plus);
        }
        return new Talk(
                domains,
                List.copyOf(weeks.values()),
                polls.stream()
                        .filter(poll -> !poll.post().date().isBefore(week.first())
                                && poll.tempting().isPresent()
                                && !secret.test(poll.post()))
                        .min(Comparator.comparingInt((Poll poll) -> poll.score().percent())
                                .thenComparing(poll -> poll.post().date())));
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
