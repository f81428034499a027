package dev.studyhall.features.mock.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.features.mock.Mock;
import dev.studyhall.features.mock.MockQuestion;
import dev.studyhall.features.mock.Mocks;
import dev.studyhall.features.readiness.slack.MockButton;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code /quiz mock}, and every button of a mock and its result. */
public final class MockHandlers implements ReplyButtons, MockButton {
    static final String GO = "mock_go";
    static final String PICK = "mock_pick";
    static final String FLAG = "mock_flag";
    static final String CHECKLIST = "mock_checklist";
    static final String FINISH = "mock_finish";
    static final String ABANDON = "mock_abandon";
    static final String DEBRIEF = "mock_debrief";
    static final String DEBRIEF_ASIDE = "mock_debrief_aside";
    static final String SURE = "sure";

    private static final String OFFER = "mock_offer";
    private static final String START = "mock_start";
    private static final String RESUME = "mock_resume";
    private static final int SHORT = 10;

    private final Mocks mocks;
    private final Catalogue catalogue;
    private final MockView view;
    private final Renderer render;

    public MockHandlers(Services services) {
        this.mocks = new Mocks(services);
        this.catalogue = new Catalogue(services);
        this.view = new MockView(services);
        this.render = services.render();
    }

    @Override
    public ButtonElement offer(Exam exam) {
        return offerButton("Take a mock exam", exam);
    }

    static ButtonElement offerButton(String label, Exam exam) {
        return Widgets.button(label, OFFER, exam.id());
    }

    static ButtonElement resumeButton(Mock mock) {
        return Widgets.button("Resume", RESUME, mock.id());
    }

    static ButtonElement resultButton(String label, Mock mock) {
        return Widgets.button(label, DEBRIEF_ASIDE + ":0", mock.id());
    }

    @Override
    public Optional<ButtonElement> next(Showing showing) {
        return showing instanceof MockQuestion question
                ? Optional.of(Widgets.button("Back to the mock", DEBRIEF + ":" + question.place(), question.mockId()))
                : Optional.empty();
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "mock", "mocks").suggestIf(this::isPossible).changesThings();
        routes.button(
                OFFER,
                Routes.Place.ASIDE,
                click -> offer(click.member(), catalogue.named(click.member(), List.of(click.value()))));
        routes.button(
                START,
                Routes.Place.IN_PLACE,
                click -> view.of(mocks.start(
                        click.member(), catalogue.named(click.member(), List.of(click.value())), click.number())));
        routes.button(RESUME, Routes.Place.ASIDE, click -> view.of(mocks.go(click.member(), click.id(), 0)));
        routes.button(
                GO, Routes.Place.IN_PLACE, click -> view.of(mocks.go(click.member(), click.id(), click.number())));
        routes.answerButton(
                PICK,
                click -> view.of(mocks.pick(
                        click.member(),
                        click.id(),
                        click.number(),
                        click.part(1),
                        Boolean.parseBoolean(click.part(2)))));
        routes.button(
                FLAG,
                Routes.Place.IN_PLACE,
                click -> view.of(
                        mocks.flag(click.member(), click.id(), click.number(), Boolean.parseBoolean(click.part(1)))));
        routes.button(CHECKLIST, Routes.Place.IN_PLACE, click -> view.of(mocks.checklist(click.member(), click.id())));
        routes.button(FINISH, Routes.Place.IN_PLACE, click -> view.of(mocks.finish(click.member(), click.id())));
        routes.button(ABANDON, Routes.Place.IN_PLACE, this::abandon);
        routes.button(
                DEBRIEF,
                Routes.Place.IN_PLACE,
                click -> view.of(mocks.debrief(click.member(), click.id(), click.number())));
        routes.button(
                DEBRIEF_ASIDE,
                Routes.Place.ASIDE,
                click -> view.of(mocks.debrief(click.member(), click.id(), click.number())));
    }

    /** In a modal if one opens, and otherwise in a message, where the same buttons work. */
    private Screen typed(Command command) {
        Member member = command.member();
        List<Exam> exams = catalogue.exams(member);
        ExamName named = ExamName.among(command.words(), exams);
        List<String> rest = named.rest().stream()
                .filter(word -> !word.matches("questions?|exam|full"))
                .toList();
        if (command.tapped() && command.words().isEmpty()) {
            return whichExam(exams);
        }
        List<String> strange =
                rest.stream().filter(word -> !word.matches("\\d{1,6}")).toList();
        if (named.exam().isEmpty() && !strange.isEmpty()) {
            catalogue.named(member, strange);
        }
        if (!strange.isEmpty() || rest.size() > 1) {
            throw new MemberException(
                    "Type the exam, and a number of questions for a short one: `/quiz mock pmle` or `/quiz mock pmle 10`.");
        }
        Exam exam = named.exam()
                .or(() -> mocks.recent(member)
                        .flatMap(mock -> exams.stream()
                                .filter(it -> it.id().equals(mock.exam()))
                                .findFirst()))
                .or(() -> catalogue.examOf(member, command.channel()))
                .orElseThrow(() -> new MemberException(
                        "Which exam: {}? Type it like `/quiz mock pmle`.", ExamName.choices(exams)));
        Screen screen = view.of(mocks.open(member, exam, rest.isEmpty() ? null : Integer.valueOf(rest.get(0))));
        return new Form(screen.asModal(), screen.asMessage());
    }

    /** A button in help must not start the clock. */
    private Card whichExam(List<Exam> exams) {
        Phrase which = Phrase.of("A mock of which exam?");
        return render.card(
                which,
                List.of(
                        render.text(which),
                        Widgets.row(exams.stream()
                                .limit(Widgets.MAX_IN_A_ROW)
                                .map(exam -> Widgets.button(exam.label(), OFFER + ":" + exam.id(), exam.id()))
                                .toList())));
    }

    private boolean isPossible(Command command) {
        ExamName named = catalogue.namedOrChannels(command.member(), command.channel(), command.words());
        String size = String.join(" ", named.rest());
        return size.matches("\\d{0,3}")
                && named.exam()
                        .filter(exam -> mocks.isPossible(
                                command.member(),
                                exam,
                                size.isEmpty() ? exam.sittingOrUsual().questions() : Integer.parseInt(size)))
                        .isPresent();
    }

    private Card offer(Member member, Exam exam) {
        int bank = catalogue.banks(member).stream()
                .filter(it -> it.exam().id().equals(exam.id()))
                .mapToInt(WorkspaceBank::size)
                .sum();
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(
                        Text.header(exam.label() + " mock exam"),
                        render.text(
                                "The domains are weighted as in the exam, and new questions come first. You can go back, flag and change answers. Nothing is marked until you finish.")));
        IntStream.of(
                        Math.min(exam.sittingOrUsual().questions(), Math.max(bank, Mock.MIN_SIZE)),
                        Math.min(SHORT, Math.max(bank, Mock.MIN_SIZE)))
                .distinct()
                .forEach(size -> blocks.add(Text.withButton(
                        Phrase.count(size, "question") + " in "
                                + Phrase.count(Mock.time(exam, size).toMinutes(), "minute"),
                        Widgets.button("Start " + size, START + ":" + size, exam.id()))));
        blocks.add(
                Text.note(
                        "The timer starts when you tap, and continues if you close the window. An unanswered question counts as wrong, also in your readiness."));
        return new Card("Mock exam", "Start a " + exam.label() + " mock exam.", blocks);
    }

    private Screen abandon(Click click) {
        if (!click.detail().equals(SURE)) {
            Phrase question = Phrase.of("Abandon this mock? Your answers are deleted and not scored.");
            return render.card(
                    question,
                    List.of(
                            render.text(question),
                            Widgets.row(
                                    Widgets.danger(Widgets.button("Abandon it", ABANDON + ":" + SURE, click.id())),
                                    Widgets.button("Keep going", GO + ":0", click.id()))));
        }
        return mocks.abandon(click.member(), click.id())
                .map(view::of)
                .orElseGet(() -> render.card(
                        Phrase.of("The mock is abandoned, and left no trace. `/quiz mock` starts another.")));
    }
}
