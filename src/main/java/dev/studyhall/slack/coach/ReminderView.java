package dev.studyhall.slack.coach;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.domain.Drill;
import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.Subject;
import dev.studyhall.domain.learning.Pace;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.kit.Widgets;
import dev.studyhall.slack.question.PracticeHandlers;
import java.util.ArrayList;
import java.util.List;

/** The daily reminder. */
public final class ReminderView {
    /** A backlog beyond this is not held over anyone. */
    private static final int A_DAYS_REVIEWS = 20;

    private final Voice voice;

    public ReminderView(Voice voice) {
        this.voice = voice;
    }

    public Card of(Subject.Reminder reminder) {
        int due = reminder.due();
        Phrase news = due == 0
                ? Phrase.of("🔔 Time for today's new questions.")
                : due > A_DAYS_REVIEWS
                        ? Phrase.of(
                                "🔔 Reviews are due. **{}** is plenty for today, and the misses come first.",
                                A_DAYS_REVIEWS)
                        : Phrase.of("🔔 **{}** due today.", Phrase.count(due, "review") + (due == 1 ? " is" : " are"));
        List<Phrase> lines = new ArrayList<>(List.of(news));
        List<ButtonElement> buttons = new ArrayList<>();
        if (due > 0) {
            buttons.add(ReviewHandlers.button("Review"));
        }
        Pace pace = reminder.pace();
        if (pace != null) {
            lines.add(new ProgressBlocks(voice).pace(pace));
            buttons.add(PracticeHandlers.drillButton(
                    "New questions", new Drill(pace.goal().exam(), null, null)));
        }
        Widgets.primary(buttons.get(0));
        if (reminder.last()) {
            lines.add(Phrase.of(
                    "This is the last reminder, since the others went unanswered. `/quiz remind` starts them again."));
        } else {
            buttons.add(GoalHandlers.stopButton());
        }
        return voice.card(news, List.of(voice.lines(lines), Widgets.row(buttons)));
    }
}
