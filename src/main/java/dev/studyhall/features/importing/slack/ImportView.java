package dev.studyhall.features.importing.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.features.banks.slack.RemovalHandlers;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.importing.ImportSummary;
import dev.studyhall.features.importing.Importing;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.NumberingDoubt;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The screens of an import, from reading the file to the result. */
final class ImportView {
    static final String TITLE = "Import questions";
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
        return new ImportPreviewView(render).of((Importing.Preview) step, page);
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

    private Card card(Phrase notification, List<LayoutBlock> blocks) {
        return new Card(TITLE, render.plain(notification), blocks);
    }
}
