package dev.studyhall.features.disputes;

import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.features.disputes.slack.ReportNoticeView;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;

/** Tells a member what came of their report or proposal. */
@StoredAs("OutcomeNotice")
public record OutcomeNotice(String recipient, long questionId, Report.Outcome outcome) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        Listing listing = new ListingQuery(sending.tx(), sending.workspace())
                .find(questionId)
                .orElseThrow();
        return Optional.of(new ReportNoticeView(sending.render()).decided(listing, outcome));
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.BULK;
    }
}
