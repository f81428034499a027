package dev.studyhall.features.leaderboard;

import dev.studyhall.core.group.Post;
import dev.studyhall.features.daily.ClosedPost;
import dev.studyhall.features.daily.message.ChannelMessage;
import dev.studyhall.features.daily.message.ChannelSummary;
import dev.studyhall.features.leaderboard.slack.DiscussionBlocks;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.LocalDate;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The reply in a weekly post's thread, about its hardest question. */
@StoredAs("WeeklyThread")
public record WeeklyThreadMessage(long groupId, LocalDate monday, UUID postId) implements ChannelSummary {
    @Override
    public Step step(Sending sending) {
        return sendUnlessOpenAgain(sending, ChannelMessage.post(sending, postId));
    }

    @Override
    public Card write(Sending sending) {
        Post post = ChannelMessage.post(sending, postId);
        return new DiscussionBlocks(sending.render())
                .thread(ClosedPost.of(sending.tx(), sending.workspace(), post, sending.now()));
    }

    @Override
    public @Nullable String threadTs(Sending sending) {
        return new DeliveryTable(sending.tx())
                .of(sending.workspace(), new WeeklyMessage(groupId, monday))
                .orElseThrow()
                .messageTs();
    }

    @Override
    public Optional<String> once() {
        return Optional.of("thread " + postId);
    }

    @Override
    public String label() {
        return "weekly post";
    }
}
