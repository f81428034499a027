package dev.studyhall.features.cohort.plan.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.PlanWeek;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A plan or a proposal week by week, and the questions that come before a change. */
final class PlanView {
    static final String PAGE = "plan_page";
    static final String EDIT = "plan_edit";
    static final String START = "plan_start";
    static final String DATE = "plan_date";
    static final String MOVE = "plan_move";
    static final String PROPOSE = "plan_propose";
    static final String DROP = "plan_drop";

    private static final int LEFT_OUT_SHOWN = 10;

    private final Renderer render;

    PlanView(Renderer render) {
        this.render = render;
    }

    /** Where a plan that has started stands. */
    static Phrase state(ChannelPlan shown) {
        if (shown.isOver()) {
            return Phrase.of("The plan has ended. {}", WeekView.daysLeft(shown));
        }
        String position = WeekView.position(shown.plan(), shown.plan().week());
        LocalDate resumesOn = shown.group().resumesOn();
        if (resumesOn != null && !resumesOn.isBefore(shown.plan().examDate())) {
            return Phrase.of(
                    "{}. ⚠️ The pause lasts past the exam on {}, when the plan would end. Give a later date with `/quiz plan until`.",
                    position,
                    Phrase.day(shown.plan().examDate()));
        }
        return shown.plan().pausedOn() == null
                ? Phrase.of("{}. {}", position, WeekView.daysLeft(shown))
                : Phrase.of(
                        "{}, and waiting. When the questions start again, the weeks that are left move, and I tell the channel.",
                        position);
    }

    /** {@code replaces} says that starting this proposal ends an earlier plan's cohort. */
    Card of(ChannelPlan shown, boolean organiser, boolean replaces, int page) {
        StudyPlan plan = shown.plan();
        String title = shown.exam().label() + (plan.hasStarted() ? " study plan" : " plan: a proposal");
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("📅 " + title)));
        blocks.add(
                plan.hasStarted()
                        ? render.text(state(shown))
                        : render.text(
                                "{} for {}, up to the exam on {}. Larger parts of the exam get more time. Nothing is posted until you tap **Start the plan**.\nCovering it takes each member about **{} a week**, the daily ones included.",
                                Phrase.count(plan.weeks().size(), "week"),
                                shown.channel(),
                                Phrase.day(plan.examDate()),
                                Phrase.count(questionsAWeek(shown), "question")));
        List<LayoutBlock> weeks = new ArrayList<>();
        for (int number = 1; number <= plan.weeks().size(); number++) {
            weeks.addAll(week(shown, number, organiser));
        }
        blocks.addAll(Pages.page(weeks, page, PAGE, plan.id()));
        List<String> leftOut = shown.leftOut().stream()
                .limit(LEFT_OUT_SHOWN)
                .map(topic -> Words.echo(topic.label()))
                .toList();
        if (organiser && !leftOut.isEmpty()) {
            blocks.add(render.text("⚠️ **In no week:** {}.", Phrase.series(leftOut, "and")));
        }
        if (replaces) {
            blocks.add(
                    render.text(
                            "⚠️ Starting it removes the earlier plan and its cohort. To keep that table, first type `/quiz cohort csv`."));
        }
        blocks.add(Widgets.row(buttons(shown, organiser)));
        return new Card("Study plan", "The " + title + ".", blocks);
    }

    private static long questionsAWeek(ChannelPlan shown) {
        long teaching = shown.plan().weeks().stream()
                .filter(week -> !week.topics().isEmpty())
                .count();
        return (long)
                Math.ceil((double) Coverage.needed(shown.topics(shown.plan().topics())) / Math.max(1, teaching));
    }

    private List<LayoutBlock> week(ChannelPlan shown, int number, boolean organiser) {
        StudyPlan plan = shown.plan();
        PlanWeek week = plan.numbered(number);
        String mark = number == plan.week() && !shown.isOver() ? "  ·  👉 now" : "";
        String text = "Week " + number + "  ·  " + WeekView.dates(plan, number) + mark + "\n"
                + String.join("\n", WeekView.subjects(shown, number));
        boolean editable = organiser && number >= plan.week() && !shown.isOver();
        List<LayoutBlock> blocks = new ArrayList<>();
        blocks.add(
                editable
                        ? Text.withButton(
                                text, Widgets.button("Edit week " + number, EDIT + ":" + week.id(), plan.id()))
                        : render.text("{}", text));
        blocks.addAll(WeekView.note(week.note()));
        return blocks;
    }

    private static List<ButtonElement> buttons(ChannelPlan shown, boolean organiser) {
        UUID id = shown.id();
        ButtonElement date = Widgets.button("Change the date", DATE, id);
        if (!shown.plan().hasStarted()) {
            return List.of(
                    Widgets.primary(Widgets.button(
                            "Start the plan", START + ":" + shown.plan().examDate(), id)),
                    date,
                    Widgets.button("Discard", DROP, id));
        }
        List<ButtonElement> buttons = new ArrayList<>(shown.isOver() ? List.of() : List.of(PlanButtons.join(id)));
        if (organiser) {
            buttons.addAll(List.of(PlanButtons.cohort(id), date, Widgets.button("Drop the plan", DROP, id)));
        }
        if (organiser && shown.isOver()) {
            buttons.add(PlanButtons.begin(shown.group()));
        }
        return buttons.isEmpty() ? List.of(PlanButtons.practise(id)) : buttons;
    }

    Card confirmMove(ChannelPlan now, ChannelPlan moved) {
        LocalDate date = moved.plan().examDate();
        Phrase question = Phrase.of(
                "This channel already has a plan, up to {}. **Move its exam date to {}?**",
                Phrase.day(now.plan().examDate()),
                Phrase.day(date));
        List<ButtonElement> buttons =
                new ArrayList<>(List.of(Widgets.primary(Widgets.button("Move the date", MOVE + ":" + date, now.id()))));
        if (now.isOver()) {
            buttons.add(Widgets.button(
                    "Propose a new plan", PROPOSE + ":" + date, now.group().channel()));
        }
        buttons.add(Widgets.button("Keep it", PAGE + ":1", now.id()));
        return render.card(
                question,
                List.of(
                        render.text(question),
                        render.text("If you do, the channel is told this: {}", WeekView.rest(moved.plan())),
                        Widgets.row(buttons)));
    }

    /** So that agreeing to discard a proposal does not drop the plan that it has since become. */
    static String confirmation(ChannelPlan shown) {
        return shown.plan().hasStarted() ? "plan" : "proposal";
    }

    Card confirmDrop(ChannelPlan shown) {
        boolean started = shown.plan().hasStarted();
        Phrase question = Phrase.of(
                started
                        ? "**Drop the study plan?** Its weeks, notes and cohort are removed, and that cannot be undone. The daily question goes on, and members keep their answers, exam dates and results. To keep the table, first type `/quiz cohort csv`."
                        : "**Discard the proposal?** Your changes to its weeks are lost.");
        return render.card(
                question,
                List.of(
                        render.text(question),
                        Widgets.row(
                                Widgets.danger(Widgets.button(
                                        started ? "Drop it" : "Discard it",
                                        DROP + ":" + confirmation(shown),
                                        shown.id())),
                                Widgets.button("Keep it", PAGE + ":1", shown.id()))));
    }
}
