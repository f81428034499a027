package dev.studyhall.features.leaderboard;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.StreakQuery;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.time.Period;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The private leaderboard. */
public final class Boards {
    /**
     * A board as one member sees it.
     *
     * @param here the group of the channel that it was asked for in, if that has one
     * @param group empty on the workspace board
     * @param streaks of those shown, the viewer included, as a finished period left them; the workspace board has none
     */
    public record Board(
            Member viewer,
            Optional<Group> here,
            Optional<Group> group,
            Period period,
            Period.Dates dates,
            Standings standings,
            Map<String, Integer> streaks) {}

    /** The member's week in one channel. A hidden member has no rank. */
    public record Standing(String channel, int streak, Optional<Standings.Row> row, int ranked) {}

    private final Context context;
    private final Directory directory;

    public Boards(Services services) {
        this.context = services.context();
        this.directory = services.directory();
    }

    /** A conversation without a daily question of its own shows the workspace's board. */
    public Board view(Member member, String channel, Period period, boolean workspaceWide) {
        Optional<Group> here = context.database().get(tx -> new GroupTable(tx).find(member.workspace(), channel));
        ZoneId zone = here.map(group -> group.schedule().zone())
                .orElseGet(() -> requireNonNullElse(directory.profile(member).zone(), ZoneOffset.UTC));
        Instant now = context.now();
        Period.Dates dates = period.around(LocalDate.ofInstant(now, zone));
        return context.database().get(tx -> {
            if (workspaceWide || here.isEmpty()) {
                return new Board(
                        member,
                        here,
                        Optional.empty(),
                        period,
                        dates,
                        Standings.of(
                                period == Period.ALL
                                        ? new BoardQuery(tx).workspaceInAll(member.workspace())
                                        : new BoardQuery(tx).workspace(member.workspace(), dates)),
                        Map.of());
            }
            Group group = here.get();
            Standings standings = Standings.of(
                    period == Period.ALL ? new BoardQuery(tx).season(group) : new BoardQuery(tx).channel(group, dates));
            List<String> shown = Stream.concat(
                            standings.leaders().stream().map(Standings.Row::member), Stream.of(member.id()))
                    .toList();
            Map<String, Integer> streaks = period.isOver()
                    ? new StreakQuery(tx).until(dates.last(), group, shown, now)
                    : new StreakQuery(tx).current(group, shown, now);
            return new Board(member, here, here, period, dates, standings, streaks);
        });
    }

    public Standing standing(Member member, Group group) {
        Instant now = context.now();
        return context.database().get(tx -> {
            Standings week = Standings.of(new BoardQuery(tx)
                    .channel(group, Period.WEEK.around(group.schedule().dateAt(now))));
            return new Standing(
                    group.channel(),
                    new StreakQuery(tx).of(group, member.id(), now),
                    week.rowOf(member.id()),
                    week.table().size());
        });
    }
}
