package dev.studyhall.features.authoring.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.authoring.Authoring;
import dev.studyhall.features.corrections.slack.Confirmation;
import dev.studyhall.features.disputes.slack.CaseHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A written or edited question before it is saved, and after. */
final class DraftView {
    private final Renderer render;

    DraftView(Renderer render) {
        this.render = render;
    }

    Card of(Authoring.Preview preview, int page) {
        LetteredQuestion lettered = preview.lettered();
        Question question = lettered.question();
        List<LayoutBlock> body = new ArrayList<>(List.of(Text.note("As members will see it"
                + (question.keepsOrder() ? ", in this order" : ", though the options are shuffled"))));
        body.addAll(QuestionBlocks.question(lettered.withoutKey()));
        body.addAll(List.of(Text.divider(), Text.note("Once they have answered")));
        body.addAll(ReasonBlocks.options(lettered));
        body.addAll(ReasonBlocks.lessons(question));

        List<LayoutBlock> blocks = Pages.page(body, page, WritingHandlers.PAGE, preview.id());
        blocks.add(Text.divider());
        consequences(preview).forEach(phrase -> blocks.add(render.text(phrase)));
        blocks.add(Widgets.row(buttons(preview)));
        return new Card("Preview", "A preview of your question. It is not saved yet.", blocks);
    }

    Card of(Authoring.Saved saved) {
        Listing listing = saved.listing();
        String exam = listing.exam().toUpperCase(Locale.ROOT);
        Phrase news = switch (saved.result()) {
            case PROPOSED -> Phrase.of("✅ It is with the owners of {}. I'll tell you what they decide.", exam);
            case ADDED -> Phrase.of("✅ Your question is in {}.", exam);
            case CHANGED -> Phrase.of("✅ Saved. {}", Confirmation.outcome(saved.made()));
            case UNCHANGED -> Phrase.of("The question is unchanged, so there was nothing to save.");
        };
        List<ButtonElement> buttons = new ArrayList<>();
        if (saved.isNew()) {
            buttons.add(Widgets.primary(Widgets.button("Write another", WritingHandlers.ADD, listing.exam())));
        }
        buttons.add(CaseHandlers.button(saved.isNew() ? "Edit or withdraw" : "See the question", listing.questionId()));
        return render.card(news, List.of(render.text(news), Widgets.row(buttons)));
    }

    private static Stream<Phrase> consequences(Authoring.Preview preview) {
        return switch (preview.result()) {
            case UNCHANGED -> Stream.of(Phrase.of("This is the same as the question in the bank."));
            case PROPOSED ->
                Stream.of(Phrase.of("One of the bank's owners or an admin reads it before members get it."));
            case ADDED, CHANGED ->
                Stream.concat(
                        Confirmation.warning("Saving", preview.impact()).stream(),
                        Confirmation.offerToVoid(preview.impact(), preview.voiding()).stream());
        };
    }

    private static List<ButtonElement> buttons(Authoring.Preview preview) {
        String save = preview.result() == Authoring.Result.PROPOSED ? "Send for approval" : "Save";
        List<ButtonElement> buttons = new ArrayList<>(List.of(Widgets.primary(Confirmation.button(
                save, WritingHandlers.SAVE, "", preview.impact().outline(), preview.id()))));
        if (!preview.voiding().equals(preview.impact())) {
            buttons.add(Confirmation.button(
                    "Save and void answers",
                    WritingHandlers.SAVE,
                    WritingHandlers.AND_VOID,
                    preview.voiding().outline(),
                    preview.id()));
        }
        buttons.add(Widgets.button("Keep editing", WritingHandlers.RESUME, preview.id()));
        return buttons;
    }
}
