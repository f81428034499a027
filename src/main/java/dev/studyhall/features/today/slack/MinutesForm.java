package dev.studyhall.features.today.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.features.settings.slack.SettingsLine;
import dev.studyhall.features.today.DailySets;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** Where a member chooses their minutes a day without typing. */
public final class MinutesForm implements SettingsLine {
    private static final String ID = "minutes";
    private static final List<Integer> OFFERED = List.of(5, 10, 15, 20, 30, 45, 60, 90, 120);

    private final DailySets sets;
    private final Renderer render;

    public MinutesForm(Services services) {
        this.sets = new DailySets(services);
        this.render = services.render();
    }

    static ButtonElement button() {
        return Widgets.button("Change my minutes", ID, ID);
    }

    public void addTo(Routes routes) {
        routes.button(
                ID,
                Routes.Place.IN_PLACE,
                click -> Form.behindButton(
                        Widgets.form("Your daily set", "Save", ID, "", List.of(input(click.member())))));
        routes.form(ID, submission -> {
            Phrase news = TodayView.size(save(submission));
            return render.card(
                    news,
                    List.of(
                            render.text(news),
                            Widgets.row(Widgets.primary(TodayHandlers.inPlace("Go to today's set", null)))));
        });
    }

    @Override
    public LayoutBlock line(Member member) {
        return Text.withButton(render.plain(TodayView.size(sets.time(member))), button());
    }

    /** Other forms can hold it too. */
    public LayoutBlock input(Member member) {
        int chosen = sets.time(member).minutes();
        return FormFields.select(
                ID,
                "Minutes a day",
                Stream.concat(OFFERED.stream(), Stream.of(chosen))
                        .distinct()
                        .sorted()
                        .map(minutes -> Widgets.option(minutes + " minutes", minutes))
                        .toList(),
                Integer.toString(chosen));
    }

    public DailyTime save(Submission submission) {
        DailyTime time =
                DailyTime.checked(Click.parse(submission.inputs().one(ID).orElse(""), Integer::valueOf));
        sets.setTime(submission.member(), time);
        return time;
    }
}
