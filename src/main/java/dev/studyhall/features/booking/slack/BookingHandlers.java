package dev.studyhall.features.booking.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.features.booking.Checklist;
import dev.studyhall.features.booking.Checklists;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.features.readiness.slack.MockButton;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code /quiz book}: "Should I book?" */
public final class BookingHandlers implements HomeSection {
    private static final String VERB = "book";
    private static final String TITLE = "Should I book?";
    private static final String TARGET = "book_target";
    private static final List<Integer> TARGETS = List.of(70, 75, 80, 85, 90);

    private final Checklists checklists;
    private final Catalogue catalogue;
    private final OlderBank olderBank;
    private final Registry registry;
    private final Renderer render;

    public BookingHandlers(Services services) {
        this.checklists = new Checklists(services);
        this.catalogue = new Catalogue(services);
        this.olderBank = new OlderBank(services, VERB);
        this.registry = services.registry();
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), VERB);
        routes.button(TARGET, Routes.Place.IN_PLACE, click -> {
            Exam exam = catalogue.named(click.member(), List.of(click.value()));
            checklists.setTarget(click.member(), click.number());
            return view(checklists.of(click.member(), Optional.of(exam)).orElseThrow());
        });
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        overview.progress()
                .ifPresent(shown -> home.buttons()
                        .add(Widgets.command(TITLE, VERB + " " + shown.exam().id())));
    }

    @Override
    public void addToStats(Overview overview, HomeContent stats) {
        addToHome(overview, stats);
    }

    private Screen typed(Command command) {
        ExamName named = ExamName.among(command.words(), catalogue.exams(command.member()));
        String rest = String.join("", named.rest()).replace("%", "");
        if (rest.matches("\\d{1,3}")) {
            checklists.setTarget(command.member(), Integer.parseInt(rest));
        } else if (!rest.isEmpty()) {
            throw new MemberException("Type `/quiz book`. You can add an exam or a target: `/quiz book pmle 85`.");
        }
        return view(checklists
                .of(command.member(), named.exam())
                .orElseThrow(() -> new MemberException("Not yet: you have not answered a question.")
                        .offering("Start today's set", "today")));
    }

    private Card view(Checklist list) {
        Exam exam = list.progress().exam();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header(exam.label() + ": your target is " + list.target() + "%"),
                render.lines(List.of(
                        line(
                                list.coversDomains(),
                                "Domains",
                                list.coversDomains()
                                        ? "you have answered enough questions for an estimate."
                                        : Phrase.count(
                                                        list.progress()
                                                                .readiness()
                                                                .needed(),
                                                        "more new question") + " needed."),
                        line(
                                list.lowEndMeetsTarget(),
                                "Readiness",
                                list.lowEnd()
                                        .map(low -> "the low end of your range is " + low + "%.")
                                        .orElse("no estimate yet.")),
                        line(
                                list.mockMeetsTarget(),
                                "Full mock",
                                list.mock()
                                        .map(mock -> "you scored " + mock.percent() + "% in your latest.")
                                        .orElse("none in the last " + Checklist.MOCK_DAYS + " days.")))),
                render.text(verdict(list))));
        List<ButtonElement> helping = helping(list);
        if (!helping.isEmpty()) {
            blocks.add(Widgets.row(Widgets.primary(helping.get(0))));
        }
        blocks.add(Text.note(
                "This does not say whether you will pass. The real exam may be harder or easier than this bank."));
        blocks.addAll(List.of(
                Text.divider(),
                Text.note("Choose another target"),
                Widgets.row(TARGETS.stream()
                        .filter(it -> it != list.target())
                        .map(it -> Widgets.button(it + "%", TARGET + ":" + it, exam.id()))
                        .toList())));
        return new Card(TITLE, "Your checklist for " + exam.label() + ".", blocks);
    }

    private static Phrase line(boolean met, String check, String finding) {
        return Phrase.of("{} **{}:** {}", met ? "✅" : "❌", check, finding);
    }

    private static Phrase verdict(Checklist list) {
        if (list.isReady()) {
            return Phrase.of("**On this bank you are ready.**");
        }
        String cause;
        if (!list.coversDomains()) {
            cause = "you have answered too few questions to tell";
        } else if (!list.lowEndMeetsTarget()) {
            cause = list.expectsTarget()
                    ? "on a bad day you could score under your target"
                    : "your expected score is under your target";
        } else {
            cause = list.mock().isEmpty()
                    ? "you have not taken a full mock lately"
                    : "your latest full mock was under your target";
        }
        return Phrase.of("**Not yet, because {}.**", cause);
    }

    private List<ButtonElement> helping(Checklist list) {
        if (list.isReady()) {
            return List.of(Widgets.command("My exam date", "goal"));
        }
        return list.lowEndMeetsTarget()
                ? MockButton.of(registry, list.progress().exam())
                : List.of(ProgressBlocks.drillButton(list.progress()));
    }
}
