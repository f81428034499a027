package dev.studyhall.features.daily.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.answer.Votes;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.features.daily.ClosedPost;
import dev.studyhall.features.disputes.slack.ReportHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The reply in a closed question's thread. It names nobody. */
public final class ClosingView {

    private final Renderer render;

    public ClosingView(Renderer render) {
        this.render = render;
    }

    public Card of(ClosedPost closing, int page) {
        if (closing.post().voided()) {
            return render.card(ReasonBlocks.voided());
        }
        LetteredQuestion lettered = closing.lettered();
        Votes votes = closing.votes();
        Set<String> key = lettered.question().key();
        List<LayoutBlock> blocks = new ArrayList<>(ReasonBlocks.caution(closing.revision()));
        blocks.add(render.text("This question has closed. The answer is **{}**.", ReasonBlocks.letters(lettered, key)));
        blocks.add(Text.note(turnout(votes, key)));

        lettered.lines().forEach(line -> blocks.addAll(ReasonBlocks.option(mark(line, votes), line.option())));
        blocks.addAll(ReasonBlocks.lessons(closing.revealed()));
        String exam = closing.revision().exam().label();
        List<LayoutBlock> shown =
                Pages.page(blocks, page, PostHandlers.CLOSING, closing.post().id());
        shown.add(Widgets.row(ReportHandlers.button(closing.post().id())));
        return new Card(
                exam + " breakdown", "The " + exam + " question has closed. Its breakdown is in this thread.", shown);
    }

    private static String turnout(Votes votes, Set<String> key) {
        if (votes.areAnonymous()) {
            return Phrase.count(votes.total(), "member") + " answered, and " + votes.percentRight(key)
                    + "% got it right.";
        }
        return votes.total() == 0
                ? "Nobody answered in time. Its buttons still work, as practice."
                : Phrase.count(votes.total(), "member") + " answered. Percentages are shown from "
                        + Votes.ANONYMOUS_FROM + " answers up.";
    }

    private static String mark(LetteredQuestion.Line line, Votes votes) {
        String mark = ReasonBlocks.mark(line);
        if (!votes.areAnonymous()) {
            return mark;
        }
        int percent = votes.percentPicking(line.option().id());
        return Text.bar(percent) + "  " + percent + "%  " + mark;
    }
}
