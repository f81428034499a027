package dev.studyhall.features.disputes.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.group.ChannelShowing;
import dev.studyhall.features.corrections.slack.Confirmation;
import dev.studyhall.features.disputes.Case;
import dev.studyhall.features.disputes.Cases;
import dev.studyhall.features.disputes.Decisions;
import dev.studyhall.features.disputes.WrongKeySearch;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowAction;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code /quiz reports} and {@code /quiz edit}, and the decisions that can be made from them. */
public final class CaseHandlers implements HomeSection {
    static final String CASE = "case";
    static final String QUEUE = "reports";
    static final String VOID = "void";
    static final String WITHDRAW = "withdraw";
    static final String ADMIT = "admit";
    static final String DISMISS = "dismiss";

    private static final String OPEN = "open_case";
    private static final String VOID_SURE = "void_sure";
    private static final String WITHDRAW_SURE = "withdraw_sure";
    private static final String AND_VOID = "void";

    private final Cases cases;
    private final Decisions decisions;
    private final WrongKeySearch search;
    private final CaseView view;
    private final QueueView lists;
    private final Renderer render;

    public CaseHandlers(Services services) {
        this.cases = new Cases(services);
        this.decisions = new Decisions(services);
        this.search = new WrongKeySearch(services);
        this.view = new CaseView(services);
        this.lists = new QueueView(services.render());
        this.render = services.render();
    }

    /** Opens a question for someone who may act on it. */
    public static ButtonElement button(String label, long questionId) {
        return Widgets.button(label, OPEN, questionId);
    }

    private static ButtonElement queueButton(String label) {
        return Widgets.button(label, QUEUE, 0);
    }

    public void addTo(Routes routes) {
        routes.verb(
                command -> {
                    search.lookFor(command.bare("reports").member());
                    return lists.of(cases.queue(command.member(), 0));
                },
                "reports",
                "report");
        routes.verb(
                        command -> {
                            String text = command.arguments().replaceAll("^[\\s`\"“]+|[\\s`\"”]+$", "");
                            return lists.found(text, cases.search(command.member(), text));
                        },
                        "edit")
                .suggestIf(command -> true);
        routes.button(
                QUEUE,
                Routes.Place.IN_PLACE,
                click -> lists.of(cases.queue(click.member(), Click.parse(click.value(), Integer::valueOf))));
        routes.button(OPEN, Routes.Place.ASIDE, click -> view.of(cases.open(click.member(), click.serial()), 1));
        routes.button(
                CASE,
                Routes.Place.IN_PLACE,
                click -> view.of(cases.open(click.member(), click.serial()), click.number()));
        routes.button(
                VOID, Routes.Place.IN_PLACE, click -> voidQuestion(decisions.voidable(click.member(), click.id())));
        routes.button(
                VOID_SURE,
                Routes.Place.IN_PLACE,
                click -> deciding(() ->
                        Phrase.of("{}", Confirmation.outcome(decisions.voidShowing(click.member(), click.id())))));
        routes.button(
                WITHDRAW,
                Routes.Place.IN_PLACE,
                click -> withdrawQuestion(cases.editable(click.member(), click.serial())));
        routes.button(
                WITHDRAW_SURE,
                Routes.Place.IN_PLACE,
                click -> deciding(() -> Phrase.of(
                        "It is out of the bank. {}",
                        Confirmation.outcome(decisions.withdraw(
                                click.member(), click.serial(), click.detail().equals(AND_VOID))))));
        routes.button(
                ADMIT,
                Routes.Place.IN_PLACE,
                click -> deciding(() -> {
                    decisions.admit(click.member(), Click.parse(click.value(), QuestionVersion::parse));
                    return Phrase.of("It is in the bank, and members can get it from now on.");
                }));
        routes.button(
                DISMISS,
                Routes.Place.IN_PLACE,
                click -> deciding(() -> {
                    decisions.dismiss(click.member(), click.serial());
                    return Phrase.of("The question stays as it is, and has left your queue.");
                }));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        long waiting = cases.countWaiting(overview.member(), overview.admin());
        if (waiting > 0) {
            home.forOrganisers()
                    .add(Text.withButton(
                            "🚩 " + Phrase.count(waiting, "question") + " to look at", queueButton("See the reports")));
        }
    }

    private Screen deciding(Supplier<Phrase> decision) {
        return new SlowAction(render.card(Phrase.of("⏳ Putting it right…")), progress -> {
            Phrase news = Phrase.of("✅ {}", decision.get());
            return render.card(news, List.of(render.text(news), Widgets.row(queueButton("See the reports"))));
        });
    }

    private Card voidQuestion(ChannelShowing post) {
        Phrase question = Phrase.of(
                "Void the {} of **{}** in {}?",
                post.kind(),
                Phrase.day(post.date()),
                new Phrase.ChannelLink(post.channel()));
        return sure(
                question,
                "It then counts for nobody, breaks no streak and shows no answer. Everyone who answered is told. This cannot be undone.",
                post.questionId(),
                List.of(Widgets.danger(Widgets.button("Void the " + post.kind(), VOID_SURE, post.id()))));
    }

    private Card withdrawQuestion(Case found) {
        long id = found.listing().questionId();
        List<ButtonElement> choices =
                new ArrayList<>(List.of(Widgets.danger(Widgets.button("Withdraw", WITHDRAW_SURE, id))));
        if (found.answers() > 0) {
            choices.add(Widgets.button("Withdraw and void them", WITHDRAW_SURE + ":" + AND_VOID, id));
        }
        return sure(
                Phrase.of(
                        "Take this question out of **{}**?",
                        found.revision().exam().label()),
                "Nobody in this workspace gets it again, unless an owner restores it."
                        + (found.openPosts() > 0 ? " Its open post is voided." : "")
                        + (found.answers() == 0
                                ? ""
                                : " It has " + Phrase.count(found.answers(), "answer")
                                        + ". If it taught something wrong, void them, and their members are told."),
                id,
                choices);
    }

    private Card sure(Phrase question, String consequence, long questionId, List<ButtonElement> choices) {
        return render.card(
                question,
                List.of(
                        render.lines(List.of(question, Phrase.of("{}", consequence))),
                        Widgets.row(Stream.concat(
                                        choices.stream(), Stream.of(Widgets.button("Back", CASE + ":1", questionId)))
                                .toList())));
    }
}
