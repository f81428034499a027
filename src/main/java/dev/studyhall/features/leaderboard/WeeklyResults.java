package dev.studyhall.features.leaderboard;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.group.StreakQuery;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.daily.ClosedPost;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Period;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * A finished week's results.
 *
 * @param streaks of the visible members who answered that week, as they stood at its end
 * @param membersBefore how many answered in the week before
 */
public record WeeklyResults(
        Period.Dates week,
        int questions,
        Standings standings,
        Map<String, Integer> streaks,
        int membersBefore,
        List<String> mostImproved,
        Discussion discussion) {
    static WeeklyResults of(Tx tx, Group group, Period.Dates week, Instant now) {
        Standings standings = Standings.of(new BoardQuery(tx).channel(group, week));
        List<String> visible =
                standings.table().stream().map(Standings.Row::member).toList();
        Standings before = Standings.of(new BoardQuery(tx)
                .channel(group, Period.WEEK.around(week.first().minusDays(1))));
        long questions = new PostTable(tx)
                .between(group.id(), week).stream()
                        .filter(post -> post.messageTs() != null && !post.voided())
                        .count();
        return new WeeklyResults(
                week,
                (int) questions,
                standings,
                new StreakQuery(tx).until(week.last(), group, visible, now),
                before.members(),
                Discussion.mostImproved(before, standings),
                discussion(tx, group, week, now));
    }

    static Discussion discussion(Tx tx, Group group, Period.Dates week, Instant now) {
        Period.Dates weeks = new Period.Dates(week.first().minusWeeks(Discussion.WEEKS_OF_TREND - 1), week.last());
        List<ClosedPost> posts = new PostTable(tx)
                .between(group.id(), weeks).stream()
                        .filter(post -> !post.voided() && !post.isOpenAt(now))
                        .map(post -> ClosedPost.of(tx, group.workspace(), post, now))
                        .toList();
        // A weekly post may be rewritten long after its channel has moved to another exam.
        Exam exam = posts.stream()
                .max(Comparator.comparing(closed -> closed.post().date()))
                .map(closed -> closed.revision().exam())
                .orElseGet(() ->
                        new BankTable(tx, group.workspace()).exam(group.plan().exam()));
        return Discussion.of(
                exam, week, posts, post -> new HeldKeyQuery(tx, group.workspace()).isOpen(post.questionId(), now));
    }
}
