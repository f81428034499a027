package dev.studyhall.features.importing.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.banks.slack.RemovalHandlers;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.corrections.slack.Confirmation;
import dev.studyhall.features.importing.ImportSummary;
import dev.studyhall.features.importing.Importing;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.NumberingDoubt;
import dev.studyhall.formats.Remark;
import dev.studyhall.platform.Batches;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The screens of an import, from reading the file to the result. */
final class ImportView {
    private static final String TITLE = "Import questions";
    private static final String DIFFERS = "🔁 Differs from the bank";
    private static final int REMARKS_IN_A_BLOCK = 6;
    private static final int REMARK_LENGTH = 250;
    private static final int BAR_CELLS = 10;

    private final Renderer render;

    ImportView(Renderer render) {
        this.render = render;
    }

    Card reading() {
        return card(
                Phrase.of("Reading your questions."),
                List.of(
                        render.text("⏳ Reading your questions…"),
                        Text.note("If you close this, the preview comes as a direct message.")));
    }

    Card storing(ImportSummary summary, int stored) {
        Phrase news = Phrase.of(
                "⏳ Importing into {}: {} of {}",
                summary.exam().label(),
                Phrase.number(stored),
                Phrase.number(summary.fresh()));
        return card(
                news,
                List.of(
                        render.lines(List.of(
                                news,
                                Phrase.of(
                                        "{}",
                                        Text.bar(
                                                Math.min(100, 100 * stored / Math.max(1, summary.fresh())),
                                                BAR_CELLS)))),
                        Text.note("Members see all of them at once, when the last is stored.")));
    }

    Screen of(Importing.Step step, int page) {
        if (step instanceof Importing.Undecided undecided) {
            return numbering(undecided);
        }
        if (step instanceof Importing.UnknownColumns unknown) {
            return ColumnsForm.of(unknown.id(), unknown.table(), render);
        }
        return preview((Importing.Preview) step, page);
    }

    Card starters(String prompt, boolean sent) {
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(
                        render.text(
                                sent
                                        ? "**A spreadsheet template** and this prompt are in our direct messages. Fill in a row for each question, and import the file."
                                        : "Slack did not take the template. A spreadsheet with the columns Question, A, B, C, D and Answer works too."),
                        render.text(
                                "**Or give any assistant this prompt**, followed by your notes, and paste its whole reply into the import form. Studyhall itself calls no model. Assistants make mistakes, so check each answer against its quotation.")));
        blocks.addAll(new RichText().markdown("```\n" + prompt + "```").blocks());
        return card(Phrase.of("A template and a prompt."), blocks);
    }

    private Card numbering(Importing.Undecided undecided) {
        NumberingDoubt doubt = undecided.doubt();
        return card(
                Phrase.of("I have one question about your file."),
                List.of(
                        Text.header("Which is the right answer?"),
                        render.text(
                                "The file gives its answers as numbers, and does not show whether it counts from 0 or from 1. On line {} it says **{}** for:",
                                doubt.line(),
                                doubt.number()),
                        render.text("**{}**", Words.shortened(doubt.stem(), 1_000)),
                        Text.withButton(
                                "Counting from 1, the answer is “" + Words.shortened(doubt.fromOne(), 1_000) + "”",
                                Widgets.button(
                                        "Count from 1",
                                        ImportHandlers.NUMBERING + ":" + Numbering.FROM_ONE,
                                        undecided.id())),
                        Text.withButton(
                                "Counting from 0, the answer is “" + Words.shortened(doubt.fromZero(), 1_000) + "”",
                                Widgets.button(
                                        "Count from 0",
                                        ImportHandlers.NUMBERING + ":" + Numbering.FROM_ZERO,
                                        undecided.id())),
                        Text.note("Your choice holds for the whole file. A preview comes next.")));
    }

    private Card preview(Importing.Preview preview, int page) {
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
        return card(Phrase.of("Import preview: {}.", title), blocks);
    }

    private static String news(ImportSummary summary) {
        if (summary.fresh() > 0) {
            return Phrase.count(summary.fresh(), "new question");
        }
        return summary.changed().isEmpty()
                ? "Nothing new"
                : Phrase.count(summary.changed().size(), "changed question");
    }

    private static Phrase news(Importing.Imported done) {
        String exam = done.exam().label();
        if (done.added() > 0) {
            return Phrase.of(
                    "✅ Added **{}** to {}{}.",
                    Phrase.count(done.added(), "question"),
                    exam,
                    done.updated() == 0 ? "" : ", and updated " + Phrase.number(done.updated()));
        }
        return done.updated() > 0
                ? Phrase.of("✅ Updated **{}** in {}.", Phrase.count(done.updated(), "question"), exam)
                : Phrase.of("{} has all of these by now, so nothing changed.", exam);
    }

    Card of(Importing.Imported done) {
        Exam exam = done.exam();
        Phrase news = news(done);
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text(news)));
        if (done.held() == 0 || done.added() > done.held()) {
            blocks.add(render.text(
                    "Practise with `/quiz {}`. For a daily question, type `/quiz setup {}` in a channel.",
                    exam.id(),
                    exam.id()));
        }

        if (done.held() > 0) {
            blocks.add(HeldHandlers.offer(done.held()));
        }
        if (done.flagged() > 0) {
            blocks.add(render.text(
                    "⚠️ `/quiz reports` has the {} that needed a look.", Phrase.count(done.flagged(), "question")));
        }
        if (!done.impact().equals(Impact.NONE)) {
            blocks.add(render.text(
                    "The update {}. Each member who answered is being told.",
                    done.impact().inWords()));
        }
        List<ButtonElement> buttons = new ArrayList<>();
        if (done.added() > done.held()) {
            buttons.add(Widgets.primary(
                    PracticeHandlers.startButton("Try one", new Drill(exam.id(), Topic.OURS.id(), null))));
        }
        if (done.added() + done.updated() > 0) {
            buttons.add(Widgets.button("Undo", RemovalHandlers.UNDO, done.id()));
            blocks.add(Widgets.row(buttons));
        }
        return card(news, blocks);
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

    private Card card(Phrase notification, List<LayoutBlock> blocks) {
        return new Card(TITLE, render.plain(notification), blocks);
    }
}
