package dev.studyhall.features.goals;

import dev.studyhall.features.goals.slack.ReminderView;
import dev.studyhall.features.readiness.Pace;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A member's daily reminder.
 *
 * @param due reviews
 * @param last whether no more will follow
 */
@StoredAs("Reminder")
public record ReminderNotice(
        String recipient, LocalDate date, int due, @Nullable Pace pace, boolean last) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        boolean wanted = last
                || new ReminderTable(sending.tx()).reminder(sending.recipient()).isPresent();
        return wanted ? Optional.of(new ReminderView(sending.render()).of(this)) : Optional.empty();
    }

    @Override
    public Optional<String> once() {
        return Optional.of("reminder " + recipient + " " + date);
    }
}
