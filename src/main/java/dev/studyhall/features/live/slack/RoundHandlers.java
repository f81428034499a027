package dev.studyhall.features.live.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.slack.PadView;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.RoundControls;
import dev.studyhall.features.live.Voting;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.LazyScreen;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Set;

/** The buttons of a round. Their replies are private lines beside them, since a modal would cover the game. */
public final class RoundHandlers {
    private static final String JOIN = "live_join";
    private static final String CONTROL = "live_control";
    private static final String VOTE = "live_vote";
    private static final String SUBMIT = "live_submit";
    private static final String RESULT = "live_result";

    private final RoundControls controls;
    private final Voting voting;
    private final Renderer render;

    public RoundHandlers(Services services) {
        this.controls = new RoundControls(services);
        this.voting = new Voting(services);
        this.render = services.render();
    }

    static ButtonElement joinButton(LiveRound round) {
        return Widgets.button("Join", JOIN, round.id());
    }

    static ButtonElement resultButton(LiveRound round) {
        return Widgets.button("My result", RESULT, round.id());
    }

    static ButtonElement control(String label, LiveRound round, RoundControls.Control control) {
        return Widgets.button(label, CONTROL + ":" + round.place() + ":" + round.phase() + ":" + control, round.id());
    }

    static LayoutBlock letters(AskedQuestion asked, LiveQuestion question, Phase vote) {
        return QuestionBlocks.letters(asked, VOTE + ":" + vote, question.id());
    }

    public void addTo(Routes routes) {
        routes.quietButton(JOIN, this::join);
        routes.quietButton(CONTROL, this::control);
        routes.quietAnswerButton(VOTE, click -> vote(click, Set.of(click.part(1)), false));
        routes.quietAnswerButton(SUBMIT, click -> vote(click, click.inputs().everything(), true));
        routes.button(
                RESULT,
                Routes.Place.ASIDE,
                click -> new PodiumView(render).own(controls.resultOf(click.member(), click.id())));
    }

    private Screen join(Click click) {
        boolean begun =
                controls.join(click.member(), click.origin(), click.id()).place() > 0;
        return render.card(Phrase.of(
                begun
                        ? "You are in. The round is in its thread, and its votes now wait for you while their time lasts."
                        : "You are in. The questions will come in the round's thread."));
    }

    private Screen control(Click click) {
        LiveRound.Stage stage =
                new LiveRound.Stage(click.id(), click.number(), Click.parse(click.part(1), Phase::valueOf));
        boolean tookOver = controls.use(
                click.member(), click.origin(), stage, Click.parse(click.part(2), RoundControls.Control::valueOf));
        return tookOver ? render.card(Phrase.of("You are the host of this round now.")) : Routes.NO_REPLY;
    }

    private Screen vote(Click click, Set<String> letters, boolean submitted) {
        Phase vote = Click.parse(click.part(0), Phase::valueOf);
        Voting.Receipt receipt =
                voting.cast(click.id(), new Voting.Ballot(click.member(), click.origin(), vote, letters, submitted));
        return new LazyScreen(
                List.of(receipt, vote),
                () -> receipt.pad().<Screen>map(pad -> pad(pad, vote)).orElseGet(() -> confirmation(receipt, vote)));
    }

    /** It does not repeat the question, which is just above it, so that it fits a phone's screen. */
    private Screen pad(Reply.Ask pad, Phase vote) {
        return new PadView(
                pad,
                List.of(render.text("**{}**, then submit.", QuestionBlocks.choose(pad.question()))),
                SUBMIT + ":" + vote);
    }

    private Card confirmation(Voting.Receipt receipt, Phase vote) {
        String what = vote == Phase.VOTE ? "answer" : "second vote";
        Phrase letters = Phrase.series(receipt.letters(), "and");
        Phrase line = receipt.fresh()
                ? Phrase.of("Your {} is saved: **{}**.", what, letters)
                : Phrase.of("Your {} was **{}**, and it cannot be changed.", what, letters);
        return render.card(Phrase.of("Your {} is saved.", what), List.of(render.text(line)));
    }
}
