package dev.studyhall.features.cohort.plan;

import dev.studyhall.features.cohort.plan.slack.WeekView;
import dev.studyhall.features.daily.message.ChannelMessage;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import java.util.UUID;

/** Tells a channel that the rest of its plan has moved, after a pause or else for a new exam date. */
@StoredAs("PlanMoved")
public record PlanMovedMessage(UUID planId, boolean afterPause) implements ChannelMessage {
    @Override
    public Step step(Sending sending) {
        return ChannelPlan.find(sending.tx(), sending.workspace(), planId, sending.now())
                .map(shown -> sending.send(new WeekView(sending.services()).moved(shown, afterPause)))
                .orElseGet(Step::drop);
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.POSTS;
    }

    @Override
    public String label() {
        return "news of the plan";
    }
}
