package dev.studyhall.slack.bank;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.domain.Listing;
import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Sheet;
import dev.studyhall.domain.bank.Edit;
import dev.studyhall.slack.dispute.CaseHandlers;
import dev.studyhall.slack.dispute.CaseView;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Pages;
import dev.studyhall.slack.kit.Text;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.kit.Widgets;
import dev.studyhall.slack.question.QuestionBlocks;
import dev.studyhall.slack.question.Reasons;
import dev.studyhall.study.bank.Authoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A written or edited question before it is saved, and after. */
final class DraftView {
    private final Voice voice;

    DraftView(Voice voice) {
        this.voice = voice;
    }

    Card of(Authoring.Preview preview, int page) {
        Question question = preview.manuscript().question();
        Sheet sheet = Sheet.asWritten(question);
        List<LayoutBlock> body = new ArrayList<>(List.of(Text.note("As members will see it"
                + (question.keepsOrder() ? ", in this order" : ", though the options are shuffled"))));
        body.addAll(QuestionBlocks.question(sheet));
        body.addAll(List.of(Text.divider(), Text.note("Once they have answered")));
        body.addAll(Reasons.options(sheet));
        body.addAll(Reasons.lessons(question));

        List<LayoutBlock> blocks = Pages.page(body, page, WritingHandlers.PAGE, preview.id());
        blocks.add(Text.divider());
        consequence(preview).ifPresent(phrase -> blocks.add(voice.say(phrase)));
        blocks.add(Widgets.row(buttons(preview)));
        return new Card("Preview", "A preview of your question. It is not saved yet.", blocks);
    }

    Card of(Authoring.Saved saved) {
        Listing listing = saved.listing();
        String exam = listing.exam().toUpperCase(Locale.ROOT);
        Phrase news = listing.state() == Listing.State.PROPOSED
                ? Phrase.of("✅ It is with the owners of {}. I'll tell you what they decide.", exam)
                : saved.isNew()
                        ? Phrase.of("✅ Your question is in {}.", exam)
                        : Phrase.of("✅ Saved. {}", CaseView.aftermath(saved.made()));
        List<ButtonElement> buttons = new ArrayList<>();
        if (saved.isNew()) {
            buttons.add(Widgets.primary(Widgets.button("Write another", WritingHandlers.ADD, listing.exam())));
        }
        buttons.add(CaseHandlers.button(saved.isNew() ? "Edit or withdraw" : "See the question", listing.questionId()));
        return voice.card(news, List.of(voice.say(news), Widgets.row(buttons)));
    }

    private static Optional<Phrase> consequence(Authoring.Preview preview) {
        String answers = Phrase.count(preview.answers(), "answer");
        Phrase open =
                Phrase.of(preview.openPosts() == 0 ? "" : " Its open post is voided, since a post is never edited.");
        return switch (preview.answers() == 0 && preview.openPosts() == 0 ? Edit.Effect.NONE : preview.effect()) {
            case NONE -> Optional.empty();
            case REGRADES ->
                Optional.of(Phrase.of(
                        "⚠️ **Saving regrades {}.** Boards and closing replies are corrected, and each member who answered is told once.",
                        answers));
            case REWORDS, CHANGES_OPTIONS ->
                Optional.of(Phrase.of(
                        "⚠️ **The old wording has {}.** They stand if you only save. If it taught something wrong, void them, and their members are told.{}",
                        answers,
                        preview.effect() == Edit.Effect.CHANGES_OPTIONS ? open : ""));
            case VOIDS ->
                Optional.of(Phrase.of(
                        "⚠️ **Saving voids its posts and {}**, because the new answer does not fit what was asked. Each member who answered is told once.",
                        answers));
        };
    }

    private static List<ButtonElement> buttons(Authoring.Preview preview) {
        boolean proposal = preview.manuscript().base() == null && preview.desk().needsApproval();
        List<ButtonElement> buttons = new ArrayList<>(List.of(Widgets.primary(
                Widgets.button(proposal ? "Send for approval" : "Save", WritingHandlers.SAVE, preview.id()))));
        if (preview.answers() > 0
                && (preview.effect() == Edit.Effect.REWORDS || preview.effect() == Edit.Effect.CHANGES_OPTIONS)) {
            buttons.add(Widgets.button(
                    "Save and void them", WritingHandlers.SAVE + ":" + WritingHandlers.AND_VOID, preview.id()));
        }
        buttons.add(Widgets.button("Keep editing", WritingHandlers.RESUME, preview.id()));
        return buttons;
    }
}
