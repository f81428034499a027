package dev.studyhall.features.leaderboard.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.features.leaderboard.Standings;
import dev.studyhall.features.leaderboard.WeeklyResults;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The weekly post. It celebrates the top and never shows the bottom. */
public final class WeeklyView {
    private static final int STREAKS_SHOWN = 3;
    private static final int NAMES_IN_A_LINE = 5;
    private static final int BAR_CELLS = 7;

    private final Renderer render;

    public WeeklyView(Renderer render) {
        this.render = render;
    }

    /** {@code sections} are the lines that other features add to the agenda. */
    public Card of(WeeklyResults weekly, List<List<Phrase>> sections) {
        Standings standings = weekly.standings();
        List<Standings.Row> top = standings.topHalf();
        List<LayoutBlock> blocks = new ArrayList<>();
        blocks.add(Text.header("🏆 The week in review"));
        blocks.add(Text.note(BoardBlocks.week(weekly.week()) + "  ·  " + Phrase.count(weekly.questions(), "question")));
        if (top.isEmpty()) {
            blocks.add(render.text(turnout(weekly)));
        } else {
            blocks.add(render.lines(List.of(winners(top, weekly.questions()), turnout(weekly))));
            blocks.add(Text.divider());
            blocks.add(render.lines(table(top, weekly.questions())));
        }
        if (!standings.teams().isEmpty()) {
            blocks.add(render.lines(BoardBlocks.teams(standings)));
        }
        List<Phrase> streaks = streaks(weekly.streaks());
        if (streaks.size() > 1) {
            blocks.add(render.lines(streaks));
        }
        if (!weekly.mostImproved().isEmpty()) {
            blocks.add(render.text("**🌱 Most improved**  {}", named(weekly.mostImproved())));
        }
        List<LayoutBlock> agenda = new DiscussionBlocks(render).agenda(weekly.discussion());
        sections.forEach(lines -> agenda.add(render.lines(lines)));
        if (!agenda.isEmpty()) {
            blocks.addAll(List.of(Text.divider(), Text.note("For your next meeting")));
            blocks.addAll(agenda);
        }
        blocks.add(Text.divider());
        blocks.add(
                render.tip(
                        "A new week, and everyone starts level. `/quiz leaderboard last week` shows your own rank, in private."));
        return render.card(
                Phrase.of("The study week in review, {}: {}", BoardBlocks.week(weekly.week()), turnout(weekly)),
                blocks);
    }

    private static Phrase winners(List<Standings.Row> top, int questions) {
        List<String> winners = top.stream()
                .filter(row -> row.rank() == 1)
                .map(Standings.Row::member)
                .toList();
        int points = top.get(0).points();
        return Phrase.of(
                "🎉 {} {} the week with **{}{} out of {}**.",
                named(winners),
                winners.size() == 1 ? "wins" : "share",
                points == questions && questions > 1 ? "a perfect " : "",
                points,
                questions);
    }

    private static Phrase turnout(WeeklyResults weekly) {
        int members = weekly.standings().members();
        if (members == 0) {
            return Phrase.of(
                    "Nobody answered in time. The questions above still work as practice: scroll up and tap a letter.");
        }
        int more = members - weekly.membersBefore();
        return Phrase.of(
                "{} gave {}.{}",
                Phrase.count(members, "member"),
                Phrase.count(weekly.standings().answers(), "answer"),
                weekly.membersBefore() > 0 && more > 0
                        ? " That is " + Phrase.count(more, "more member") + " than the week before."
                        : "");
    }

    private static List<Phrase> table(List<Standings.Row> rows, int questions) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("**📈 Top of the table**")));
        List<Standings.Row> shown = rows.stream().limit(Standings.TOP).toList();
        shown.forEach(row -> lines.add(Phrase.of(
                "{}. {}  **{}**  {}",
                row.rank(),
                Text.bar(100 * row.points() / questions, Math.min(questions, BAR_CELLS)),
                row.points(),
                new Phrase.Mention(row.member()))));
        int lastRank = shown.get(shown.size() - 1).rank();
        long tied = rows.stream()
                .skip(shown.size())
                .filter(row -> row.rank() == lastRank)
                .count();
        if (tied > 0) {
            lines.add(Phrase.of("…and {} on the same score", Phrase.count(tied, "other")));
        }
        return lines;
    }

    /** The longest few lengths, each with those who hold it. */
    private static List<Phrase> streaks(Map<String, Integer> streaks) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("**🔥 Streaks**")));
        streaks.values().stream()
                .filter(days -> days > 1)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .limit(STREAKS_SHOWN)
                .forEach(days -> {
                    List<String> holders = streaks.keySet().stream()
                            .filter(member -> days.equals(streaks.get(member)))
                            .sorted()
                            .toList();
                    lines.add(Phrase.of("**{} days**  {}", days, named(holders)));
                });
        return lines;
    }

    private static Phrase named(List<String> members) {
        List<Object> named = new ArrayList<>(
                members.stream().limit(NAMES_IN_A_LINE).map(Phrase.Mention::new).toList());
        if (members.size() > named.size()) {
            named.add(Phrase.count(members.size() - named.size(), "other"));
        }
        return Phrase.series(named, "and");
    }
}
