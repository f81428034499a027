package dev.studyhall.features.ask;

import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.ask.slack.AskView;
import dev.studyhall.features.daily.message.ChannelMessage;
import dev.studyhall.features.daily.message.ClosingMessage;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A member's line, in its question's thread. It may give the key away, so it waits while the question is open. */
@StoredAs("AskLine")
public record LineMessage(UUID threadId, UUID lineId) implements ChannelMessage, Amendment.Amendable {
    private static final Duration SHORTEST_WAIT = Duration.ofSeconds(2);

    @Override
    public Step step(Sending sending) {
        AskTable asks = new AskTable(sending.tx());
        AskThread thread = asks.thread(threadId);
        if (asks.line(lineId).isEmpty() || thread.gone() || asks.isOff(thread.groupId())) {
            return Step.drop();
        }
        Optional<Instant> openUntil =
                new HeldKeyQuery(sending.tx(), sending.workspace()).openUntil(thread.questionId(), sending.now());
        if (openUntil.isPresent()) {
            return Step.waitUntil(openUntil.get());
        }
        return isBehindAnother(sending, thread)
                ? Step.waitUntil(nextLook(sending, thread))
                : sending.send(write(sending));
    }

    @Override
    public Card write(Sending sending) {
        AskTable asks = new AskTable(sending.tx());
        AskView view = new AskView(sending.render());
        return asks.line(lineId)
                .map(line -> view.line(line, asks.thread(threadId)))
                .orElseGet(view::erased);
    }

    @Override
    public @Nullable String threadTs(Sending sending) {
        return new AskTable(sending.tx()).thread(threadId).messageTs();
    }

    @Override
    public void arrived(Sending sending, String messageTs) {
        ChannelMessage.super.arrived(sending, messageTs);
        new AskTable(sending.tx()).setPosted(lineId, sending.now());
    }

    @Override
    public void refused(Sending sending, Messenger.Outcome refusal) {
        if (refusal.error().equals(Messenger.PARENT_DELETED)) {
            new AskTable(sending.tx()).setGone(threadId);
        }
        sending.drop();
    }

    /** The member gets their line back, and it no longer counts against their limit. */
    @Override
    public void dropped(Sending sending) {
        new AskTable(sending.tx()).line(lineId).ifPresent(line -> {
            new AskTable(sending.tx()).delete(lineId);
            sending.services()
                    .outbox()
                    .add(
                            sending.tx(),
                            sending.workspace(),
                            sending.delivery().group(),
                            new NotAskedNotice(line.member(), line.line()),
                            sending.now(),
                            Outbox.USUAL_LIFE);
        });
    }

    @Override
    public Optional<String> once() {
        return Optional.of("ask " + lineId);
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.REPLIES;
    }

    @Override
    public String label() {
        return "member's question";
    }

    /** The thread's first message, or its post's closing reply. */
    private static boolean isBehindAnother(Sending sending, AskThread thread) {
        UUID postId = thread.postId();
        return thread.messageTs() == null
                || (postId != null
                        && new DeliveryTable(sending.tx()).isOnItsWay(sending.workspace(), new ClosingMessage(postId)));
    }

    /** The longer the other message is overdue, the less often it is looked for. */
    private static Instant nextLook(Sending sending, AskThread thread) {
        UUID postId = thread.postId();
        Instant closesAt = postId == null
                ? Instant.MIN
                : ChannelMessage.post(sending, postId).closesAt();
        Duration overdue = Duration.between(Collections.max(List.of(closesAt, sending.dueAt())), sending.now());
        return overdue.isNegative()
                ? closesAt
                : sending.now().plus(SHORTEST_WAIT).plus(overdue.dividedBy(4));
    }
}
