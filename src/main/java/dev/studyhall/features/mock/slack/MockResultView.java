package dev.studyhall.features.mock.slack;

import static java.util.Objects.requireNonNull;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.features.mock.Mock;
import dev.studyhall.features.mock.MockResult;
import dev.studyhall.features.mock.MockStep;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.platform.chart.Score;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A mock's score, by domain. */
public final class MockResultView {
    private final Renderer render;

    public MockResultView(Renderer render) {
        this.render = render;
    }

    /** As a direct message that stays, so its buttons open a modal. */
    public Card of(MockResult result) {
        return card(result, new ArrayList<>(), MockHandlers.DEBRIEF_ASIDE);
    }

    Card inPlace(MockStep.Ended ended) {
        List<LayoutBlock> blocks = new ArrayList<>();
        if (ended.late()) {
            blocks.add(render.text(
                    ended.result().mock().ranOutOfTime()
                            ? "⏱️ **Time was up, so that tap did not count.** All that you had answered by then was submitted."
                            : "This mock was submitted already, so that tap changed nothing."));
        }
        return card(ended.result(), blocks, MockHandlers.DEBRIEF);
    }

    Card afterTimeOut(MockResult result) {
        LayoutBlock news = Text.withButton(
                "⏱️ Time is up, so your mock was submitted.", MockHandlers.offerButton("Take another", result.exam()));
        return card(result, new ArrayList<>(List.of(news)), MockHandlers.DEBRIEF);
    }

    private Card card(MockResult result, List<LayoutBlock> blocks, String debrief) {
        Mock mock = result.mock();
        Score total = result.total();
        String exam = result.exam().label();
        long minutes = Math.max(
                1,
                Duration.between(mock.startedAt(), requireNonNull(mock.finishedAt()))
                        .toMinutes());
        blocks.add(Text.header(
                exam + " mock: " + total.right() + " of " + total.answered() + " (" + total.percent() + "%)"));
        blocks.add(Text.note(QuestionBlocks.dotted(Stream.of(
                        mock.ranOutOfTime()
                                ? "Submitted when time ran out"
                                : "Finished in " + Phrase.count(minutes, "minute"),
                        result.unanswered() == 0 ? "" : result.unanswered() + " unanswered",
                        result.partlyAnswered() == 0 ? "" : result.partlyAnswered() + " partly answered",
                        result.leftOut() == 0 ? "" : result.leftOut() + " left out: withdrawn, or open in a channel")
                .filter(part -> !part.isEmpty()))));
        if (!result.domains().isEmpty()) {
            blocks.add(render.lines(result.domains().stream()
                    .limit(30)
                    .map(score -> ProgressBlocks.bar(
                            score.percent(), score.label() + " (" + score.right() + " of " + score.answered() + ")"))
                    .toList()));
        }
        List<ButtonElement> buttons =
                new ArrayList<>(List.of(Widgets.primary(Widgets.button("Go through all", debrief + ":1", mock.id()))));
        result.missed().stream()
                .findFirst()
                .ifPresent(
                        place -> buttons.add(Widgets.button("First miss", debrief + ":" + place + ":miss", mock.id())));
        result.weakest()
                .ifPresent(domain -> buttons.add(PracticeHandlers.drillButton(
                        "Practise the weakest domain", new Drill(result.exam().id(), domain.id(), null))));
        blocks.add(Widgets.row(buttons));
        blocks.add(
                Text.note(
                        "This is your score on these questions, not a pass mark. Wrong and blank questions come back in review, and no rank changes."));
        return new Card(exam + " mock", "Your " + exam + " mock exam is marked.", blocks);
    }
}
