package dev.studyhall.features.mock.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.features.mock.Mock;
import dev.studyhall.features.mock.MockStep;
import dev.studyhall.platform.Batches;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The screens of a mock exam.  */
final class MockView {
    /** The most that Slack puts in a row. */
    private static final int JUMPS = 25;

    private final Renderer render;
    private final ReplyView replies;

    MockView(Services services) {
        this.render = services.render();
        this.replies = new ReplyView(services);
    }

    static String timeLeft(Mock mock, Instant now) {
        Duration left = Duration.between(now, mock.endsAt());
        if (left.toMinutes() < 1) {
            return "under a minute left";
        }
        return (left.toHours() == 0 ? "" : left.toHours() + " h ") + left.toMinutesPart() + " min left";
    }

    Screen of(MockStep step) {
        if (step instanceof MockStep.Page page) {
            return page(page);
        } else if (step instanceof MockStep.Checklist list) {
            return checklist(list);
        } else if (step instanceof MockStep.Ended ended) {
            return new MockResultView(render).inPlace(ended);
        } else if (step instanceof MockStep.TimedOut timedOut) {
            return new MockResultView(render).afterTimeOut(timedOut.result());
        } else if (step instanceof MockStep.Debrief debrief) {
            return debrief(debrief);
        } else if (step instanceof MockStep.Busy busy) {
            return busy(busy.mock());
        }
        throw new IllegalArgumentException("No screen for " + step.getClass());
    }

    private Card busy(Mock mock) {
        Phrase news = Phrase.of(
                "You have a {} mock of {} running until {}. Finish or abandon it before you start another.",
                mock.exam().toUpperCase(Locale.ROOT),
                Phrase.count(mock.size(), "question"),
                mock.endsAt());
        return card(
                mock,
                render.plain(news),
                List.of(
                        render.text(news),
                        Widgets.row(
                                Widgets.primary(Widgets.button("Resume", MockHandlers.GO + ":0", mock.id())),
                                Widgets.button("Abandon", MockHandlers.ABANDON, mock.id()))));
    }

    private Card page(MockStep.Page page) {
        Mock mock = page.mock();
        Mock.Item item = page.item();
        AskedQuestion question = page.question();
        int place = item.place();
        String title = "Question " + place + " of " + mock.size();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                render.text("**{}**{}", title, item.flagged() ? "  🚩 Flagged" : ""),
                clock(mock, page.now(), page.answered() + " answered")));
        blocks.addAll(QuestionBlocks.asked(page.exam(), question));
        if (page.overfull()) {
            blocks.add(render.text("⚠️ **It takes {}.** Tap a ticked letter to clear it first.", question.choose()));
        }
        blocks.add(Widgets.row(question.lines().stream()
                .map(line -> {
                    boolean picked = item.picked().contains(line.optionId());
                    ButtonElement button = Widgets.button(
                            picked ? "✓ " + line.letter() : line.letter(),
                            MockHandlers.PICK + ":" + place + ":" + line.letter() + ":" + !picked,
                            mock.id());
                    return picked ? Widgets.primary(button) : button;
                })
                .toList()));
        List<ButtonElement> moves = new ArrayList<>();
        if (place > 1) {
            moves.add(Widgets.button("Back", MockHandlers.GO + ":" + (place - 1), mock.id()));
        }
        if (place < mock.size()) {
            moves.add(Widgets.button("Next", MockHandlers.GO + ":" + (place + 1), mock.id()));
        }
        moves.add(Widgets.button(
                item.flagged() ? "Unflag" : "Flag",
                MockHandlers.FLAG + ":" + place + ":" + !item.flagged(),
                mock.id()));
        moves.add(Widgets.button("Finish", MockHandlers.CHECKLIST, mock.id()));
        blocks.addAll(List.of(Text.divider(), Widgets.row(moves)));
        if (page.answered() == 0) {
            blocks.add(
                    render.tip(
                            "Every tap is saved. If you close this, the clock runs on and `/quiz mock` brings you back. An unanswered question counts as wrong, also in your readiness: to drop the mock, tap Finish, then Abandon."));
        }
        return card(mock, title + ".", blocks);
    }

    private Card checklist(MockStep.Checklist list) {
        Mock mock = list.mock();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header("Ready to submit?"),
                clock(mock, list.now(), (mock.size() - list.open().size()) + " of " + mock.size() + " answered")));
        blocks.addAll(jumps("**{}** without a full answer, which would count as wrong:", list.open(), mock));
        blocks.addAll(jumps("🚩 **{}** flagged:", list.flagged(), mock));
        blocks.addAll(List.of(
                Text.divider(),
                Widgets.row(
                        Widgets.primary(Widgets.button("Submit exam", MockHandlers.FINISH, mock.id())),
                        Widgets.button("Keep going", MockHandlers.GO + ":0", mock.id()),
                        Widgets.button("Abandon", MockHandlers.ABANDON, mock.id()))));
        return card(mock, "Ready to submit your mock?", blocks);
    }

    private List<LayoutBlock> jumps(String template, List<Integer> places, Mock mock) {
        List<LayoutBlock> blocks = new ArrayList<>();
        if (!places.isEmpty()) {
            blocks.add(render.text(template, Phrase.count(places.size(), "question")));
        }
        for (List<Integer> some : Batches.of(places, JUMPS)) {
            blocks.add(Widgets.row(some.stream()
                    .map(place -> Widgets.button(place.toString(), MockHandlers.GO + ":" + place, mock.id()))
                    .toList()));
        }
        return blocks;
    }

    private Card debrief(MockStep.Debrief debrief) {
        Mock mock = debrief.result().mock();
        int place = debrief.place();
        List<ButtonElement> moves = new ArrayList<>();
        if (place > 1) {
            moves.add(Widgets.button("Back", MockHandlers.DEBRIEF + ":" + (place - 1), mock.id()));
        }
        if (place < mock.size()) {
            moves.add(Widgets.primary(Widgets.button("Next", MockHandlers.DEBRIEF + ":" + (place + 1), mock.id())));
        }
        debrief.result().missed().stream()
                .filter(missed -> missed > place)
                .findFirst()
                .ifPresent(missed -> moves.add(
                        Widgets.button("Next miss", MockHandlers.DEBRIEF + ":" + missed + ":miss", mock.id())));
        moves.add(Widgets.button("Result", MockHandlers.DEBRIEF + ":0", mock.id()));

        String title = "Question " + place + " of " + mock.size();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.note(title), Widgets.row(moves)));
        blocks.addAll(
                debrief.breakdown()
                        .map(replies::withoutNext)
                        .orElseGet(
                                () -> List.of(
                                        render.text(
                                                "🔒 This question, or one with the same options, is open in a channel right now or is in your running mock. Answer it there first to see this breakdown."))));
        return card(mock, title + " of your mock.", blocks);
    }

    private static LayoutBlock clock(Mock mock, Instant now, String count) {
        return Text.markedUpNote("⏱️ %s, until <!date^%d^{time}|%s>  ·  %s"
                .formatted(
                        timeLeft(mock, now),
                        mock.endsAt().getEpochSecond(),
                        Text.time(mock.endsAt().atZone(ZoneId.of("UTC"))),
                        count));
    }

    private static Card card(Mock mock, String notification, List<LayoutBlock> blocks) {
        return new Card(mock.exam().toUpperCase(Locale.ROOT) + " mock", notification, blocks);
    }
}
