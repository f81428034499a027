package dev.studyhall.features.guide.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.banks.slack.BankHandlers;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code /quiz exams}, and {@code /quiz exams EXAM} for one exam's topics. */
public final class ExamHandlers {
    private static final String TOPICS = "topics";

    private static final String LIST = "exams";

    private final Catalogue catalogue;
    private final Renderer render;

    public ExamHandlers(Services services) {
        this.catalogue = new Catalogue(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(
                        command -> command.words().isEmpty()
                                ? list(command.member(), 1)
                                : topics(command.member(), command.words(), 1),
                        "exams",
                        "exam",
                        "topics")
                .suggestIf(command -> catalogue.isOnlyAnExam(command.member(), command.words()));
        routes.button(
                TOPICS,
                Routes.Place.IN_PLACE,
                click -> topics(
                        click.member(), List.of(click.value()), click.detail().isEmpty() ? 1 : click.number()));
        routes.button(LIST, Routes.Place.IN_PLACE, click -> list(click.member(), click.number()));
    }

    private Card list(Member member, int page) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("Exams")));
        catalogue.banks(member).forEach(bank -> {
            Exam exam = bank.exam();
            List<Phrase> lines = new ArrayList<>(List.of(
                    Phrase.of("**{}**", exam.name()),
                    Phrase.of(
                            "`/quiz {}` · {}{}",
                            exam.id(),
                            Phrase.count(bank.size(), "question"),
                            bank.isPrivate()
                                    ? " · private"
                                    : bank.own() == 0 ? "" : ", " + Phrase.number(bank.own()) + " of them ours")));
            catalogue.retirement(exam).ifPresent(retired -> lines.add(Phrase.of("⚠️ {}", retired)));
            blocks.add(render.lines(lines));
            blocks.add(
                    bank.size() == 0
                            ? Widgets.row(Widgets.button("Manage " + exam.label(), BankHandlers.MANAGE, exam.id()))
                            : Widgets.row(practise(exam), Widgets.button(exam.label() + " topics", TOPICS, exam.id())));
        });
        blocks.add(Text.note(
                "The built-in questions are model-written and model-checked. No vendor or person has reviewed them."));
        blocks.add(render.tip(
                "Studying for another? `/quiz import` takes your own questions, and `/quiz add` writes one."));
        return render.card(Phrase.of("The exams that you can practise."), Pages.page(blocks, page, LIST, "all"));
    }

    private Card topics(Member member, List<String> words, int page) {
        Exam exam = catalogue.named(member, words);
        Map<String, Integer> sizes = catalogue.topicSizes(member, exam);
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header(exam.name())));
        catalogue.retirement(exam).ifPresent(retired -> blocks.add(render.text("⚠️ {}", retired)));
        for (Exam.Domain domain : exam.domains()) {
            List<Phrase> lines = new ArrayList<>(List.of(Phrase.of(
                    "**{} {}** {}",
                    domain.id(),
                    domain.name(),
                    exam.isWeighted()
                            ? "· " + domain.weight() + "% of the exam"
                            : "(" + sizes.getOrDefault(domain.id(), 0) + ")")));
            domain.objectives()
                    .forEach(objective -> lines.add(Phrase.of(
                            "`{}` {} ({})", objective.id(), objective.name(), sizes.getOrDefault(objective.id(), 0))));
            blocks.add(render.lines(lines));
        }
        String guide = exam.guide();
        blocks.add(
                exam.domains().isEmpty()
                        ? render.text("This bank is not divided into topics.")
                        : render.text(
                                "In brackets is the number of questions. Practise a topic by its number or a word of its name: `/quiz {} 2`.{}",
                                exam.id(),
                                guide == null
                                        ? ""
                                        : Phrase.of(" See also the {}.", TextRun.link("official exam guide", guide))));
        blocks.add(Widgets.row(practise(exam), Widgets.button("Manage", BankHandlers.MANAGE, exam.id())));
        return render.card(Phrase.of("The topics of {}.", exam.label()), Pages.page(blocks, page, TOPICS, exam.id()));
    }

    private static ButtonElement practise(Exam exam) {
        return PracticeHandlers.startButton("Practise " + exam.label(), new Drill(exam.id(), null, null));
    }
}
