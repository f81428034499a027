package dev.studyhall.features.practice.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practice;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import java.util.List;
import java.util.Optional;

/** The buttons that start and continue practice. */
public final class PracticeHandlers implements ReplyButtons {
    static final String NEXT = "next";

    static final String DEEPER = "deeper";
    private static final String DRILL = "drill";
    private static final String START = "practise";

    private static final String QUESTION = "try_question";

    private final Catalogue catalogue;
    private final Practising practising;
    private final Answering answering;
    private final ReplyView replies;

    public PracticeHandlers(Services services) {
        this.catalogue = new Catalogue(services);
        this.practising = new Practising(services);
        this.answering = new Answering(services);
        this.replies = new ReplyView(services);
    }

    /** The question takes the place of the screen that held the button. */
    public static ButtonElement startButton(String label, Drill drill) {
        return button(START, label, drill);
    }

    /** The question opens in a modal. */
    public static ButtonElement drillButton(String label, Drill drill) {
        return button(DRILL, label, drill);
    }

    private static ButtonElement button(String action, String label, Drill drill) {
        return Widgets.button(
                label,
                action + ":" + drill.exam(),
                (drill.difficulty() == null ? "any" : drill.difficulty().word())
                        + (drill.topic() == null ? "" : " " + drill.topic()));
    }

    public static ButtonElement questionButton(String label, long questionId) {
        return Widgets.button(label, QUESTION, questionId);
    }

    public void addTo(Routes routes) {
        routes.button(NEXT, Routes.Place.IN_PLACE, this::another);
        routes.button(
                QUESTION, Routes.Place.ASIDE, click -> replies.of(practising.question(click.member(), click.serial())));
        routes.button(
                DEEPER,
                Routes.Place.IN_PLACE,
                click -> replies.of(practising.deeper(click.member(), answering.showing(click.member(), click.id()))));
        routes.button(START, Routes.Place.IN_PLACE, this::start);
        routes.button(DRILL, Routes.Place.ASIDE, this::start);
    }

    @Override
    public Optional<ButtonElement> next(Showing showing) {
        boolean plain = showing instanceof Practice practice && practice.drill().mode() == Drill.Mode.PRACTICE;
        return plain ? Optional.of(Widgets.button("Next", NEXT, showing.id())) : Optional.empty();
    }

    @Override
    public List<ButtonElement> under(Reply.Breakdown breakdown) {
        return List.of(
                Widgets.button("More on this", DEEPER, breakdown.showing().id()));
    }

    @Override
    public List<ButtonElement> under(Reply.Voided voided) {
        return voided.replaced()
                ? List.of(questionButton("Try the new version", voided.showing().questionId()))
                : List.of();
    }

    private Screen another(Click click) {
        Practising.Next next = practising.next(click.member(), click.id());
        return next.allDone()
                ? replies.noted(next.reply(), "You have done all of these, so this one is a repeat.")
                : replies.of(next.reply());
    }

    private Screen start(Click click) {
        Exam exam = catalogue.exams(click.member()).stream()
                .filter(it -> it.id().equals(click.detail()))
                .findFirst()
                .orElseThrow(MemberException::stale);
        String[] choice = click.value().split(" ", 2);
        return replies.of(practising.start(
                click.member(),
                new Drill(
                        exam.id(),
                        choice.length > 1 ? choice[1] : null,
                        Difficulty.named(choice[0]).orElse(null))));
    }
}
