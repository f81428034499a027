package dev.studyhall.features.disputes.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.features.disputes.Cases;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lists of questions, each with a button that opens it. */
final class QueueView {
    private final Renderer render;

    QueueView(Renderer render) {
        this.render = render;
    }

    Card of(Cases.Queue queue) {
        if (queue.total() == 0) {
            return render.card(
                    Phrase.of("No reports are waiting for you."),
                    Phrase.of(
                            "They come here from the **Report** button under a breakdown, for the channels that you organise and the banks that you own."));
        }
        String title = Phrase.count(queue.total(), "question") + " to look at";
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header(title)));
        queue.entries().forEach(entry -> blocks.add(line(reasons(entry.reasons()), entry)));
        int next = queue.from() + queue.entries().size();
        if (queue.total() > Cases.PAGE_SIZE) {
            blocks.add(Widgets.row(
                    Widgets.button(next < queue.total() ? "More" : "Back to the first", CaseHandlers.QUEUE, next)));
        }
        return new Card("Reports", title + ".", blocks);
    }

    Card found(String text, List<Cases.Entry> found) {
        if (found.isEmpty()) {
            return render.card(
                    text.isEmpty()
                            ? Phrase.of("You have no questions of your own to edit yet. Type `/quiz add` to write one.")
                            : Phrase.of(
                                    "No question that you may edit has the id or the words `{}`.", Words.echo(text)),
                    Phrase.of(
                            "Authors, a bank's owners and admins can edit. Anyone can tap **Report** under a breakdown."));
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("Questions that you can edit")));
        found.forEach(entry -> blocks.add(line(CaseView.state(entry.listing()), entry)));
        blocks.add(render.tip(
                "The newest come first. To find another, type `/quiz edit` and its id or a few of its words."));
        return new Card("Edit", "Questions that you can edit.", blocks);
    }

    private static LayoutBlock line(String about, Cases.Entry entry) {
        Listing listing = entry.listing();
        return Text.withButton(
                listing.exam().toUpperCase(Locale.ROOT) + " · " + about + "\n"
                        + Text.excerpt(entry.concept().orElse(listing.asked().stem())),
                CaseHandlers.button("Open", listing.questionId()));
    }

    private static String reasons(List<Report.Reason> reasons) {
        if (reasons.isEmpty()) {
            return "🔒 Open in a channel";
        }
        return ReportHandlers.inWords(reasons.get(0))
                + (reasons.size() == 1 ? "" : " (" + Phrase.count(reasons.size(), "report") + ")");
    }
}
