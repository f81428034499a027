package dev.studyhall.features.cohort;

import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.result.ExamResult;
import dev.studyhall.features.cohort.result.ExamResultTable;
import dev.studyhall.features.cohort.slack.JoinView;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A nudge. Whether it is still called for is checked again as it is sent. */
@StoredAs("Nudge")
public record NudgeNotice(String recipient, UUID planId, Instant at) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        Tx tx = sending.tx();
        NudgeTable.Nudge nudge =
                new NudgeTable(tx).find(sending.recipient(), at).orElse(null);
        Membership membership = new MembershipTable(tx).find(planId, recipient).orElse(null);
        if (nudge == null
                || membership == null
                || membership.state() != Membership.State.SHARING
                || sending.now().isAfter(at.plus(Nudges.GAP))) {
            return Optional.empty();
        }
        // Organisers are not told that a result is pending, so they may well ask.
        return ChannelPlan.find(tx, sending.workspace(), planId, sending.now())
                .filter(shown -> !shown.isOver() && shown.plan().pausedOn() == null)
                .filter(shown -> Cohort.rowsOf(tx, shown, List.of(membership))
                        .get(0)
                        .standing()
                        .callsForNudge())
                .filter(shown -> new ExamResultTable(tx)
                        .find(sending.recipient(), shown.exam().id())
                        .filter(it -> it.outcome() == ExamResult.Outcome.PENDING
                                && it.recordedOn().plusMonths(1).isAfter(shown.today()))
                        .isEmpty())
                .map(shown -> new JoinView(sending.render()).nudge(shown, nudge.sender(), nudge.line()));
    }

    @Override
    public void arrived(Sending sending, String messageTs) {
        Notice.super.arrived(sending, messageTs);
        new NudgeTable(sending.tx()).setArrived(sending.recipient(), sending.now());
    }

    @Override
    public void dropped(Sending sending) {
        new NudgeTable(sending.tx()).clearLine(sending.recipient(), at);
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.BULK;
    }
}
