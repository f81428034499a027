package dev.studyhall.features.daily.message;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostListener;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.features.daily.ChannelDeliveryTable;
import dev.studyhall.features.daily.slack.PostView;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A question for a channel. Its delivery shares the post's id. */
@StoredAs("Asking")
public record PostMessage(UUID postId) implements ChannelMessage {
    private static final Duration TURN = Duration.ofSeconds(2);

    /** How long it lets another feature's message go first, so that the question ends up on screen. */
    private static final Duration PRECEDENCE = Duration.ofSeconds(10);

    private static final Set<String> UNSHOWABLE = Set.of("invalid_blocks", "msg_blocks_too_long", "msg_too_long");

    @Override
    public Step step(Sending sending) {
        Tx tx = sending.tx();
        Instant now = sending.now();
        Group group = ChannelMessage.group(sending);
        Post post = ChannelMessage.post(sending, postId);
        boolean calledOff = group.state() == Group.State.STOPPED || (post.scheduled() && group.isPausedAt(now));
        if (calledOff || !post.isOpenAt(now) || post.voided()) {
            return Step.drop();
        }
        if (new ChannelDeliveryTable(tx).isBehindAnother(post) || letsAnotherGoFirst(sending, group, post)) {
            return Step.waitUntil(now.plus(TURN));
        }
        Revision revision = new BankTable(tx, group.workspace()).revision(post.revisionId());
        if (revision.isRetracted()) {
            return Step.drop();
        }
        Optional<Integer> lastTurnout = new PostTable(tx)
                .latest(group.id())
                .filter(last -> post.ordinal() == 1 && !last.isOpenAt(now))
                .map(last -> new AnswerTable(tx).votes(last).total());
        return sending.send(
                new PostView(post, group, revision.exam(), revision.asked(post.order()), lastTurnout).card());
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.POSTS;
    }

    @Override
    public String label() {
        return "question";
    }

    @Override
    public void arrived(Sending sending, String messageTs) {
        Group group = ChannelMessage.group(sending);
        ChannelOutbox outbox = new ChannelOutbox(sending.services());
        outbox.postArrived(sending.tx(), group, ChannelMessage.post(sending, postId), messageTs);
        if (new GroupTable(sending.tx()).setProblem(group.id(), null)) {
            outbox.retryNow(sending.tx(), group);
        }
    }

    @Override
    public void refused(Sending sending, Messenger.Outcome refusal) {
        // A question that Slack cannot show stays used, or the channel would draw it again day after day.
        boolean ended = UNSHOWABLE.contains(refusal.error())
                ? new DeliveryTable(sending.tx())
                        .move(sending.delivery(), Delivery.State.DROPPED)
                        .isPresent()
                : sending.drop();
        if (ended) {
            new ChannelOutbox(sending.services())
                    .tellProblem(sending.tx(), ChannelMessage.group(sending), refusal.error());
        }
    }

    @Override
    public void dropped(Sending sending) {
        new PostTable(sending.tx()).setDropped(postId);
    }

    private static boolean letsAnotherGoFirst(Sending sending, Group group, Post post) {
        return sending.now().isBefore(sending.dueAt().plus(PRECEDENCE))
                && sending.services().registry().all(PostListener.class).stream()
                        .anyMatch(it -> it.goesFirst(sending.tx(), group, post));
    }
}
