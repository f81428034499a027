package dev.studyhall.features.cohort.plan.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Planning;
import dev.studyhall.features.cohort.plan.WeekLayout;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.features.daily.slack.SetupHandlers;
import dev.studyhall.features.daily.slack.StatusSection;
import dev.studyhall.features.guide.slack.HelpButton;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.platform.Context;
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
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Inputs;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Dates;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** {@code /quiz plan}, and its buttons and forms. */
public final class PlanHandlers implements StatusSection, HelpButton {
    private static final String VERB = "plan";
    private static final String HERE = "plan_here";
    private static final String DATE_FORM = "plan_date";
    private static final Set<String> FILLER = Set.of("until", "till", "til", "to", "by", "for", "on", "exam");
    private static final int USUAL_WEEKS = 10;

    private final Context context;
    private final Planning planning;
    private final Organisers organisers;
    private final Catalogue catalogue;
    private final OlderBank olderBank;
    private final PlanView view;
    private final Renderer render;

    public PlanHandlers(Services services) {
        this.context = services.context();
        this.planning = new Planning(services);
        this.organisers = new Organisers(services);
        this.catalogue = new Catalogue(services);
        this.olderBank = new OlderBank(services, VERB);
        this.view = new PlanView(services.render());
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), VERB)
                .inStudyChannel()
                .suggestIf(command -> command.inChannel()
                        && catalogue.examOf(command.member(), command.channel()).isPresent()
                        && command.arguments().matches("|off|until .+"));
        routes.button(HERE, Routes.Place.IN_PLACE, click -> typed(click.asCommand()));
        routes.button(
                PlanButtons.SHOW,
                Routes.Place.ASIDE,
                click -> show(click.member(), planning.find(click.member(), click.id()), 1));
        routes.button(
                PlanView.PAGE,
                Routes.Place.IN_PLACE,
                click -> show(click.member(), planning.find(click.member(), click.id()), click.number()));
        routes.button(
                PlanButtons.BEGIN,
                Routes.Place.IN_PLACE,
                click -> begin(click.member(), organisers.require(click.member(), click.value())));
        routes.button(PlanView.DATE, Routes.Place.IN_PLACE, click -> {
            ChannelPlan shown = planning.forOrganiser(click.member(), click.id());
            return dateForm(shown.group(), shown.plan().examDate(), shown.plan().hasStarted());
        });
        routes.formThatAsksSlack(DATE_FORM, this::dateSubmitted);
        routes.button(
                PlanView.PROPOSE,
                Routes.Place.IN_PLACE,
                click -> show(click.member(), planning.propose(click.member(), click.value(), date(click)), 1));
        routes.button(
                PlanView.MOVE,
                Routes.Place.IN_PLACE,
                click -> show(click.member(), planning.moveDate(click.member(), click.id(), date(click)), 1));
        routes.button(
                PlanView.EDIT,
                Routes.Place.IN_PLACE,
                click -> WeekForm.of(planning.forOrganiser(click.member(), click.id()), click.number()));
        routes.formThatAsksSlack(WeekForm.ID, this::weekSubmitted);
        routes.button(PlanView.START, Routes.Place.IN_PLACE, this::start);
        routes.button(PlanView.DROP, Routes.Place.IN_PLACE, this::drop);
    }

    @Override
    public List<LayoutBlock> inStatus(Member member, Group group) {
        ChannelPlan shown = planning.started(group).orElse(null);
        if (shown != null) {
            return List.of(
                    render.text("📅 **Study plan:** {}", PlanView.state(shown)),
                    Widgets.row(PlanButtons.show(shown.id())));
        }
        boolean mayPlan =
                group.state() == Group.State.RUNNING && group.allOrganisers().contains(member.id());
        return mayPlan
                ? List.of(Text.withButton(
                        "Have an exam date? A study plan gives each week its topics, and shows who is behind.",
                        PlanButtons.begin(group)))
                : List.of();
    }

    @Override
    public Optional<ButtonElement> underHelp(Member member) {
        return olderBank.existsFor(member) ? Optional.of(Widgets.button("Study plan", HERE, VERB)) : Optional.empty();
    }

    private Screen typed(Command command) {
        Member member = command.member();
        if (!command.inChannel()) {
            throw new MemberException(
                    "A study plan belongs to a channel. Type `/quiz plan` there. For an exam date of your own, type `/quiz goal`.");
        }
        Exam exam = catalogue.examOf(member, command.channel()).orElse(null);
        if (exam == null) {
            Phrase first =
                    Phrase.of("This channel has no daily question yet, and a plan needs one. Set that up first.");
            return render.card(
                    first,
                    List.of(
                            render.text(first),
                            Widgets.row(SetupHandlers.formButton("Set up this channel", command.channel()))));
        }
        Group group = organisers.groupOf(member, command.channel());
        ExamName named = ExamName.among(command.words(), catalogue.exams(member));
        if (named.exam().filter(it -> !it.id().equals(exam.id())).isPresent()) {
            throw new MemberException(
                    "This channel studies for {}, and its plan would too. To change the exam, type `/quiz setup`.",
                    exam.label());
        }
        String rest = String.join(
                " ", named.rest().stream().dropWhile(FILLER::contains).toList());
        return switch (rest) {
            case "", "show", "status", "start", "help", "edit", "join" -> present(member, group);
            case "leave", "pause", "resume" ->
                throw new MemberException(
                        rest.equals("leave")
                                ? "To leave the plan, type `/quiz cohort leave`."
                                : "The plan waits whenever the questions do. Type `/quiz pause` or `/quiz resume`.");
            case "off", "stop", "drop", "cancel", "end" -> {
                organisers.check(member, group);
                yield planning.proposal(group)
                        .or(() -> planning.started(group))
                        .map(view::confirmDrop)
                        .orElseGet(() -> render.card(Phrase.of("This channel has no study plan.")));
            }
            default -> {
                organisers.check(member, group);
                yield until(member, group, Dates.read(rest, today(group)));
            }
        };
    }

    private Screen present(Member member, Group group) {
        boolean organiser = organisers.includes(member, group);
        Optional<ChannelPlan> found = (organiser ? planning.proposal(group) : Optional.<ChannelPlan>empty())
                .or(() -> planning.started(group));
        if (found.isPresent()) {
            return show(member, found.get(), 1);
        }
        Phrase none = Phrase.of(
                "This channel has no study plan. {} one with a date, like `/quiz plan until 15 March`.",
                organiser ? "Propose" : "An organiser can propose");
        return organiser
                ? render.card(none, List.of(render.text(none), Widgets.row(PlanButtons.begin(group))))
                : render.card(none);
    }

    private Screen until(Member member, Group group, LocalDate date) {
        ChannelPlan running = planning.started(group)
                .filter(it -> it.exam().id().equals(group.plan().exam()))
                .orElse(null);
        boolean cannotGoOn = running != null
                && running.isOver()
                && date.isAfter(running.plan().startsOn().plusWeeks(WeekLayout.MAX_WEEKS));
        if (running == null || cannotGoOn) {
            return show(member, planning.propose(member, group.channel(), date), 1);
        }
        return date.equals(running.plan().examDate())
                ? show(member, running, 1)
                : view.confirmMove(running, planning.previewDate(member, running.id(), date));
    }

    private Screen begin(Member member, Group group) {
        Optional<ChannelPlan> existing =
                planning.proposal(group).or(() -> planning.started(group).filter(it -> !it.isOver()));
        if (existing.isPresent()) {
            return show(member, existing.get(), 1);
        }
        planning.requireTopics(group);
        LocalDate known = group.plan().examDate();
        return dateForm(
                group,
                known != null && known.isAfter(today(group))
                        ? known
                        : today(group).plusWeeks(USUAL_WEEKS),
                false);
    }

    private static Form dateForm(Group group, LocalDate initial, boolean moves) {
        return Form.behindButton(Widgets.form(
                "Study plan",
                moves ? "Next" : "Propose the weeks",
                DATE_FORM,
                group.channel() + " " + moves,
                List.of(FormFields.hinted(
                        FormFields.date(DATE_FORM, "Exam date", initial),
                        "A plan takes " + WeekLayout.MIN_WEEKS + " to " + WeekLayout.MAX_WEEKS + " weeks."))));
    }

    private Screen dateSubmitted(Submission submission) {
        Member member = submission.member();
        Group group = organisers.require(member, submission.part(0));
        LocalDate date = submission.inputs().date(DATE_FORM);
        return Submission.under(
                DATE_FORM,
                () -> Boolean.parseBoolean(submission.part(1))
                        ? until(member, group, date)
                        : show(member, planning.propose(member, group.channel(), date), 1));
    }

    private Screen weekSubmitted(Submission submission) {
        Inputs inputs = submission.inputs();
        // What was left alone must not undo another organiser's change.
        Set<String> topics = inputs.ticked(WeekForm.TOPICS);
        String note = inputs.one(WeekForm.NOTE).orElse("");
        Integer place = inputs.one(WeekForm.PLACE)
                .filter(it -> !it.equals(submission.part(2)))
                .map(it -> Click.parse(it, Integer::valueOf))
                .orElse(null);
        ChannelPlan changed = Submission.under(
                WeekForm.NOTE,
                () -> planning.editWeek(
                        submission.member(),
                        Click.parse(submission.part(0), UUID::fromString),
                        Click.parse(submission.part(1), Integer::valueOf),
                        submission.part(3).equals(Integer.toString(topics.hashCode())) ? null : topics,
                        submission.part(4).equals(Integer.toString(note.hashCode())) ? null : note,
                        place));
        return show(submission.member(), changed, 1);
    }

    private Card start(Click click) {
        ChannelPlan shown = planning.start(click.member(), click.id(), date(click));
        Phrase news = Phrase.of("📅 **The plan is running** in {}. {}", shown.channel(), PlanView.state(shown));
        return render.card(
                news,
                List.of(
                        render.text(news),
                        render.text(
                                "Each week opens with a post, and the daily questions follow it. Members tap **Join** there. You can also invite them from the cohort's page."),
                        Widgets.row(PlanButtons.cohort(shown.id()), PlanButtons.show(shown.id()))));
    }

    private Card drop(Click click) {
        ChannelPlan shown = planning.forOrganiser(click.member(), click.id());
        if (!click.detail().equals(PlanView.confirmation(shown))) {
            return view.confirmDrop(shown);
        }
        planning.drop(click.member(), click.id());
        return render.card(Phrase.of(
                shown.plan().hasStarted()
                        ? "The plan is dropped. The daily question goes on, from all topics."
                        : "The proposal is discarded."));
    }

    private Card show(Member member, ChannelPlan shown, int page) {
        boolean replaces =
                !shown.plan().hasStarted() && planning.started(shown.group()).isPresent();
        return view.of(shown, organisers.includes(member, shown.group()), replaces, page);
    }

    private static LocalDate date(Click click) {
        return Click.parse(click.detail(), LocalDate::parse);
    }

    private LocalDate today(Group group) {
        return group.schedule().dateAt(context.now());
    }
}
