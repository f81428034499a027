package dev.studyhall.features.cohort.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.features.cohort.Joining;
import dev.studyhall.features.cohort.Membership;
import dev.studyhall.features.cohort.Nudges;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.features.cohort.plan.slack.PlanButtons;
import dev.studyhall.features.cohort.plan.slack.WeekView;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.settings.slack.SettingsLine;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.UUID;

/** A member's own buttons: joining, sharing, leaving, and whether they take nudges. */
public final class JoinHandlers implements HomeSection, SettingsLine {
    private static final String NUDGES = "nudges";
    private static final int PLANS_SHOWN = 3;

    private final Joining joining;
    private final Nudges nudges;
    private final JoinView view;
    private final ReplyView replies;
    private final Renderer render;

    public JoinHandlers(Services services) {
        this.joining = new Joining(services);
        this.nudges = new Nudges(services);
        this.view = new JoinView(services.render());
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.button(PlanButtons.JOIN, Routes.Place.ASIDE, click -> own(click.member(), click.id()));
        routes.button(
                JoinView.CONSENT,
                Routes.Place.IN_PLACE,
                click -> view.consent(joining.place(click.member(), click.id())));
        routes.button(JoinView.SET, Routes.Place.IN_PLACE, click -> {
            Membership.State state = Click.parse(click.detail(), Membership.State::valueOf);
            if (state == Membership.State.INVITED) {
                throw MemberException.stale();
            }
            return set(click.member(), click.id(), state);
        });
        routes.button(
                PlanButtons.PRACTISE,
                Routes.Place.ASIDE,
                click -> replies.of(joining.practise(click.member(), click.id())));

        routes.button(NUDGES, Routes.Place.IN_PLACE, click -> {
            nudges.setOff(click.member(), click.value().equals("off"));
            return render.card(Phrase.of("Your choice is saved."), List.of(line(click.member())));
        });
    }

    @Override
    public LayoutBlock line(Member member) {
        return nudges.areOff(member)
                ? Text.withButton(
                        "Organisers of a study plan cannot nudge you.", Widgets.button("Allow nudges", NUDGES, "on"))
                : Text.withButton(
                        "If you share your progress in a study plan, its organisers can nudge you.",
                        Widgets.button("Stop nudges", NUDGES, "off"));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        List<Joining.Place> places = joining.places(overview.member(), PLANS_SHOWN);
        List<ChannelPlan> open = joining.openTo(overview.member(), home.groups());
        if (!places.isEmpty() || !open.isEmpty()) {
            home.addSection("📅 Study plan");
        }
        for (Joining.Place place : places) {
            ChannelPlan shown = place.plan();
            ButtonElement mine = Widgets.button("My place in the plan", PlanButtons.JOIN, shown.id());
            home.sections()
                    .add(render.lines(List.of(
                            thisWeek(shown),
                            JoinView.standing(shown, place.own().orElseThrow()))));
            home.sections()
                    .add(shown.isOver() ? Widgets.row(mine) : Widgets.row(PlanButtons.practise(shown.id()), mine));
        }
        open.stream()
                .limit(PLANS_SHOWN)
                .forEach(shown -> home.sections()
                        .addAll(List.of(
                                render.text(thisWeek(shown)),
                                Widgets.row(
                                        Widgets.button("Join", PlanButtons.JOIN, shown.id()),
                                        PlanButtons.show(shown.id())))));
    }

    /** Their place, or else the way in. */
    Card own(Member member, UUID planId) {
        Joining.Place place = joining.place(member, planId);
        if (place.own().isEmpty() && place.plan().isOver()) {
            return render.card(Phrase.of("This plan has ended. Type `/quiz goal` to set an exam date of your own."));
        }
        return place.own().map(row -> view.own(place, row, line(member))).orElseGet(() -> view.consent(place));
    }

    Card set(Member member, UUID planId, Membership.State state) {
        Joining.Place place = joining.set(member, planId, state);
        return place.own().map(row -> view.own(place, row, line(member))).orElseGet(() -> view.left(place.plan()));
    }

    private static Phrase thisWeek(ChannelPlan shown) {
        StudyPlan plan = shown.plan();
        return shown.isOver()
                ? Phrase.of("{}  The plan has ended.", shown.channel())
                : Phrase.of(
                        "{}  **{}:** {}",
                        shown.channel(),
                        WeekView.position(plan, plan.week()),
                        String.join("; ", WeekView.subjects(shown, plan.week())));
    }
}
