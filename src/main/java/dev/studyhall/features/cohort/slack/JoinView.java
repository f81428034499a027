package dev.studyhall.features.cohort.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.Joining;
import dev.studyhall.features.cohort.Membership;
import dev.studyhall.features.cohort.Standing;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.slack.PlanButtons;
import dev.studyhall.features.today.slack.TodayHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a member sees of a cohort: the consent, their own place, an invitation and a nudge. */
public final class JoinView {
    static final String SET = "cohort_set";
    static final String CONSENT = "cohort_consent";

    private final Renderer render;

    public JoinView(Renderer render) {
        this.render = render;
    }

    /** Nothing is shared but through this screen. */
    Card consent(Joining.Place place) {
        ChannelPlan shown = place.plan();
        boolean joined = place.own().isPresent();
        String exam = shown.exam().label();
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(
                        Text.header(joined ? "Share your progress?" : "Join the " + exam + " plan"),
                        render.text("""
                        If you share your progress, the organisers of {} and this workspace's admins see, **for {} only**:
                        • the date of your last activity
                        • your coverage: how much of the plan you have answered
                        • your readiness
                        • your mock scores
                        • your result, if you pass. Any other result stays private unless you share it""", shown.channel(), exam),
                        render.text(
                                "They **never see single answers**. They can save these figures as a file, and nudge you if you are behind. You also count in totals without names, in the weekly post and in summaries."),
                        render.text(
                                "You can stop sharing at any time. Without sharing you follow the same plan, and are only counted.")));
        if (place.state() == Membership.State.INVITED) {
            blocks.add(Text.note("You were invited, so organisers can tell that you have answered the invitation."));
        }
        if (!joined) {
            blocks.add(Text.note(place.goal()
                    .map(goal -> "Your own exam date stays " + Phrase.day(goal.date()) + ".")
                    .orElse("Joining sets your exam date to "
                            + Phrase.day(shown.plan().examDate()) + ", unless you have passed.")));
        }
        blocks.add(Widgets.row(
                Widgets.primary(set("Share my progress", Membership.State.SHARING, shown)),
                set(joined ? "Keep it private" : "Join without sharing", Membership.State.FOLLOWING, shown)));
        return new Card("Study plan", "What organisers see if you share your progress.", blocks);
    }

    Card own(Joining.Place place, Cohort.Row row, LayoutBlock nudges) {
        ChannelPlan shown = place.plan();
        List<Phrase> lines = new ArrayList<>(List.of(standing(shown, row)));
        place.goal().ifPresent(goal -> lines.add(Phrase.of("🎯 Your exam date is {}.", Phrase.day(goal.date()))));
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header("You are in the " + shown.exam().label() + " plan"),
                render.lines(lines),
                Widgets.row(Widgets.primary(studyButton(shown)), PlanButtons.show(shown.id()))));
        blocks.add(
                place.isSharing()
                        ? Text.withButton(
                                "You share your progress with the organisers.",
                                set("Stop sharing", Membership.State.FOLLOWING, shown))
                        : Text.withButton(
                                "You do not share your progress. Organisers only count you.",
                                Widgets.button("See what is shared", CONSENT, shown.id())));
        if (place.isSharing()) {
            blocks.add(nudges);
        }
        blocks.add(Text.withButton("Leaving keeps your answers and your exam date.", leaveButton(shown)));
        return new Card("Study plan", "Your place in the study plan.", blocks);
    }

    Card left(ChannelPlan shown) {
        return render.card(Phrase.of(
                "You have left the plan in {}. Its organisers no longer see or count you, and cannot nudge you. Your exam date stays; `/quiz goal off` clears it.",
                shown.channel()));
    }

    static Phrase standing(ChannelPlan shown, Cohort.Row row) {
        Phrase covered = Phrase.of("You have covered {}% of the plan.", row.covered());
        if (shown.isOver() || row.standing() == Standing.PASSED) {
            return row.standing() == Standing.PASSED ? Phrase.of("🎓 **You have passed.**") : covered;
        }
        int planned = Coverage.planned(shown);
        int missing = row.coverage()
                .missingFor(
                        Standing.leastCoverage(planned),
                        shown.topics(shown.plan().topics()));
        return Phrase.of(
                "{} **{}.** {}{}{}",
                row.standing().symbol(),
                row.standing().label(),
                covered,
                planned == 0 ? "" : " The target so far is " + planned + "%.",
                row.standing().callsForNudge()
                        ? " " + Phrase.count(Math.max(1, missing), "new question") + " will put you on track."
                        : "");
    }

    public Card invitation(ChannelPlan shown, @Nullable String organiser) {
        Phrase news = Phrase.of(
                "📅 You are invited to study for **{}** in {}.", shown.exam().label(), shown.channel());
        return render.card(
                news,
                List.of(
                        render.text(news),
                        render.text(
                                "{} asks if you would like to join. The plan has {}, up to the exam on {}. I will not ask again.",
                                named(organiser),
                                Phrase.count(shown.plan().weeks().size(), "week"),
                                Phrase.day(shown.plan().examDate())),
                        Widgets.row(PlanButtons.join(shown.id()), PlanButtons.show(shown.id()))));
    }

    public Card nudge(ChannelPlan shown, @Nullable String organiser, @Nullable String line) {
        String exam = shown.exam().label();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text(
                "👋 {} is checking in about the **{}** plan in {}. It is in week {} of {}, and a few questions today will help.",
                named(organiser),
                exam,
                shown.channel(),
                shown.plan().week(),
                shown.plan().weeks().size())));
        if (line != null) {
            blocks.addAll(new RichText().quote().add(TextRun.plain(line)).blocks());
        }
        blocks.add(Widgets.row(Widgets.primary(studyButton(shown))));
        blocks.add(render.tip("At most one of these in three days. `/quiz settings` turns them off."));
        return render.card(Phrase.of("An organiser is checking in about your {} study plan.", exam), blocks);
    }

    static ButtonElement leaveButton(ChannelPlan shown) {
        return set("Leave the plan", Membership.State.LEFT, shown);
    }

    private static ButtonElement studyButton(ChannelPlan shown) {
        return TodayHandlers.button("Study today", shown.exam().id());
    }

    private static Object named(@Nullable String organiser) {
        return organiser == null ? "An organiser" : new Phrase.Mention(organiser);
    }

    private static ButtonElement set(String label, Membership.State state, ChannelPlan shown) {
        return Widgets.button(label, SET + ":" + state, shown.id());
    }
}
