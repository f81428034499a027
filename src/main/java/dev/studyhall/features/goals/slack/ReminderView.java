package dev.studyhall.features.goals.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.goals.ReminderNotice;
import dev.studyhall.features.readiness.Pace;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.features.today.slack.TodayHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The daily reminder. */
public final class ReminderView {

    private final Renderer render;

    public ReminderView(Renderer render) {
        this.render = render;
    }

    public Card of(ReminderNotice reminder) {
        Phrase news = Phrase.of(
                reminder.due() == 0
                        ? "🔔 **Today's set is ready**, with new questions."
                        : "🔔 **Today's set is ready**, with reviews that are due.");
        List<Phrase> lines = new ArrayList<>(List.of(news));
        Pace pace = reminder.pace();
        if (pace != null) {
            lines.add(new ProgressBlocks(render).pace(pace));
        }
        List<ButtonElement> buttons = new ArrayList<>(List.of(Widgets.primary(TodayHandlers.button(
                "Start today's set", pace == null ? null : pace.goal().exam()))));

        if (reminder.last()) {
            lines.add(Phrase.of(
                    "This is the last reminder, since the others went unanswered. `/quiz remind` starts them again."));
        } else {
            buttons.add(ReminderHandlers.stopButton());
        }
        return render.card(news, List.of(render.lines(lines), Widgets.row(buttons)));
    }
}
