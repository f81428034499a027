package dev.studyhall.features.live.slack;

import static java.util.Objects.requireNonNull;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.history.slack.HistoryHandlers;
import dev.studyhall.features.leaderboard.Standings;
import dev.studyhall.features.leaderboard.slack.BoardBlocks;
import dev.studyhall.features.live.LiveChoice;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.RoundResults;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The end of a round. The podium celebrates the top and never shows the bottom. */
public record PodiumView(Renderer render) {
    private static final int MOST_NAMED = 50;
    private static final List<String> MEDALS = List.of("🥇", "🥈", "🥉");

    public Card of(LiveRound round, Exam exam, RoundResults.Podium podium) {
        Standings standings = podium.standings();
        String about = QuestionBlocks.dotted(Stream.of(
                exam.label(), Phrase.count(podium.outOf(), "question"), Phrase.count(standings.members(), "player")));
        if (standings.members() == 0) {
            return render.card(
                    Phrase.of("🎲 This live {} round ended with no answers to count. {}", exam.label(), reason(round)));
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("🏆 Live round: the podium"), Text.note(about)));
        blocks.add(
                standings.topHalf().isEmpty()
                        ? render.text("Nobody is on the podium this time.")
                        : render.lines(places(standings.topHalf(), podium.outOf())));
        if (!standings.teams().isEmpty()) {
            blocks.add(render.lines(BoardBlocks.teams(standings)));
        }
        blocks.add(Text.note((reason(round) + " The questions and answers are in the thread.").strip()));
        blocks.add(Widgets.row(RoundHandlers.resultButton(round)));
        return render.card(Phrase.of("The live {} round is over.", exam.label()), blocks);
    }

    public Card over(LiveRound round) {
        Phrase over = Phrase.of(
                "🏁 **The round is over.** {}", (reason(round) + " Its result is at the top of this thread.").strip());
        return render.card(over, List.of(render.text(over), Widgets.row(RoundHandlers.resultButton(round))));
    }

    public Card own(RoundResults.Own own) {
        Standings.Row row = own.row().orElse(null);
        if (row == null) {
            return render.card(Phrase.of(
                    "You have no answer that counts in this round. Its questions and answers are in its thread."));
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text(score(own, row))));
        if (!own.misses().isEmpty()) {
            blocks.add(render.text("**What you missed** comes back in `/quiz review`."));
        }
        own.misses().stream()
                .limit(LiveChoice.MAX_SIZE)
                .forEach(miss -> blocks.add(Text.withButton(
                        "❌ " + Text.excerpt(miss.stem()),
                        HistoryHandlers.button("See why", miss.question().id()))));
        return render.card(Phrase.of("Your result in the live round."), blocks);
    }

    private static Phrase score(RoundResults.Own own, Standings.Row row) {

        int unanswered = own.podium().outOf() - row.answered();
        return Phrase.of(
                "🎲 You scored **{} of {}** in the live round{}.{}",
                row.points(),
                own.podium().outOf(),
                row.rank() == 0
                        ? ""
                        : ", for place " + row.rank() + " of "
                                + own.podium().standings().table().size(),
                unanswered == 0 ? "" : " You did not answer " + Phrase.count(unanswered, "question") + ".");
    }

    /** A line for each place, with all who share it. */
    private static List<Phrase> places(List<Standings.Row> top, int outOf) {
        Map<Integer, List<Standings.Row>> byRank = top.stream()
                .limit(MOST_NAMED)
                .collect(Collectors.groupingBy(Standings.Row::rank, TreeMap::new, Collectors.toList()));
        List<Phrase> lines = new ArrayList<>();
        byRank.forEach((rank, rows) -> lines.add(Phrase.of(
                "{}  **{} of {}**  {}",
                rank <= MEDALS.size() ? MEDALS.get(rank - 1) : rank + ".",
                rows.get(0).points(),
                outOf,
                Phrase.series(
                        rows.stream()
                                .map(row -> new Phrase.Mention(row.member()))
                                .toList(),
                        "and"))));
        if (top.size() > MOST_NAMED) {
            lines.add(Phrase.of("…and {} in the top half", Phrase.count(top.size() - MOST_NAMED, "other")));
        }
        return lines;
    }

    private static String reason(LiveRound round) {
        return switch (requireNonNull(round.ending())) {
            case FINISHED -> "";
            case STOPPED -> "It was ended early.";
            case SILENT -> "Two questions in a row had no answer.";
            case IDLE -> "Nobody tapped anything for half an hour.";
            case NO_QUESTIONS -> "The bank had no more questions for it.";
            case MISSED -> "I was not running when it should have started.";
            case REFUSED -> "I could not post its next message.";
        };
    }
}
