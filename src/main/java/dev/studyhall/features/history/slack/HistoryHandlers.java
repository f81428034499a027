package dev.studyhall.features.history.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.slack.BreakdownView;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.features.history.History;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** {@code /quiz history}: past answers, each with a button that reopens its breakdown. */
public final class HistoryHandlers implements HomeSection {
    private static final String PAGE = "history";
    private static final String MISSES = "history_misses";
    private static final String REOPEN = "reopen";
    private static final int ON_HOME = 3;

    private final History history;
    private final Answering answering;
    private final ReplyView replies;
    private final Renderer render;

    public HistoryHandlers(Services services) {
        this.history = new History(services);
        this.answering = new Answering(services);
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    /** Reopens the breakdown of one of the member's own answers. */
    public static ButtonElement button(String label, UUID showingId) {
        return Widgets.button(label, REOPEN, showingId);
    }

    private static LayoutBlock line(History.Entry entry) {
        String verdict = entry.voided()
                ? "🚫 Voided"
                : entry.verdict().map(BreakdownView::verdict).orElse("🔒 Open in a channel or your mock");
        return Text.withButton(
                verdict + " · " + entry.revision().exam().label() + " · " + ago(entry.age()) + "\n"
                        + Text.excerpt(entry.concept().orElse(entry.revision().stem())),
                button("Open", entry.showingId()));
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "history");
        routes.button(PAGE, Routes.Place.IN_PLACE, click -> view(click.member(), click.serial(), false));
        routes.button(MISSES, Routes.Place.IN_PLACE, click -> view(click.member(), click.serial(), true));

        routes.button(REOPEN, Routes.Place.ASIDE, click -> replies.of(answering.reopen(click.member(), click.id())));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        List<History.Entry> latest = history.latest(overview.member(), ON_HOME).entries();
        if (!latest.isEmpty()) {
            home.addSection("🕘 Your latest answers");
            latest.forEach(entry -> home.sections().add(line(entry)));
            home.sections().add(Widgets.row(Widgets.button("All my answers", PAGE, Long.MAX_VALUE)));
        }
    }

    private Card typed(Command command) {
        boolean onlyMisses =
                String.join(" ", command.words()).matches("(?:only |my )?(?:miss(?:es|ed)?|wrong|mistakes)(?: only)?");
        return view((onlyMisses ? command : command.bare("history")).member(), Long.MAX_VALUE, onlyMisses);
    }

    private Card view(Member member, long from, boolean onlyMisses) {
        History.Page page = history.before(member, from, History.PAGE_SIZE, onlyMisses);
        if (page.entries().isEmpty()
                && (!onlyMisses || history.latest(member, 1).entries().isEmpty())) {
            throw new MemberException("You have not answered a question yet. Type `/quiz` to try one.")
                    .offering("Start today's set", "today");
        }
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(Text.header(onlyMisses ? "Your misses, newest first" : "Your answers, newest first")));
        page.entries().stream().map(HistoryHandlers::line).forEach(blocks::add);
        if (page.entries().isEmpty()) {
            blocks.add(render.text("You have no misses to show."));
        }
        String action = onlyMisses ? MISSES : PAGE;
        List<ButtonElement> moves = new ArrayList<>();
        page.newer().ifPresent(cursor -> moves.add(Widgets.button("Newer", action + ":newer", cursor)));
        page.older().ifPresent(cursor -> moves.add(Widgets.button("Older", action, cursor)));
        moves.add(
                onlyMisses
                        ? Widgets.button("Show all", PAGE, Long.MAX_VALUE)
                        : Widgets.button("Misses only", MISSES, Long.MAX_VALUE));
        blocks.add(Widgets.row(moves));
        return render.card(Phrase.of("Your past answers, each with its breakdown."), blocks);
    }

    private static String ago(Duration age) {
        if (age.toHours() == 0) {
            return "within the hour";
        }
        return (age.toDays() == 0 ? Phrase.count(age.toHours(), "hour") : Phrase.count(age.toDays(), "day")) + " ago";
    }
}
