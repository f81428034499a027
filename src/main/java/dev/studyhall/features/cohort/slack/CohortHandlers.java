package dev.studyhall.features.cohort.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.Cohorts;
import dev.studyhall.features.cohort.Joining;
import dev.studyhall.features.cohort.Membership;
import dev.studyhall.features.cohort.Nudges;
import dev.studyhall.features.cohort.Standing;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Planning;
import dev.studyhall.features.cohort.plan.slack.PlanButtons;
import dev.studyhall.features.cohort.report.CohortCsv;
import dev.studyhall.features.cohort.report.MonthlySummaries;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.features.guide.slack.HelpButton;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.practice.slack.OlderBank;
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
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowAction;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** {@code /quiz cohort}, and what organisers do from its page. */
public final class CohortHandlers implements HomeSection, HelpButton {
    private static final String VERB = "cohort";
    private static final String HERE = "cohort_here";
    private static final String FIELD = "field";
    private static final int COHORTS_ON_HOME = 3;
    private static final int PLANS_OFFERED = 10;

    private final Cohorts cohorts;
    private final Planning planning;
    private final Joining joining;
    private final Nudges nudges;
    private final CohortCsv csv;
    private final MonthlySummaries summaries;
    private final Organisers organisers;
    private final Catalogue catalogue;
    private final JoinHandlers members;
    private final OlderBank olderBank;
    private final Renderer render;

    public CohortHandlers(Services services) {
        this.cohorts = new Cohorts(services);
        this.planning = new Planning(services);
        this.joining = new Joining(services);
        this.nudges = new Nudges(services);
        this.csv = new CohortCsv(services);
        this.summaries = new MonthlySummaries(services);
        this.organisers = new Organisers(services);
        this.catalogue = new Catalogue(services);
        this.members = new JoinHandlers(services);
        this.olderBank = new OlderBank(services, VERB);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), VERB, "cohorts")
                .inStudyChannel()
                .suggestIf(command ->
                        command.arguments().matches("|csv") && planIn(command).isPresent());
        routes.button(HERE, Routes.Place.IN_PLACE, click -> typed(click.asCommand()));
        routes.button(PlanButtons.COHORT, Routes.Place.ASIDE, click -> table(click.member(), click.id(), null, 1));
        routes.button(
                CohortView.PAGE,
                Routes.Place.IN_PLACE,
                click -> table(
                        click.member(),
                        click.id(),
                        click.part(1).equals(CohortView.ALL) ? null : Click.parse(click.part(1), Standing::valueOf),
                        click.number()));
        routes.button(CohortView.NUDGE, Routes.Place.ASIDE, this::nudgeForm);
        routes.formThatAsksSlack(CohortView.NUDGE, this::nudge);
        routes.button(CohortView.INVITE, Routes.Place.ASIDE, this::inviteForm);
        routes.formThatAsksSlack(CohortView.INVITE, this::invite);
        routes.button(CohortView.CSV, Routes.Place.ASIDE, click -> file(click.member(), click.id()));
        routes.button(
                CohortView.MONTHLY,
                Routes.Place.ASIDE,
                click -> monthly(click.member(), click.id(), Boolean.parseBoolean(click.detail())));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        List<Group> groups = cohorts.organisedBy(overview);
        List<Cohort> shown = cohorts.of(groups, COHORTS_ON_HOME);
        for (Cohort cohort : shown) {
            home.forOrganisers()
                    .add(render.lines(List.of(
                            Phrase.of("**The cohort in** {}", cohort.plan().channel()), CohortView.counts(cohort))));
            home.forOrganisers()
                    .add(Widgets.row(
                            PlanButtons.cohort(cohort.plan().id()),
                            PlanButtons.show(cohort.plan().id())));
        }
        groups.stream()
                .filter(group ->
                        shown.stream().noneMatch(cohort -> cohort.plan().group().id() == group.id()))
                .limit(COHORTS_ON_HOME - shown.size())
                .forEach(group -> home.forOrganisers()
                        .add(Text.markedUpWithButton(
                                "<#" + group.channel() + "> has no study plan.", PlanButtons.begin(group))));
    }

    @Override
    public Optional<ButtonElement> underHelp(Member member) {
        return olderBank.existsFor(member) ? Optional.of(Widgets.button("Cohort", HERE, VERB)) : Optional.empty();
    }

    private Screen typed(Command command) {
        Member member = command.member();
        String rest = String.join(" ", command.words());
        if (rest.matches("leave|quit")) {
            return leave(command);
        }
        ChannelPlan shown = planIn(command)
                .orElseThrow(() -> new MemberException(
                        command.inChannel()
                                ? "This channel has no study plan, so it has no cohort. Type `/quiz plan` to begin one."
                                : "A cohort belongs to a channel. Type `/quiz cohort` there, or open my Home tab."));
        return switch (rest) {
            case "", "nudge", "invite" ->
                organisers.includes(member, shown.group())
                        ? table(member, shown.id(), null, 1)
                        : members.own(member, shown.id());
            case "join", "me", "share", "stop sharing" -> members.own(member, shown.id());
            case "csv", ".csv", "export" -> file(member, shown.id());
            case "monthly", "summary" -> monthly(member, shown.id(), true);
            case "monthly off", "summary off" -> monthly(member, shown.id(), false);
            default ->
                throw new MemberException(
                        "Type `/quiz cohort` alone, or with `join`, `leave`, `csv` or `monthly`. Nothing was changed.");
        };
    }

    private Optional<ChannelPlan> planIn(Command command) {
        return catalogue
                .examOf(command.member(), command.channel())
                .flatMap(exam -> planning.started(organisers.groupOf(command.member(), command.channel())));
    }

    /** It works anywhere, since whoever wants out may have left the channel. */
    private Card leave(Command command) {
        Member member = command.member();
        List<ChannelPlan> joined = joining.places(member, PLANS_OFFERED).stream()
                .map(Joining.Place::plan)
                .toList();
        Optional<UUID> here = planIn(command).map(ChannelPlan::id);
        if (here.isPresent() && joining.place(member, here.get()).own().isPresent()) {
            return members.set(member, here.get(), Membership.State.LEFT);
        }
        if (joined.isEmpty()) {
            return render.card(Phrase.of("You have joined no study plan, so you share nothing."));
        }
        if (joined.size() == 1 && here.isEmpty()) {
            return members.set(member, joined.get(0).id(), Membership.State.LEFT);
        }
        return render.card(
                Phrase.of("Which plan would you like to leave?"),
                joined.stream()
                        .<LayoutBlock>map(shown -> Text.markedUpWithButton(
                                "You are in the plan of <#" + shown.group().channel() + ">.",
                                JoinView.leaveButton(shown)))
                        .toList());
    }

    private Card table(Member member, UUID planId, @Nullable Standing only, int page) {
        return new CohortView(render).of(cohorts.page(member, planId, only, page), summaries.areOn(member, planId));
    }

    private Form nudgeForm(Click click) {
        List<String> meant = nudges.meant(click.member(), click.id(), click.detail());
        return Form.behindButton(Widgets.form(
                "Nudge",
                "Send",
                CohortView.NUDGE,
                click.id() + " " + click.detail(),
                List.of(
                        render.text(
                                "I send {} a direct message with your name and a button to today's study. Nobody gets more than one in three days.",
                                meant.size() == 1
                                        ? new Phrase.Mention(meant.get(0))
                                        : Phrase.count(meant.size(), "member")),
                        FormFields.optional(FormFields.box(FIELD, "Add a line", null, Nudges.MAX_LINE)))));
    }

    private Card nudge(Submission submission) {
        Nudges.Sent sent = nudges.send(
                submission.member(),
                Click.parse(submission.part(0), UUID::fromString),
                submission.part(1),
                submission.inputs().one(FIELD).orElse(""));
        int skipped = sent.meant() - sent.nudged();
        return render.card(Phrase.of(
                "{}{}",
                sent.nudged() == 0
                        ? "Nobody was nudged."
                        : "👋 I am nudging " + Phrase.count(sent.nudged(), "member") + ".",
                skipped == 0
                        ? ""
                        : " " + Phrase.count(skipped, "member")
                                + " had a nudge in the last three days, or turned them off."));
    }

    private Form inviteForm(Click click) {
        planning.forOrganiser(click.member(), click.id());
        return Form.behindButton(Widgets.form(
                "Invite to the plan",
                "Invite",
                CohortView.INVITE,
                click.id().toString(),
                List.of(FormFields.hinted(
                        FormFields.members(FIELD, "Members", Set.of(), Cohorts.MAX_INVITED_AT_ONCE),
                        "Each gets one direct message with your name, and is never invited again."))));
    }

    private Card invite(Submission submission) {
        Set<String> chosen = Set.copyOf(submission.inputs().all(FIELD));
        cohorts.invite(submission.member(), Click.parse(submission.metadata(), UUID::fromString), chosen);
        return render.card(
                Phrase.of("✉️ I am inviting them, except any who have had an invitation or have already decided."));
    }

    private Screen file(Member member, UUID planId) {
        return new SlowAction(render.card(Phrase.of("⏳ Writing the file…")), progress -> {
            Cohort cohort = csv.send(member, planId);
            return render.card(Phrase.of(
                    "I have sent you the table in a direct message. It has {}{}.",
                    Phrase.count(cohort.rows().size(), "member"),
                    cohort.notSharing() == 0
                            ? ""
                            : ", and leaves out " + Phrase.number(cohort.notSharing()) + " not sharing"));
        });
    }

    private Screen monthly(Member member, UUID planId, boolean on) {
        if (!on) {
            summaries.stop(member, planId);
            return render.card(Phrase.of("You get no more monthly summaries of this cohort."));
        }
        return render.card(Phrase.of(
                "📊 {} It has no names, so you can forward it. Another comes at the start of each month, until one has come in a month after the exam. `/quiz cohort monthly off` stops that.",
                summaries.start(member, planId)
                        ? "I am sending you a summary in a direct message."
                        : "Today's summary is in our direct messages."));
    }
}
