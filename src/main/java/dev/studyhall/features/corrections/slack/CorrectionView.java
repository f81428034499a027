package dev.studyhall.features.corrections.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.features.corrections.Regrade;
import dev.studyhall.features.history.slack.HistoryHandlers;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The direct message about a correction. It gives no key. */
public record CorrectionView(Renderer render) {
    /**
     * One answer.
     *
     * @param replaced whether the bank has a newer version of the question
     * @param secret whether the member can still answer the question for a point, so that the verdict would be a hint
     */
    public record Entry(Regrade regrade, Revision revision, boolean replaced, boolean secret) {}

    public Card of(List<Entry> entries, int more) {
        int count = entries.size() + more;
        Phrase news = Phrase.of(
                "✏️ **A correction** to {} that you answered", count == 1 ? "a question" : count + " questions");
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text(news)));
        for (Entry entry : entries) {
            Regrade regrade = entry.regrade();
            String stem = entry.revision().exam().label() + " · "
                    + Text.excerpt(entry.revision().stem());
            blocks.add(new RichText().quote().add(TextRun.plain(stem)).blocks().get(0));
            if (regrade.change() != Regrade.Change.VOIDED) {
                blocks.add(Text.withButton(verdict(entry), HistoryHandlers.button("See why", regrade.showingId())));
            } else if (entry.replaced()) {
                blocks.add(Text.withButton(
                        verdict(entry), PracticeHandlers.questionButton("Try the new version", regrade.questionId())));
            } else {
                blocks.add(render.text("{}", verdict(entry)));
            }
        }
        if (more > 0) {
            blocks.add(render.text("…and {} more. `/quiz history` shows each answer as it now stands.", more));
        }
        return render.card(news, blocks);
    }

    private static String verdict(Entry entry) {
        boolean ranked = entry.regrade().ranked();
        if (entry.secret() && entry.regrade().change() != Regrade.Change.VOIDED) {
            return "Its answer has changed, and yours is regraded. It, or one with the same options, is open in a channel or in your running mock, so answer it there to see how.";
        }
        return switch (entry.regrade().change()) {
            case NOW_RIGHT -> "Its answer was wrong, and you were right." + (ranked ? " You have the point." : "");
            case NOW_WRONG ->
                "Its answer was wrong, so yours no longer counts as right."
                        + (ranked ? " The point is taken back; your streak is safe." : "");
            case STILL_WRONG ->
                "The answer that you were shown was wrong. Your score is the same, but please read the right one.";
            case VOIDED ->
                "It was voided, so don't rely on the answer that you saw."
                        + (ranked ? " It counts for nobody; your streak is safe." : "");
        };
    }
}
