package dev.studyhall.features.leaderboard.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.features.daily.ClosedPost;
import dev.studyhall.features.leaderboard.Discussion;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.text.Phrase;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The part of the weekly post that a group can use as its meeting's agenda, and the reply in its thread. */
public final class DiscussionBlocks {

    private final Renderer render;

    public DiscussionBlocks(Renderer render) {
        this.render = render;
    }

    /** For the channel itself, so it names no option. */
    List<LayoutBlock> agenda(Discussion discussion) {
        List<LayoutBlock> blocks = new ArrayList<>();
        if (!discussion.weakest().isEmpty()) {
            List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("**🧭 Weakest in the last four weeks**")));
            discussion
                    .weakest()
                    .forEach(score -> lines.add(
                            Phrase.of("{}  **{}%**  {}", Text.bar(score.percent()), score.percent(), score.label())));
            blocks.add(render.lines(lines));
        }
        discussion
                .hardest()
                .ifPresent(closed -> blocks.addAll(new RichText()
                        .add(TextRun.bold("🧩 The hardest question"))
                        .add(TextRun.plain("\n" + closed.score().percent() + "% got "
                                + closed.post().date().getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH)
                                + "'s right. What tempted the others is in the thread."))
                        .quote()
                        .add(TextRun.plain(Text.excerpt(closed.revision().stem())))
                        .blocks()));
        return blocks;
    }

    public Card thread(ClosedPost closed) {
        LetteredQuestion.Line tempting = closed.tempting().orElse(null);
        if (tempting == null || closed.post().voided() || closed.revision().isRetracted()) {
            return render.card(
                    Phrase.of("The question that was discussed here has since been corrected or withdrawn."));
        }
        LetteredQuestion lettered = closed.lettered();
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(render.text("**🧩 To talk through: why did {} look right?**", tempting.letter())));
        blocks.addAll(QuestionBlocks.stem(lettered.withoutKey()));
        blocks.addAll(ReasonBlocks.option(
                "❌ " + tempting.letter() + " · Wrong, and "
                        + closed.votes().percentPicking(tempting.option().id()) + "% picked it",
                tempting.option()));
        lettered.lines().stream()
                .filter(line -> line.option().correct())
                .forEach(line -> blocks.addAll(ReasonBlocks.option("✅ " + line.letter() + " · Right", line.option())));
        return render.card(Phrase.of("The week's hardest question, to talk through."), Pages.first(blocks));
    }
}
