package dev.studyhall.features.notebook.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.notebook.CheatSheet;
import dev.studyhall.features.notebook.CheatSheets;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowAction;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code /quiz cheatsheet}, as a message and as a file. */
public final class CheatSheetHandlers implements HomeSection {
    private static final String VERB = "cheatsheet";
    private static final String PAGE = "cheatsheet";
    private static final String FILE = "cheatsheet_file";

    private final CheatSheets sheets;
    private final Catalogue catalogue;
    private final OlderBank olderBank;
    private final Renderer render;

    public CheatSheetHandlers(Services services) {
        this.sheets = new CheatSheets(services);
        this.catalogue = new Catalogue(services);
        this.olderBank = new OlderBank(services, VERB);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(command -> view(sheet(command.member(), command.words()), 1)), VERB)
                .suggestIf(command -> catalogue.isOnlyAnExam(command.member(), command.words()));
        routes.button(
                PAGE,
                Routes.Place.IN_PLACE,
                click -> view(sheet(click.member(), List.of(click.value())), click.number()));
        routes.button(
                FILE,
                Routes.Place.ASIDE,
                click -> new SlowAction(
                        render.card(Phrase.of("⏳ Making the file…")),
                        progress -> render.card(Phrase.of(
                                sheets.send(click.member(), sheet(click.member(), List.of(click.value())))
                                        ? "📄 The file is in your direct messages with me. Download it and open it in a browser, to print it or save it as a PDF."
                                        : "Slack did not take the file. Try again in a moment."))));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        home.shortcuts().add(Widgets.command("Cheat sheet", VERB));
    }

    private CheatSheet sheet(Member member, List<String> words) {
        Optional<CheatSheet> sheet =
                sheets.of(member, words.isEmpty() ? Optional.empty() : Optional.of(catalogue.named(member, words)));
        return sheet.filter(it -> it.size() > 0)
                .orElseThrow(() -> new MemberException(
                                "Your {}cheat sheet is empty. It fills with the questions that you miss or save. {}",
                                sheet.map(it -> it.exam().label() + " ").orElse(""),
                                sheet.map(CheatSheet::leftOut).orElse(""))
                        .offering("Start today's set", "today"));
    }

    private Card view(CheatSheet sheet, int page) {
        List<LayoutBlock> body = new ArrayList<>();
        for (CheatSheet.Section section : sheet.sections()) {
            body.addAll(List.of(Text.divider(), Text.header(section.domain())));
            section.items().forEach(item -> body.addAll(item(item)));
        }
        String title = sheet.exam().label() + " cheat sheet";
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.withButton(
                (title + ", from " + Phrase.count(sheet.size(), "question") + " that you missed or saved. "
                                + sheet.leftOut())
                        .strip(),
                Widgets.button("Get it as a file", FILE, sheet.exam().id()))));
        blocks.addAll(Pages.page(body, page, PAGE, sheet.exam().id()));
        return new Card(title, "Your " + title + ".", blocks);
    }

    private static List<LayoutBlock> item(CheatSheet.Item item) {
        RichText text = new RichText()
                .add(TextRun.bold("💡 " + item.heading() + (item.heading().isEmpty() ? "" : "\n")))
                .markdown(item.idea());
        if (item.trap() != null) {
            text.add(TextRun.bold("\nTrap: ")).markdown(item.trap());
        }
        if (!item.note().isEmpty()) {
            text.add(TextRun.bold("\n📝 Your note: ")).add(TextRun.plain(item.note()));
        }
        return text.blocks();
    }
}
