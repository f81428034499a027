package dev.studyhall.features.cohort.plan;

import dev.studyhall.features.cohort.plan.slack.WeekView;
import dev.studyhall.features.daily.message.ChannelSummary;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;
import java.util.UUID;

/** The post that opens a week of a plan. */
@StoredAs("PlanWeek")
public record WeekMessage(UUID planId, int number) implements ChannelSummary {
    @Override
    public Step step(Sending sending) {
        boolean isOpen = new StudyPlanTable(sending.tx())
                .find(sending.workspace(), planId)
                .filter(plan -> plan.week() == number)
                .isPresent();
        return isOpen ? sending.send(write(sending)) : Step.drop();
    }

    @Override
    public Card write(Sending sending) {
        WeekView view = new WeekView(sending.services());
        return ChannelPlan.find(sending.tx(), sending.workspace(), planId, sending.now())
                .filter(shown -> number <= shown.plan().weeks().size())
                .map(shown -> view.opening(shown, number, ReadingLinks.of(sending.tx(), shown, number, sending.now())))
                .orElseGet(view::dropped);
    }

    @Override
    public Optional<String> once() {
        return Optional.of("plan week " + planId + " " + number);
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.POSTS;
    }

    @Override
    public String label() {
        return "post for the week";
    }
}
