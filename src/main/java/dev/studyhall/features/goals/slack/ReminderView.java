package dev.studyhall.features.goals.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.goals.ReminderNotice;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.readiness.Pace;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.features.review.slack.ReviewHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The daily reminder. */
public final class ReminderView {
    /** A backlog beyond this is not held over anyone. */
    private static final int A_DAYS_REVIEWS = 20;

    private final Renderer render;

    public ReminderView(Renderer render) {
        this.render = render;
    }

    public Card of(ReminderNotice reminder) {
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
            lines.add(new ProgressBlocks(render).pace(pace));
            buttons.add(PracticeHandlers.drillButton(
                    "New questions", new Drill(pace.goal().exam(), null, null)));
        }
        Widgets.primary(buttons.get(0));
        if (reminder.last()) {
            lines.add(Phrase.of(
                    "This is the last reminder, since the others went unanswered. `/quiz remind` starts them again."));
        } else {
            buttons.add(ReminderHandlers.stopButton());
        }
        return render.card(news, List.of(render.lines(lines), Widgets.row(buttons)));
    }
}
