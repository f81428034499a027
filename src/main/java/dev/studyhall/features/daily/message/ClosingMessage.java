package dev.studyhall.features.daily.message;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.daily.ClosedPost;
import dev.studyhall.features.daily.slack.ClosingView;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** The reply in a closed question's thread. */
@StoredAs("Closing")
public record ClosingMessage(UUID postId) implements ChannelSummary {
    /** One that is first taken up this late shows that the bot was down, and taking no answers. */
    private static final Duration OUTAGE = Duration.ofMinutes(15);

    @Override
    public Step step(Sending sending) {
        Post post = ChannelMessage.post(sending, postId);
        Instant safe = new PostTable(sending.tx()).keySafeFrom(post);
        if (sending.now().isAfter(safe.plus(OUTAGE))) {
            excuseIfNeverTakenUp(sending);
            return sendUnlessOpenAgain(sending, post);
        }
        if (sending.now().isBefore(safe)) {
            return Step.waitUntil(safe);
        }
        return new HeldKeyQuery(sending.tx(), sending.workspace())
                .openOutsidePostsUntil(post.questionId(), sending.now())
                .map(until -> waitUntil(sending, until))
                .orElseGet(() -> sending.send(write(sending)));
    }

    @Override
    public Card write(Sending sending) {
        Post post = ChannelMessage.post(sending, postId);
        return new ClosingView(sending.render())
                .of(ClosedPost.of(sending.tx(), sending.workspace(), post, sending.now()), 1);
    }

    @Override
    public String threadTs(Sending sending) {
        return requireNonNull(ChannelMessage.post(sending, postId).messageTs());
    }

    @Override
    public Optional<String> once() {
        return Optional.of("closing " + postId);
    }

    @Override
    public String label() {
        return "closing reply";
    }

    @Override
    public Step expired(Sending sending) {
        excuseIfNeverTakenUp(sending);
        return Step.drop();
    }

    /** It may wait long for its turn, and that must not be taken for an outage. */
    @Override
    public void postponed(Sending sending) {
        if (sending.now().isBefore(sending.dueAt().plus(OUTAGE))) {
            new DeliveryTable(sending.tx()).setTakenUp(sending.delivery().id(), sending.now());
        }
    }

    @Override
    public void refused(Sending sending, Messenger.Outcome refusal) {
        if (refusal.isLostAccess() || refusal.error().equals(Messenger.PARENT_DELETED)) {
            new PostTable(sending.tx()).setExcused(postId);
        }
        ChannelSummary.super.refused(sending, refusal);
    }

    private Step waitUntil(Sending sending, Instant until) {
        postponed(sending);
        return Step.waitUntil(until);
    }

    private void excuseIfNeverTakenUp(Sending sending) {
        if (sending.delivery().attemptedAt() == null) {
            new PostTable(sending.tx()).setExcused(postId);
        }
    }
}
