package dev.studyhall.features.ask;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.ask.slack.AskView;
import dev.studyhall.features.daily.message.ChannelMessage;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;
import java.util.UUID;

/** Puts a question that had no post to the channel, without its key, so that members' lines have a thread. */
@StoredAs("AskThread")
public record ThreadStartMessage(UUID threadId) implements ChannelMessage, Amendment.Amendable {
    @Override
    public Step step(Sending sending) {
        AskTable asks = new AskTable(sending.tx());
        AskThread thread = asks.thread(threadId);
        boolean wanted = !thread.gone() && !asks.linesIn(threadId).isEmpty() && !asks.isOff(thread.groupId());
        if (!wanted || revision(sending, thread).isRetracted()) {
            return Step.drop();
        }
        return new HeldKeyQuery(sending.tx(), sending.workspace())
                .openUntil(thread.questionId(), sending.now())
                .map(Step::waitUntil)
                .orElseGet(() -> sending.send(write(sending)));
    }

    @Override
    public Card write(Sending sending) {
        AskThread thread = new AskTable(sending.tx()).thread(threadId);
        return new AskView(sending.render()).threadStart(thread, revision(sending, thread));
    }

    /** Its lines may have waited long for it, and be looking only seldom. */
    @Override
    public void arrived(Sending sending, String messageTs) {
        ChannelMessage.super.arrived(sending, messageTs);
        new AskTable(sending.tx()).setMessageTs(threadId, messageTs);
        for (AskedLine line : new AskTable(sending.tx()).linesIn(threadId)) {
            new DeliveryTable(sending.tx())
                    .of(sending.workspace(), new LineMessage(threadId, line.id()))
                    .ifPresent(waiting -> sending.services()
                            .outbox()
                            .schedule(sending.tx(), waiting.id(), sending.now().plusSeconds(1)));
        }
    }

    @Override
    public void dropped(Sending sending) {
        new AskTable(sending.tx()).setGone(threadId);
    }

    /** Without its id, nothing can be posted under it. */
    @Override
    public void inDoubt(Sending sending) {
        dropped(sending);
    }

    @Override
    public Optional<String> once() {
        return Optional.of("ask thread " + threadId);
    }

    @Override
    public String label() {
        return "member's question";
    }

    private static Revision revision(Sending sending, AskThread thread) {
        return new BankTable(sending.tx(), sending.workspace()).revision(thread.revisionId());
    }
}
