package dev.studyhall.features.notebook.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.features.history.slack.HistoryHandlers;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.notebook.Notebook;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practice;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code /quiz saved}: the list, and its drill. */
public final class SavedHandlers implements ReplyButtons, HomeSection {
    private static final String VERB = "saved";
    private static final String PAGE = "saved_page";
    private static final String REMOVE = "saved_remove";
    private static final String DRILL = "saved_drill";

    private final Notebook notebook;
    private final OlderBank olderBank;
    private final ReplyView replies;
    private final Renderer render;

    public SavedHandlers(Services services) {
        this.notebook = new Notebook(services);
        this.olderBank = new OlderBank(services, VERB);
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(command -> list(command.bare(VERB).member(), 1)), VERB);
        routes.button(PAGE, Routes.Place.IN_PLACE, click -> list(click.member(), click.number()));
        routes.button(REMOVE, Routes.Place.IN_PLACE, click -> {
            notebook.remove(click.member(), click.serial(), Boolean.parseBoolean(click.part(1)));
            return list(click.member(), click.number());
        });
        routes.button(DRILL, Routes.Place.IN_PLACE, click -> {
            Notebook.Served served = notebook.drill(click.member());
            String which = served.among() == 1
                    ? "Your one saved question."
                    : "One of your " + Phrase.number(served.among()) + " saved questions.";
            return replies.noted(
                    served.question(),
                    "🔖 " + which + (served.allDone() ? " You have just done them all, so this is a repeat." : ""));
        });
    }

    @Override
    public Optional<ButtonElement> next(Showing showing) {
        return showing instanceof Practice practice && practice.drill().mode() == Drill.Mode.SAVED
                ? Optional.of(Widgets.button("Next", DRILL, VERB))
                : Optional.empty();
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        home.shortcuts().add(Widgets.command("Saved questions", VERB));
    }

    private Card list(Member member, int wanted) {
        Notebook.Page page = notebook.page(member, wanted);
        if (page.total() == 0) {
            Phrase none = Phrase.of(
                    "You have no saved questions. Answer one, then tap **Save** or **Note** under its breakdown.");
            return render.card(
                    none, List.of(render.text(none), Widgets.row(Widgets.command("Start today's set", "today"))));
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header(Phrase.count(page.total(), "saved question")),
                Widgets.row(
                        Widgets.primary(Widgets.button("Practise them", DRILL, VERB)),
                        Widgets.command("Cheat sheet", "cheatsheet"))));
        page.entries().forEach(entry -> blocks.addAll(entry(entry, page.number())));
        List<ButtonElement> moves = new ArrayList<>();
        if (page.number() > 1) {
            moves.add(Widgets.button("Newer", PAGE + ":" + (page.number() - 1), VERB));
        }
        if (page.number() < page.pages()) {
            moves.add(Widgets.button("Older", PAGE + ":" + (page.number() + 1), VERB));
        }
        if (!moves.isEmpty()) {
            blocks.addAll(List.of(Text.note("Page " + page.number() + " of " + page.pages()), Widgets.row(moves)));
        }
        return new Card("Saved questions", "Your saved questions.", blocks);
    }

    private List<LayoutBlock> entry(Notebook.Entry entry, int page) {
        List<Phrase> lines =
                new ArrayList<>(List.of(Phrase.of("**{}**  ·  {}", entry.exam(), Text.excerpt(entry.title()))));
        if (entry.state() == Notebook.State.OPEN) {
            lines.add(Phrase.of("🔒 Open in a channel or your mock. Answer it there first."));
            return List.of(Text.divider(), render.lines(lines));
        }
        if (!entry.note().isEmpty()) {
            lines.add(Phrase.of("📝 {}", entry.note()));
        }
        if (entry.state() == Notebook.State.GONE) {
            lines.add(Phrase.of("⚠️ No longer in the bank. Do not rely on its answer."));
        }
        return List.of(
                Text.divider(),
                render.lines(lines),
                Widgets.row(
                        HistoryHandlers.button("Open", entry.showingId()),
                        NoteHandlers.removeButton(
                                "Remove",
                                REMOVE + ":" + page,
                                entry.questionId(),
                                !entry.note().isEmpty())));
    }
}
