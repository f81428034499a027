package dev.studyhall.features.leaderboard.slack;

import dev.studyhall.features.leaderboard.Boards;
import dev.studyhall.features.leaderboard.Standings;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The lines that the boards, the weekly post and a podium share. */
public final class BoardBlocks {
    private BoardBlocks() {}

    public static List<Phrase> teams(Standings standings) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("**👥 Teams**")));
        standings.teams().stream()
                .limit(Standings.TOP)
                .forEach(team -> lines.add(Phrase.of(
                        "{}. **{}**  {} points each, {}",
                        team.rank(),
                        team.name(),
                        String.format(Locale.ENGLISH, "%.1f", team.mean()),
                        Phrase.count(team.members(), "member"))));
        return lines;
    }

    static String week(Period.Dates week) {
        String first = week.first().getMonth() == week.last().getMonth() ? "d" : "d MMM";
        return DateTimeFormatter.ofPattern(first, Locale.ENGLISH).format(week.first()) + " to "
                + DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).format(week.last());
    }

    static Phrase standing(Boards.Standing standing) {
        return Phrase.of(
                "{}  {}{}",
                new Phrase.ChannelLink(standing.channel()),
                standing.row()
                        .map(row -> Phrase.of(
                                "{} this week, with {}",
                                row.rank() == 0
                                        ? Phrase.of("Hidden")
                                        : Phrase.of("**Rank {}** of {}", row.rank(), standing.ranked()),
                                Phrase.count(row.points(), "point")))
                        .orElse(Phrase.of("No answer yet this week")),
                standing.streak() == 0 ? "" : Phrase.of("  ·  🔥 **{}-day** streak", standing.streak()));
    }
}
