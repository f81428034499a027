package dev.studyhall.features.disputes.slack;

import dev.studyhall.core.bank.Listing;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Locale;

/** The direct messages about reports. None of them gives a key. */
public final class ReportNoticeView {
    private final Renderer render;

    public ReportNoticeView(Renderer render) {
        this.render = render;
    }

    /** It leaves the reason out, which would be a hint to someone who has yet to answer. */
    public Card reported(Listing listing, Report.Reason reason) {
        Phrase news = Phrase.of(
                switch (reason) {
                    case PROPOSED -> "✍️ A member has written a question for {}, and it waits for approval.";
                    case EDIT_PROPOSED ->
                        "✍️ A member has edited their question in {}, and the edit waits for approval.";
                    default -> "🚩 A question of {} needs a look.";
                },
                label(listing));
        return render.card(
                news,
                List.of(
                        render.text(news),
                        Text.withButton(
                                Text.excerpt(listing.asked().stem()),
                                CaseHandlers.button("Open", listing.questionId()))));
    }

    public Card decided(Listing listing, Report.Outcome outcome) {
        Phrase news = Phrase.of(
                switch (outcome) {
                    case CORRECTED -> "The {} question that you reported has been edited. Thank you.";
                    case WITHDRAWN -> "The {} question that you reported has been withdrawn. Thank you.";
                    case KEPT ->
                        "The {} question that you reported has been looked at, and stays as it is. Thank you for checking.";
                    case APPROVED -> "Your question for {} is approved, and in the bank.";
                    case EDITED_FOR_AUTHOR ->
                        "The owners of {} have saved a new version of your question. If it lacks your edit, send that again.";
                    case EDIT_DECLINED -> "The owners of {} did not take your edit.";
                    case DECLINED -> "The owners of {} did not take your question.";
                },
                label(listing));
        return render.card(
                news,
                List.of(
                        render.text(news),
                        Text.note(Text.excerpt(listing.asked().stem()))));
    }

    private static String label(Listing listing) {
        return listing.exam().toUpperCase(Locale.ROOT);
    }
}
