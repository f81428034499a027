package dev.studyhall.features.goals.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.SectionBlock;
import com.slack.api.model.block.composition.OptionObject;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.goals.Goals;
import dev.studyhall.features.goals.ReminderChange;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.features.today.slack.MinutesForm;
import dev.studyhall.features.today.slack.TodayHandlers;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Dates;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** {@code /quiz goal} and {@code /quiz remind}. */
public final class GoalHandlers implements HomeSection {
    private static final String USE_DATE = "home_goal";
    private static final String FORM = "goal_form";
    private static final String EXAM = "exam";
    private static final String DATE = "date";
    private static final String ANY_EXAM = "-";

    private final Goals goals;
    private final ReminderHandlers reminders;
    private final MinutesForm minutes;
    private final Catalogue catalogue;
    private final ProgressBlocks progress;
    private final Renderer render;

    public GoalHandlers(Services services) {
        this.goals = new Goals(services);
        this.reminders = new ReminderHandlers(services);
        this.minutes = new MinutesForm(services);
        this.catalogue = new Catalogue(services);
        this.progress = new ProgressBlocks(services.render());
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::goal, "goal", "goals").suggestIf(this::isGoal);
        routes.button(FORM, Routes.Place.IN_PLACE, click -> form(click.member(), click.value()));
        routes.formThatAsksSlack(FORM, this::submitted);
        routes.button(USE_DATE, Routes.Place.HOME, click -> {
            goals.set(click.member(), catalogue.named(click.member(), List.of(click.value())), click.detail());
            return routes.forHome().apply(click.member());
        });
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        if (overview.progress().isEmpty()) {
            home.tasks().add(formOffer(ANY_EXAM));
        }
        overview.progress()
                .ifPresent(shown -> home.notes()
                        .add(shown.pace()
                                .map(pace -> render.text(progress.pace(pace)))
                                .orElseGet(() -> dateOffer(
                                        home.groups(),
                                        shown.exam(),
                                        overview.learner().today()))));
    }

    private LayoutBlock dateOffer(List<Group> groups, Exam exam, LocalDate today) {
        for (Group group : groups) {
            LocalDate date = group.plan().examDate();
            if (group.plan().exam().equals(exam.id()) && date != null && date.isAfter(today)) {
                return Text.markedUpWithButton(
                        "🎯 The exam date in <#" + group.channel() + "> is " + Phrase.day(date)
                                + ". Use it to plan your pace and your reviews.",
                        Widgets.button("Use this date", USE_DATE + ":" + date, exam.id()));
            }
        }
        return formOffer(exam.id());
    }

    private static SectionBlock formOffer(String exam) {
        return Text.withButton("🎯 Have an exam date? I'll plan your days up to it.", formButton(exam));
    }

    private static ButtonElement formButton(String exam) {
        return Widgets.button("Set my exam date", FORM, exam);
    }

    private Form form(Member member, String exam) {
        List<OptionObject> exams = catalogue.exams(member).stream()
                .map(it -> Widgets.option(it.label() + ": " + it.name(), it.id()))
                .toList();
        return Form.behindButton(Widgets.form(
                "Your goal",
                "Save",
                FORM,
                "",
                List.of(
                        FormFields.select(EXAM, "Exam", exams, exam),
                        FormFields.date(DATE, "Exam date", null),
                        minutes.input(member))));
    }

    private Screen submitted(Submission submission) {
        Member member = submission.member();
        Exam exam = catalogue.named(member, submission.inputs().all(EXAM));
        try {
            goals.set(member, exam, submission.inputs().date(DATE).toString());
        } catch (MemberException refusal) {
            throw new Submission.Hint(DATE, refusal.phrase());
        }
        minutes.save(submission);
        return view(member, goals.all(member));
    }

    private Screen goal(Command command) {
        Member member = command.member();
        if (command.words().isEmpty()) {
            return view(member, goals.all(member));
        }
        List<Exam> exams = catalogue.exams(member);
        ExamName named = ExamName.among(command.words(), exams);
        List<String> rest = ReminderChange.withoutFiller(named.rest());
        if (ReminderChange.isOff(rest)) {
            goals.clear(member, named.exam().map(Exam::id).orElse(null));
            return render.card(Phrase.of(
                    "You have no exam date{} now. Reviews go on at their usual pace.",
                    named.exam().map(it -> " for " + it.label()).orElse("")));
        }
        if (named.exam().isEmpty() && !Dates.startsWithDate(rest)) {
            catalogue.named(member, rest.subList(0, Math.min(1, rest.size())));
        }
        Exam exam = named.exam()
                .or(() -> catalogue.examOf(member, command.channel()))
                .orElseThrow(() -> new MemberException(
                        "Which exam is it: {}? Type it like `/quiz goal pmle 1 March`.", ExamName.choices(exams)));
        if (rest.isEmpty()) {
            throw new MemberException("When is your exam? Type it like `/quiz goal {} 1 March`.", exam.id());
        }
        goals.set(member, exam, String.join(" ", rest));
        return view(member, goals.all(member));
    }

    private Card view(Member member, List<Progress> all) {
        if (all.isEmpty()) {
            Phrase none = Phrase.of("You have no exam date. Set one, and I will plan your questions and reviews.");
            return render.card(none, List.of(render.text(none), Widgets.row(Widgets.primary(formButton(ANY_EXAM)))));
        }

        List<LayoutBlock> blocks = new ArrayList<>();
        for (Progress shown : all) {
            shown.pace().map(progress::pace).map(render::text).ifPresent(blocks::add);
            catalogue.retirement(shown.exam()).ifPresent(retired -> blocks.add(render.text("⚠️ {}", retired)));
        }
        String nearest = all.get(0).exam().id();
        blocks.add(Widgets.row(
                Widgets.primary(TodayHandlers.inPlace("Start today's set", nearest)),
                Widgets.button("Change my goal", FORM, nearest)));
        blocks.add(reminders.line(member));
        blocks.add(render.tip("`/quiz goal off` clears the date."));
        return render.card(Phrase.of("Your exam date and daily pace."), blocks);
    }

    private boolean isGoal(Command command) {
        ExamName named = catalogue.namedOrChannels(command.member(), command.channel(), command.words());
        String rest = String.join(" ", named.rest());
        if (command.words().isEmpty() || rest.equals("off")) {
            return true;
        }
        return named.exam().isPresent() && goals.isAfterToday(command.member(), rest);
    }
}
