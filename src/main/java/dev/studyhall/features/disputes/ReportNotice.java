package dev.studyhall.features.disputes;

import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.features.disputes.slack.ReportNoticeView;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells someone who can act on it that a question has joined the queue of reports.
 *
 * @param plannedAt set by a task that may run twice
 */
@StoredAs("ReportNotice")
public record ReportNotice(
        String recipient,
        long questionId,
        Report.Reason reason,
        @Nullable Instant plannedAt) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        if (new ReportTable(sending.tx(), sending.workspace()).about(questionId).isEmpty()) {
            return Optional.empty();
        }
        Listing listing = new ListingQuery(sending.tx(), sending.workspace())
                .find(questionId)
                .orElseThrow();
        return Optional.of(new ReportNoticeView(sending.render()).reported(listing, reason));
    }

    @Override
    public Optional<String> once() {
        return Optional.ofNullable(plannedAt).map(at -> "report " + recipient + " " + questionId + " " + at);
    }
}
