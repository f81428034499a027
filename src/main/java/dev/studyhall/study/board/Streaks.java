package dev.studyhall.study.board;

import dev.studyhall.domain.Group;
import dev.studyhall.domain.Period;
import dev.studyhall.domain.Streak;
import dev.studyhall.store.Tx;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Members' streaks in a channel. */
public final class Streaks {
    private Streaks() {}

    public static int of(Tx tx, Group group, String member, Instant now) {
        return current(tx, group, List.of(member), now).getOrDefault(member, 0);
    }

    /** As they stood at the end of {@code last}. */
    public static Map<String, Integer> of(Tx tx, Group group, Collection<String> members, LocalDate last, Instant now) {
        List<Streak.Day> days = tx.boards().postingDays(group.id(), last, now);
        return tx.boards().daysAnswered(group, members).entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, answered -> Streak.length(days, answered.getValue())));
    }

    /** Not cut off at today: after a move to an earlier zone, the latest post can be dated tomorrow. */
    public static Map<String, Integer> current(Tx tx, Group group, Collection<String> members, Instant now) {
        return of(tx, group, members, Period.ALL.around(LocalDate.EPOCH).last(), now);
    }
}
