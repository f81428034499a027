package dev.studyhall.core.answer.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.LazyScreen;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the screen for whatever came of a tap. */
public final class ReplyView {
    private final Renderer render;
    private final Registry registry;
    private final BreakdownView breakdowns;
    private final Catalogue catalogue;

    public ReplyView(Services services) {
        this.render = services.render();
        this.registry = services.registry();
        this.breakdowns = new BreakdownView(services);
        this.catalogue = new Catalogue(services);
    }

    public Screen of(Reply reply) {
        return of(reply, 1);
    }

    /** A question with a line of small print above it. */
    public Screen noted(Reply.Ask ask, String note) {
        return asking(ask, List.of(Text.note(note)));
    }

    /** A breakdown for a screen that has its own way on. */
    public List<LayoutBlock> withoutNext(Reply.Breakdown breakdown) {
        return breakdowns.of(breakdown, 1, false).blocks();
    }

    Screen of(Reply reply, int page) {
        if (reply instanceof Reply.Breakdown breakdown) {
            boolean editor = breakdown.revision().isEditableBy(breakdown.viewer());
            return new LazyScreen(
                    List.of(
                            breakdown.showing(),
                            breakdown.revision(),
                            breakdown.answer(),
                            breakdown.fresh(),
                            breakdown.streak(),
                            breakdown.links(),
                            breakdown.saved(),
                            editor,
                            page),
                    () -> breakdowns.of(breakdown, page, true));
        }
        if (reply instanceof Reply.Ask ask) {
            return new LazyScreen(ask, () -> asking(ask, List.of()));
        }
        if (reply instanceof Reply.Voided voided) {
            return voided(voided);
        }
        return render.card(
                Phrase.of(
                        "🔒 **Your answer is saved.** This question, or one with the same options, is in your running mock or in a live round. When that ends, `/quiz history` has the breakdown."));
    }

    private Screen asking(Reply.Ask ask, List<LayoutBlock> notes) {
        Exam exam = ask.exam();
        Optional<String> kind = ask.showing().kind();
        String name = exam.label() + kind.map(it -> " " + it).orElse("");
        List<LayoutBlock> blocks = new ArrayList<>();
        blocks.add(Text.note(
                QuestionBlocks.dotted(Stream.concat(Stream.of(name), QuestionBlocks.about(exam, ask.question())))));
        if (kind.isPresent()) {
            catalogue.retirement(exam).ifPresent(retired -> blocks.add(Text.note(render.plain(retired))));
        }
        blocks.addAll(notes);
        blocks.addAll(QuestionBlocks.asked(exam, ask.question()));
        if (ask.onPad()) {
            return new PadView(ask, blocks, AnswerHandlers.SUBMIT);
        }
        blocks.add(QuestionBlocks.letters(ask.question(), ask.showing().id()));
        return new Card(
                exam.label() + " " + kind.orElse("question"), name + " question. Tap a letter to answer.", blocks);
    }

    private Card voided(Reply.Voided voided) {
        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(render.text(ReasonBlocks.voided()), Text.note(Text.excerpt(voided.stem()))));
        List<ButtonElement> buttons = registry.all(ReplyButtons.class).stream()
                .flatMap(feature -> feature.under(voided).stream())
                .toList();
        if (!buttons.isEmpty()) {
            blocks.add(Widgets.row(buttons));
        }
        return render.card(ReasonBlocks.voided(), blocks);
    }
}
