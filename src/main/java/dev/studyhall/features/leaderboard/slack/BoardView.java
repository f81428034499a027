package dev.studyhall.features.leaderboard.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.leaderboard.Boards;
import dev.studyhall.features.leaderboard.Standings;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The private leaderboard: the top ten, the viewer's own line, and the teams. */
final class BoardView {
    private final Renderer render;

    BoardView(Renderer render) {
        this.render = render;
    }

    Card of(Boards.Board board) {
        Standings standings = board.standings();
        String title = (board.group().isPresent() ? "Channel" : "Workspace") + " leaderboard";
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header(title),
                Text.note(period(board)
                        + (board.group().isPresent()
                                ? ""
                                : "  ·  Counts each member's first scheduled question of a day"))));
        if (standings.members() == 0) {
            blocks.add(render.text(empty(board)));
        } else {
            if (!standings.leaders().isEmpty()) {
                blocks.add(render.lines(standings.leaders().stream()
                        .map(row -> Phrase.of(
                                "{}. {}  **{}**{}",
                                row.rank(),
                                new Phrase.Mention(row.member()),
                                Phrase.count(row.points(), "point"),
                                streak(board, row.member())))
                        .toList()));
            }
            blocks.add(render.text(own(board)));
            if (!standings.teams().isEmpty()) {
                blocks.add(render.lines(BoardBlocks.teams(standings)));
            }
        }
        if (board.period() != Period.ALL) {
            blocks.add(Text.note("An answer counts for the day of its question, as long as that was still open."));
        }
        blocks.add(switches(board));
        return new Card("Leaderboard", title + ": " + period(board), blocks);
    }

    private static String empty(Boards.Board board) {
        if (board.period().isOver()) {
            return "There were no ranked answers.";
        }
        return board.here().isPresent()
                ? "No ranked answers yet. Answer a question in the channel while it is open to get on the board."
                : "No ranked answers yet. Type `/quiz setup` in a channel to start a daily question.";
    }

    private static String period(Boards.Board board) {
        int season = board.group().map(Group::season).orElse(1);
        return switch (board.period()) {
            case WEEK -> "This week, " + BoardBlocks.week(board.dates());
            case LAST_WEEK -> "Last week, " + BoardBlocks.week(board.dates());
            case MONTH, LAST_MONTH ->
                DateTimeFormatter.ofPattern("MMMM uuuu", Locale.ENGLISH)
                        .format(board.dates().first());
            case ALL -> season > 1 ? "All time, season " + season : "All time";
        };
    }

    private static Phrase own(Boards.Board board) {
        Standings standings = board.standings();
        return standings
                .rowOf(board.viewer().id())
                .map(row -> {
                    String score =
                            row.points() + " right of " + row.answered() + " answered" + streak(board, row.member());
                    return standings.hidden().contains(row)
                            ? Phrase.of("**You:** {}. You are hidden; `/quiz show` puts you back.", score)
                            : Phrase.of(
                                    "**You:** rank {} of {} · {}",
                                    row.rank(),
                                    standings.table().size(),
                                    score);
                })
                .orElse(Phrase.of(
                        board.period().isOver()
                                ? "**You:** not on this board."
                                : "**You:** not on this board yet. Answer a channel's question while it is open."));
    }

    private static String streak(Boards.Board board, String member) {
        int days = board.streaks().getOrDefault(member, 0);
        return days > 1 ? " · 🔥 " + days + " days" : "";
    }

    private static LayoutBlock switches(Boards.Board board) {
        boolean workspace = board.group().isEmpty();
        List<ButtonElement> buttons = new ArrayList<>();
        boolean monthly = board.period() == Period.MONTH || board.period() == Period.LAST_MONTH;
        for (Period period :
                List.of(Period.WEEK, Period.MONTH, monthly ? Period.LAST_MONTH : Period.LAST_WEEK, Period.ALL)) {
            String label = switch (period) {
                case WEEK -> "Week";
                case MONTH -> "Month";
                case ALL -> "All time";
                case LAST_WEEK -> "Last week";
                case LAST_MONTH -> "Last month";
            };
            if (period != board.period()) {
                buttons.add(Widgets.button(label, action(workspace, period), period));
            }
        }
        if (board.here().isPresent()) {
            buttons.add(Widgets.button(
                    workspace ? "This channel" : "Workspace", action(!workspace, board.period()), board.period()));
        }
        return Widgets.row(buttons);
    }

    private static String action(boolean workspace, Period period) {
        return (workspace ? BoardHandlers.WORKSPACE : BoardHandlers.CHANNEL) + ":" + period;
    }
}
