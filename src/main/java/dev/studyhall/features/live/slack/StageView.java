package dev.studyhall.features.live.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.RoundControls;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** A round's messages between asking a question and revealing it. They have no key. */
public record StageView(Renderer render, LiveRound round, LiveQuestion question) {
    public Card vote(Exam exam, AskedQuestion asked) {
        boolean second = round.phase() == Phase.SECOND_VOTE;
        String title = second ? "🗣️ Discuss and vote again" : question.title(round.choice());
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header(title)));
        String about = QuestionBlocks.dotted(QuestionBlocks.about(exam, asked));
        if (second) {
            blocks.add(
                    render.text(
                            "Tell the others why you chose your answer, and listen to theirs. Then vote again. Only your first vote scores."));
        } else if (question.twin()) {
            blocks.add(render.text("The same options, in another situation. It is a check, and scores no point."));
        } else if (!about.isEmpty()) {
            blocks.add(Text.note(about));
        }
        blocks.addAll(QuestionBlocks.asked(exam, asked));
        blocks.add(RoundHandlers.letters(asked, question, round.phase()));
        blocks.add(Text.note(
                asked.choose() > 1 ? "Tap any letter to choose your answers below" : "Your answer is private"));
        return new Card(title, (second ? "A second vote" : title) + ". Tap a letter to answer in private.", blocks);
    }

    public Card counter(ZoneId zone) {
        Instant due = round.dueAt();
        String count = round.countedOf() == 0
                ? "Nobody has answered yet"
                : Phrase.number(round.counted()) + " of " + Phrase.number(round.countedOf()) + " answered";
        String closes = due == null ? "No timer" : "Closes at " + Text.clock(due.atZone(zone));
        return render.card(
                Phrase.of("The vote is open."),
                List.of(
                        Text.markedUpNote("⏱️ *" + closes + "*  ·  " + count),
                        Widgets.row(
                                RoundHandlers.joinButton(round),
                                RoundHandlers.control("Reveal", round, RoundControls.Control.ADVANCE),
                                RoundHandlers.control("End", round, RoundControls.Control.END))));
    }

    public Card closed(int votes) {
        return render.card(
                Phrase.of("The vote has closed."),
                List.of(Text.note("Closed  ·  " + Phrase.number(votes) + " answered")));
    }

    public Card offer() {
        String otherwise = round.choice()
                .timeFor(Phase.OFFER)
                .map(time -> " Otherwise the answer comes in " + time.toSeconds() + " seconds.")
                .orElse("");
        return render.card(
                Phrase.of("The group disagrees."),
                List.of(
                        render.text(
                                "🤔 **The group disagrees.** The host can call a discussion and a second vote.{}",
                                otherwise),
                        Widgets.row(
                                Widgets.primary(RoundHandlers.control(
                                        "Discuss and vote again", round, RoundControls.Control.DISCUSS)),
                                RoundHandlers.control("Reveal", round, RoundControls.Control.ADVANCE),
                                RoundHandlers.control("End", round, RoundControls.Control.END))));
    }
}
