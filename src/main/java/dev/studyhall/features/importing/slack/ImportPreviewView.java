package dev.studyhall.features.importing.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.corrections.slack.Confirmation;
import dev.studyhall.features.importing.ImportSummary;
import dev.studyhall.features.importing.Importing;
import dev.studyhall.formats.Remark;
import dev.studyhall.platform.Batches;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** What a file would do to a bank, with the buttons that import it. */
final class ImportPreviewView {
    private static final String DIFFERS = "🔁 Differs from the bank";
    private static final int REMARKS_IN_A_BLOCK = 6;
    private static final int REMARK_LENGTH = 250;

    private final Renderer render;

    ImportPreviewView(Renderer render) {
        this.render = render;
    }

    Card of(Importing.Preview preview, int page) {
        ImportSummary summary = preview.summary();
        String title = news(summary) + " for " + summary.exam().label();
        List<LayoutBlock> details = new ArrayList<>();
        ReadingBlocks how = new ReadingBlocks(render);
        Optional<ImportSummary.Reading> reading = Optional.ofNullable(summary.reading());
        reading.ifPresent(it -> details.addAll(how.rules(it, preview.id())));
        reading.filter(it -> summary.fresh() > 0).ifPresent(it -> details.addAll(how.giveaways(it)));
        Optional.ofNullable(preview.table()).ifPresent(table -> details.add(how.columns(table, preview.id())));
        Optional.ofNullable(summary.sample()).ifPresent(sample -> details.addAll(sample(sample)));
        details.addAll(remarks("⏭️ Skipped", summary.skipped()));
        details.addAll(remarks("⚠️ Needs a look", summary.flagged()));
        details.addAll(changes(preview, page));

        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header(title), render.lines(counts(summary))));
        Stream.ofNullable(summary.update())
                .flatMap(update -> consequences(update).stream())
                .map(render::text)
                .forEach(blocks::add);
        blocks.add(buttons(preview));
        blocks.addAll(Pages.page(details, page, ImportHandlers.PAGE, preview.id()));
        return new Card(ImportView.TITLE, render.plain(Phrase.of("Import preview: {}.", title)), blocks);
    }

    private static String news(ImportSummary summary) {
        if (summary.fresh() > 0) {
            return Phrase.count(summary.fresh(), "new question");
        }
        return summary.changed().isEmpty()
                ? "Nothing new"
                : Phrase.count(summary.changed().size(), "changed question");
    }

    private static List<Phrase> counts(ImportSummary summary) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of(
                "Read as {}. {}",
                summary.format(),
                summary.fresh() == 0
                        ? ""
                        : summary.newBank()
                                ? "This starts a new bank, which you own and only this workspace sees."
                                : "They join the bank for this workspace only.")));
        count(
                lines,
                summary.reading() == null ? 0 : summary.reading().held(),
                "in doubt, and held back until you confirm them below");
        count(lines, summary.known(), "already in the bank");
        count(lines, summary.repeated(), "repeated in the file, and taken once");
        count(lines, summary.skipped().size(), "skipped, as listed below");
        count(lines, summary.flagged().size(), "in need of a look, as listed below");
        count(lines, summary.changed().size(), "in the bank in another version, which stays unless you update it");
        return lines;
    }

    private static void count(List<Phrase> lines, int count, String what) {
        if (count > 0) {
            lines.add(Phrase.of("• **{}** {}", Phrase.number(count), what));
        }
    }

    private static LayoutBlock buttons(Importing.Preview preview) {
        int fresh = preview.summary().fresh();
        int changed = preview.summary().chosen();
        List<ButtonElement> buttons = new ArrayList<>();
        if (fresh > 0) {
            buttons.add(Widgets.primary(
                    Widgets.button("Import " + Phrase.number(fresh), ImportHandlers.CONFIRM, preview.id())));
        }
        if (changed > 0) {
            String label = (fresh > 0 ? "Import, and update " : "Update ") + Phrase.number(changed);
            ImportSummary.Update update = preview.summary().update();
            buttons.addAll(
                    update == null
                            ? List.of(Widgets.button(
                                    label, ImportHandlers.CONFIRM + ":" + ImportHandlers.AND_UPDATE, preview.id()))
                            : updateButtons(label, update, preview.id()));
        }
        buttons.add(Widgets.button("Discard", ImportHandlers.CANCEL, preview.id()));
        return Widgets.row(buttons);
    }

    private static List<ButtonElement> updateButtons(String label, ImportSummary.Update update, UUID id) {
        List<ButtonElement> buttons = new ArrayList<>(List.of(Confirmation.button(
                label,
                ImportHandlers.CONFIRM,
                ImportHandlers.AND_UPDATE,
                update.impact().outline(),
                id)));
        if (!update.voiding().equals(update.impact())) {
            buttons.add(Confirmation.button(
                    "Update and void answers",
                    ImportHandlers.CONFIRM,
                    ImportHandlers.AND_VOID,
                    update.voiding().outline(),
                    id));
        }
        if (!update.keeping().equals(update.impact())) {
            buttons.add(Confirmation.button(
                    "Update and keep answers",
                    ImportHandlers.CONFIRM,
                    ImportHandlers.AND_KEEP,
                    update.keeping().outline(),
                    id));
        }
        return buttons;
    }

    private static List<Phrase> consequences(ImportSummary.Update update) {
        List<Phrase> lines = new ArrayList<>();
        Confirmation.warning("Updating", update.impact()).ifPresent(lines::add);
        Confirmation.offerToVoid(update.impact(), update.voiding()).ifPresent(lines::add);
        if (!update.keeping().equals(update.impact())) {
            lines.add(Phrase.of(
                    "A right option has new words. If it means the same, choose the button that keeps its answers{}.",
                    update.keeping().equals(Impact.NONE)
                            ? ""
                            : "; that still " + update.keeping().inWords()));
        }
        return lines;
    }

    private List<LayoutBlock> sample(Question question) {
        LetteredQuestion lettered = LetteredQuestion.asWritten(question);
        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(Text.divider(), Text.note("The first, as members will see it")));
        blocks.addAll(QuestionBlocks.question(lettered.withoutKey()));
        blocks.add(render.text(
                "🔑 I read its answer as **{}**. Please check that.", ReasonBlocks.letters(lettered, question.key())));
        return blocks;
    }

    private List<LayoutBlock> remarks(String title, List<Remark> remarks) {
        List<LayoutBlock> blocks = new ArrayList<>();
        if (!remarks.isEmpty()) {
            blocks.addAll(List.of(Text.divider(), render.text("**{}**", title)));
        }
        for (List<Remark> some : Batches.of(remarks, REMARKS_IN_A_BLOCK)) {
            blocks.add(render.lines(some.stream()
                    .map(remark -> Phrase.of("• {}", inWords(remark)))
                    .toList()));
        }
        return blocks;
    }

    /** Each can be left out of the update, and put back in. */
    private List<LayoutBlock> changes(Importing.Preview preview, int page) {
        List<Remark> changed = preview.summary().changed();
        ImportSummary.Update update = preview.summary().update();
        if (update == null || changed.isEmpty()) {
            return remarks(DIFFERS, changed);
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.divider(), render.text("**{}**", DIFFERS)));
        for (int place = 0; place < changed.size(); place++) {
            int index = update.indexes().get(place);
            boolean kept = update.kept().contains(index);
            blocks.add(Text.withButton(
                    (kept ? "Left out of the update. " : "") + inWords(changed.get(place)),
                    Widgets.button(
                            kept ? "Put back in" : "Leave out",
                            ImportHandlers.KEEP + ":" + page + ":" + index + ":" + !kept,
                            preview.id())));
        }
        return blocks;
    }

    private static String inWords(Remark remark) {
        String place = remark.place();
        return Character.toUpperCase(place.charAt(0)) + place.substring(1)
                + (remark.item().isBlank() ? "" : ", “" + Words.shortened(remark.item(), REMARK_LENGTH / 2) + "”")
                + ": " + Words.shortened(remark.cause(), REMARK_LENGTH);
    }
}
