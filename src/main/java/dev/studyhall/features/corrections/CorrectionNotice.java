package dev.studyhall.features.corrections;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.features.corrections.slack.CorrectionView;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.List;
import java.util.Optional;

/**
 * Tells a member that answers of theirs were regraded or voided.
 *
 * @param more how many further questions that happened to
 */
@StoredAs("CorrectionNotice")
public record CorrectionNotice(String recipient, List<Regrade> regrades, int more) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        List<CorrectionView.Entry> entries = regrades.stream()
                .filter(it -> stillHolds(sending, it))
                .map(it -> entry(sending, it))
                .toList();
        return entries.isEmpty()
                ? Optional.empty()
                : Optional.of(new CorrectionView(sending.render()).of(entries, more));
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.BULK;
    }

    /** A notice can wait for its turn, and so be overtaken by that of a later correction. */
    private static boolean stillHolds(Sending sending, Regrade regrade) {
        return regrade.change() == Regrade.Change.VOIDED
                || new AnswerTable(sending.tx())
                        .isRight(sending.recipient(), regrade.questionId(), regrade.showingId())
                        .equals(Optional.of(regrade.change() == Regrade.Change.NOW_RIGHT));
    }

    private CorrectionView.Entry entry(Sending sending, Regrade regrade) {
        Tx tx = sending.tx();
        Revision revision = new BankTable(tx, sending.workspace()).revision(regrade.revisionId());
        Listing listing = new ListingQuery(tx, sending.workspace())
                .find(regrade.questionId())
                .orElseThrow();
        KeyAccess key = new KeyGate(tx, sending.workspace(), sending.now()).reveal(recipient, revision);
        return new CorrectionView.Entry(
                regrade,
                revision,
                listing.replaces(regrade.revisionId()),
                key.ifVisible().isEmpty());
    }
}
