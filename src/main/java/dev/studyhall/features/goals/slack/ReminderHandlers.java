package dev.studyhall.features.goals.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.goals.ReminderChange;
import dev.studyhall.features.goals.Reminders;
import dev.studyhall.features.settings.slack.SettingsLine;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Schedule;
import java.util.List;

/** {@code /quiz remind}, and its line in the settings. */
public final class ReminderHandlers implements SettingsLine {
    private static final String REMIND = "remind";
    private static final String OFF = "off";

    private final Reminders reminders;
    private final Renderer render;

    public ReminderHandlers(Services services) {
        this.reminders = new Reminders(services);
        this.render = services.render();
    }

    static ButtonElement stopButton() {
        return Widgets.button("Stop reminders", REMIND, OFF);
    }

    public void addTo(Routes routes) {
        routes.verb(command -> remind(command.member(), command.arguments()), "remind", "reminder", "reminders")
                .suggestUnlessRefused(ReminderHandlers::check)
                .changesThings();
        routes.button(REMIND, Routes.Place.IN_PLACE, click -> remind(click.member(), click.value()));
    }

    @Override
    public LayoutBlock line(Member member) {
        return reminders
                .of(member)
                .map(daily -> Text.withButton(
                        "Your reminder comes " + daily.inWords() + ", if there is something to do.", stopButton()))
                .orElseGet(() -> Text.withButton(
                        "You get no daily reminder.",
                        Widgets.button("Remind me at " + Reminders.USUAL_TIME, REMIND, Reminders.USUAL_TIME)));
    }

    private static void check(Command command) {
        if (!command.arguments().equals(OFF)) {
            ReminderChange.read(command.arguments());
        }
    }

    private Card remind(Member member, String typed) {
        if (ReminderChange.isOff(Words.of(typed))) {
            reminders.stop(member);
            return render.card(Phrase.of("🔕 No more reminders. `/quiz remind 18:00` starts them again."));
        }
        Schedule daily = reminders.start(member, ReminderChange.read(typed));
        Phrase news = Phrase.of("🔔 Your reminder comes **{}**, if there is something to do.", daily.inWords());
        return render.card(
                news,
                List.of(
                        render.text(news),
                        render.tip("At most one a day, and they stop by themselves after " + Reminders.MAX_UNHEEDED
                                + " without an answer. To change it: `/quiz remind 7:30 weekdays`."),
                        Widgets.row(stopButton())));
    }
}
