package dev.studyhall.features.live.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Votes;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.features.history.slack.HistoryHandlers;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.RoundControls;
import dev.studyhall.features.live.RoundResults;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A live question's key, with what the room made of it. It names nobody. */
public record RevealView(Renderer render, LiveRound round) {
    public Card of(RoundResults.Reveal reveal) {
        LiveQuestion question = reveal.question();
        String title = question.title(round.choice());
        List<LayoutBlock> whole =
                reveal.key().map(key -> explained(title, key, reveal)).orElseGet(() -> withoutKey(title, reveal));
        List<LayoutBlock> blocks = new ArrayList<>(Pages.first(whole));
        if (blocks.size() < whole.size()) {
            blocks.add(Text.note("The rest is in My breakdown"));
        }
        List<ButtonElement> buttons = new ArrayList<>();
        if (!reveal.voided()) {
            buttons.add(HistoryHandlers.button("My breakdown", question.id()));
        }
        boolean waitsForHost = round.ending() == null || round.twinOffered();
        if (round.phase() == Phase.REVEAL && round.place() == question.place() && waitsForHost) {
            buttons.addAll(controls());
            round.choice()
                    .timeFor(Phase.REVEAL)
                    .ifPresent(
                            time -> blocks.add(Text.note((round.ending() == null ? "The next question" : "The podium")
                                    + " comes in " + time.toSeconds() + " seconds")));
        }
        if (!buttons.isEmpty()) {
            blocks.add(Widgets.row(buttons));
        }
        return render.card(Phrase.of("{} has closed.", title), blocks);
    }

    private List<ButtonElement> controls() {
        List<ButtonElement> buttons = new ArrayList<>();
        if (round.twinOffered()) {
            buttons.add(RoundHandlers.control("Try a similar question", round, RoundControls.Control.TWIN));
        }
        if (round.ending() == null) {
            buttons.add(Widgets.primary(RoundHandlers.control("Next", round, RoundControls.Control.ADVANCE)));
        }
        buttons.add(RoundHandlers.control("End", round, RoundControls.Control.END));
        return buttons;
    }

    private List<LayoutBlock> withoutKey(String title, RoundResults.Reveal reveal) {
        if (reveal.voided()) {
            return List.of(render.text(
                    "🚫 **{} has been voided.** It counts for nobody. Don't rely on any answer that you saw for it.",
                    title));
        }
        return List.of(render.text(
                reveal.withdrawn()
                        ? "⚠️ **{} has since been withdrawn.** Its points stand, but don't rely on its answer."
                        : "🔒 **{} has closed.** It, or one with the same options, is open somewhere else, so its answer shows here only after that.",
                title));
    }

    private List<LayoutBlock> explained(String title, Revealed key, RoundResults.Reveal reveal) {
        LetteredQuestion lettered = key.lettered(reveal.question().order());
        Set<String> right = lettered.question().key();
        List<LayoutBlock> blocks = new ArrayList<>(ReasonBlocks.caution(key.revision()));
        blocks.add(render.text("**{}: the answer is {}.**", title, ReasonBlocks.letters(lettered, right)));
        blocks.addAll(split(reveal.question().discussed() ? "First vote: " : "", reveal.first(), lettered));
        if (reveal.question().discussed()) {
            blocks.addAll(split("Second vote: ", reveal.second(), lettered));
        }
        lettered.lines().stream()
                .filter(line -> line.option().correct())
                .forEach(line -> blocks.addAll(ReasonBlocks.option(ReasonBlocks.mark(line), line.option())));
        blocks.addAll(ReasonBlocks.idea(lettered.question()));
        blocks.addAll(wrongOptions(reveal.first(), lettered));
        return blocks;
    }

    private List<LayoutBlock> split(String name, Votes votes, LetteredQuestion lettered) {
        if (!votes.areAnonymous()) {
            return List.of(Text.note(name
                    + (votes.total() == 0
                            ? "Nobody answered."
                            : votes.total() + " answered. Percentages show once " + Votes.ANONYMOUS_FROM + " have.")));
        }
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of(
                "{}**{}% right** of {}",
                name, votes.percentRight(lettered.question().key()), Phrase.count(votes.total(), "answer"))));
        for (LetteredQuestion.Line line : lettered.lines()) {
            int percent = votes.percentPicking(line.option().id());
            lines.add(Phrase.of(
                    "{}  **{}**  {}%{}",
                    Text.bar(percent), line.letter(), percent, line.option().correct() ? "  ✅" : ""));
        }
        return List.of(render.lines(lines));
    }

    /** With few answers, naming the most tempting would tell who picked it, so all are explained. */
    private static List<LayoutBlock> wrongOptions(Votes votes, LetteredQuestion lettered) {
        if (votes.areAnonymous()) {
            return votes.tempting(lettered)
                    .map(line -> ReasonBlocks.option(
                            "❌ " + line.letter() + " · The most tempting wrong option", line.option()))
                    .orElse(List.of());
        }
        return lettered.lines().stream()
                .filter(line -> !line.option().correct())
                .flatMap(line -> ReasonBlocks.option(ReasonBlocks.mark(line), line.option()).stream())
                .toList();
    }
}
