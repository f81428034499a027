package dev.studyhall.features.search.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.bank.TextSearchQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.search.Searching;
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
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code /quiz search}. */
public final class SearchHandlers implements HomeSection {
    private static final String VERB = "search";
    private static final String FORM = "search";
    private static final String PAGE = "search_page";
    private static final String PRACTISE = "search_practise";
    private static final int MAX_LENGTH = 200;
    private static final int EXAMS_OFFERED = 5;

    private final Searching searching;
    private final Practising practising;
    private final Catalogue catalogue;
    private final OlderBank olderBank;
    private final ReplyView replies;
    private final Renderer render;

    public SearchHandlers(Services services) {
        this.searching = new Searching(services);
        this.practising = new Practising(services);
        this.catalogue = new Catalogue(services);
        this.olderBank = new OlderBank(services, VERB);
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), VERB).suggestIf(command -> true);
        routes.form(
                FORM,
                submission ->
                        find(submission.member(), submission.inputs().one(FORM).orElse(""), 1));
        routes.button(PAGE, Routes.Place.IN_PLACE, click -> find(click.member(), click.value(), click.number()));
        routes.button(PRACTISE, Routes.Place.ASIDE, click -> {
            Exam exam = catalogue.named(click.member(), List.of(click.detail()));
            return replies.of(practising.start(click.member(), Drill.mentioning(click.value(), exam.id(), null)));
        });
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        home.shortcuts().add(Widgets.command("Search", VERB));
    }

    private Screen typed(Command command) {
        if (command.tapped() && command.words().isEmpty()) {
            return Form.behindButton(Widgets.form(
                    "Search",
                    "Search",
                    FORM,
                    "",
                    List.of(FormFields.hinted(
                            FormFields.line(FORM, "Words to find", null, MAX_LENGTH),
                            "Such as: feature store. To search one exam, type it first."))));
        }
        return find(command.member(), command.arguments(), 1);
    }

    private Card find(Member member, String typed, int page) {
        List<String> all = Words.of(typed).stream().dropWhile("for"::equals).toList();
        if (all.isEmpty()) {
            throw new MemberException("Give me a few words or a question's id, like `/quiz search feature store`.")
                    .offering("Search", VERB);
        }
        ExamName named = ExamName.among(all, all.size() == 1 ? List.of() : catalogue.exams(member));
        Optional<Exam> exam = named.exam().filter(it -> !named.rest().isEmpty());
        String words = String.join(" ", exam.isPresent() ? named.rest() : all);
        Searching.Results results =
                searching.find(member, words, exam.map(Exam::id).orElse(null), page);
        if (results.total() == 0) {
            throw new MemberException(
                            "No {}question mentions `{}`. Try fewer or other words. Very common ones, such as \"the\", are not searched.",
                            exam.map(it -> it.label() + " ").orElse(""),
                            Words.echo(words))
                    .offering("Search again", VERB);
        }
        return view(results, words, String.join(" ", all));
    }

    private Card view(Searching.Results results, String words, String typed) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                render.text("**{}** for `{}`", Phrase.count(results.total(), "question"), Words.echo(words)),
                Widgets.row(results.byExam().entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .limit(EXAMS_OFFERED)
                        .map(exam -> Widgets.button(
                                "Practise " + Phrase.number(exam.getValue()) + " in "
                                        + exam.getKey().toUpperCase(Locale.ROOT),
                                PRACTISE + ":" + exam.getKey(),
                                words))
                        .toList())));
        results.hits()
                .forEach(hit -> blocks.add(Text.withButton(
                        hit.exam().toUpperCase(Locale.ROOT) + "  ·  " + snippet(hit),
                        PracticeHandlers.questionButton("Try it", hit.questionId()))));
        List<ButtonElement> moves = new ArrayList<>();
        if (results.page() > 1) {
            moves.add(Widgets.button("Previous page", PAGE + ":" + (results.page() - 1), typed));
        }
        if (results.hasMore()) {
            moves.add(Widgets.button("More results", PAGE + ":" + (results.page() + 1), typed));
        }
        if (!moves.isEmpty()) {
            blocks.add(Widgets.row(moves));
        }
        blocks.add(Text.note("The words may be in the question or in any of its options."
                + (results.total() > Searching.MOST_LISTED
                        ? " Only " + Searching.MOST_LISTED + " are listed; add a word for fewer."
                        : "")));
        return new Card("Search", "The questions that I found.", blocks);
    }

    private static String snippet(TextSearchQuery.Hit hit) {
        String stem = Text.oneLine(hit.stem());
        String part = Text.oneLine(hit.snippet());
        return Words.shortened(
                (stem.startsWith(part) ? "" : "…") + part + (stem.endsWith(part) ? "" : "…"), MAX_LENGTH);
    }
}
