package dev.studyhall.slack.question;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.Sheet;
import dev.studyhall.domain.Votes;
import dev.studyhall.slack.dispute.ReportHandlers;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Pages;
import dev.studyhall.slack.kit.Text;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.kit.Widgets;
import dev.studyhall.study.delivery.Outgoing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The reply in a closed question's thread. It names nobody. */
public final class ClosingView {
    private static final int BAR_CELLS = 5;

    private final Voice voice;

    public ClosingView(Voice voice) {
        this.voice = voice;
    }

    public Card of(Outgoing.ClosingReply closing, int page) {
        if (closing.post().voided()) {
            return voice.card(Reasons.voided());
        }
        Sheet sheet = closing.sheet();
        Votes votes = closing.votes();
        Set<String> key = sheet.question().key();
        List<LayoutBlock> blocks = new ArrayList<>(Reasons.caution(closing.revision()));
        blocks.add(voice.say("This question has closed. The answer is **{}**.", Reasons.letters(sheet, key)));
        blocks.add(Text.note(turnout(votes, key)));

        sheet.lines().forEach(line -> blocks.addAll(Reasons.option(mark(line, votes), line.option())));
        blocks.addAll(Reasons.lessons(closing.revision()));
        String exam = closing.revision().exam().label();
        List<LayoutBlock> shown =
                Pages.page(blocks, page, AnswerHandlers.CLOSING, closing.post().id());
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
                : Phrase.count(votes.total(), "member") + " answered. Shares are shown from " + Votes.ANONYMOUS_FROM
                        + " answers up.";
    }

    private static String mark(Sheet.Line line, Votes votes) {
        String mark = Reasons.mark(line);
        if (!votes.areAnonymous()) {
            return mark;
        }
        int percent = votes.percentPicking(line.option().id());
        return Text.bar(percent, BAR_CELLS) + "  " + percent + "%  " + mark;
    }
}
