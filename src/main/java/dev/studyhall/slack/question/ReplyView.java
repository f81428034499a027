package dev.studyhall.slack.question;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Practice;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Deferred;
import dev.studyhall.slack.kit.Screen;
import dev.studyhall.slack.kit.Text;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.kit.Widgets;
import dev.studyhall.study.Catalogue;
import dev.studyhall.study.answer.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Picks the screen for whatever came of a tap. */
public final class ReplyView {
    private final Voice voice;
    private final BreakdownView breakdowns;
    private final Catalogue catalogue;

    public ReplyView(Voice voice, Catalogue catalogue) {
        this.voice = voice;
        this.breakdowns = new BreakdownView(voice);
        this.catalogue = catalogue;
    }

    Screen of(Reply reply) {
        return of(reply, 1);
    }

    Screen of(Reply reply, int page) {
        if (reply instanceof Reply.Breakdown breakdown) {
            return new Deferred(() -> breakdowns.of(breakdown, page));
        }
        if (reply instanceof Reply.Voided voided) {
            return voided(voided);
        }
        if (reply instanceof Reply.Pad pad) {
            return new PadView(pad, heading(pad));
        }
        List<LayoutBlock> blocks = heading(reply);
        blocks.addAll(QuestionBlocks.question(reply.sheet()));
        blocks.add(QuestionBlocks.letters(reply.sheet(), reply.showing().id()));
        String exam = reply.revision().exam().label();
        return new Card(exam + " practice", exam + " practice question. Tap a letter to answer.", blocks);
    }

    private Card voided(Reply.Voided voided) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                voice.say(Reasons.voided()),
                Text.note(Text.excerpt(voided.revision().question().stem()))));
        if (voided.replaced()) {
            blocks.add(Widgets.row(PracticeHandlers.questionButton(
                    "Try the new version", voided.showing().questionId())));
        }
        return voice.card(Reasons.voided(), blocks);
    }

    private List<LayoutBlock> heading(Reply reply) {
        Exam exam = reply.revision().exam();
        boolean practice = reply.showing() instanceof Practice;
        List<LayoutBlock> blocks = new ArrayList<>();
        blocks.add(Text.note(QuestionBlocks.dotted(Stream.concat(
                Stream.of(exam.label() + (practice ? " practice" : "")),
                QuestionBlocks.about(exam, reply.revision().question())))));
        if (practice) {
            catalogue.retirement(exam).ifPresent(retired -> blocks.add(Text.note(voice.plain(retired))));
        }
        return blocks;
    }
}
