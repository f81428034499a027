package dev.studyhall.features.today.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.features.today.SetStep;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A daily set's questions and its summary. */
final class TodayView {
    private static final int CHANNELS_SHOWN = 5;

    private final ReplyView replies;
    private final Renderer render;

    TodayView(Services services) {
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    static Phrase size(DailyTime time) {
        return Phrase.of(
                "Each day, your set takes about **{} minutes**, for up to {} questions.",
                time.minutes(),
                time.questions());
    }

    /** {@code newTime} is one that the member has just chosen. */
    Screen of(SetStep step, Command from, @Nullable DailyTime newTime) {
        if (step instanceof SetStep.Ask ask) {
            return question(ask, from, newTime);
        }
        return step instanceof SetStep.Summary summary
                ? summary(summary, newTime)
                : whichExam(((SetStep.WhichExam) step).exams());
    }

    private Screen question(SetStep.Ask ask, Command from, @Nullable DailyTime newTime) {
        String kind = switch (ask.kind()) {
            case POST -> "Your channel's question, for a point";
            case MISS -> "You missed or guessed this last time";
            case TWIN -> "Similar to a question that you missed";
            case REVIEW -> "A review";
            case NEW -> "New";
        };
        Screen screen = replies.noted(
                ask.question(),
                "📚 " + ask.place() + " of " + ask.size() + "  ·  " + kind
                        + (newTime == null ? "" : "\n" + render.plain(size(newTime))));
        String channel = ask.channel();
        if (channel == null || !from.inChannel() || channel.equals(from.channel())) {
            return screen;
        }
        // A post takes no tap from a message in another channel.
        return new Form(
                screen.asModal(),
                render.card(Phrase.of(
                        "Answer the question in {} first. Your set goes on from there.",
                        new Phrase.ChannelLink(channel))));
    }

    private Card summary(SetStep.Summary summary, @Nullable DailyTime newTime) {
        Progress progress = summary.progress();
        String title = summary.done() == 0 ? "Nothing to do today" : "Today's set is done";
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("✅ " + title)));
        int missed = summary.marked() - summary.right();
        if (summary.marked() > 0) {
            blocks.add(render.text(
                    "You got **{} of {}** right.{}",
                    summary.right(),
                    summary.marked(),
                    missed == 0 ? "" : " What you missed comes back from tomorrow."));
        }
        if (summary.marked() < summary.done()) {
            blocks.add(Text.note("Not marked: " + Phrase.count(summary.done() - summary.marked(), "question")
                    + ", voided or still open to you elsewhere."));
        }
        if (summary.done() < summary.time().questions()) {
            blocks.add(render.text(
                    "{} has no more questions that are new or due for you now.",
                    progress.exam().label()));
        }
        blocks.add(new ProgressBlocks(render).headline(progress));
        summary.channelsWaiting().stream()
                .limit(CHANNELS_SHOWN)
                .forEach(channel -> blocks.add(
                        render.text("❓ A question is still waiting for you in {}.", new Phrase.ChannelLink(channel))));
        if (newTime != null) {
            blocks.add(render.text(size(newTime)));
        }
        List<ButtonElement> buttons = new ArrayList<>();
        if (missed > 0) {
            buttons.addAll(List.of(
                    Widgets.command("My misses", "history misses"),
                    Widgets.command(
                            "Cheat sheet", "cheatsheet " + progress.exam().id())));
        }
        buttons.addAll(List.of(PracticeHandlers.startButton("Practise more", progress.drill()), MinutesForm.button()));
        blocks.add(Widgets.row(buttons));
        return new Card("Today's set", title + ".", blocks);
    }

    private Card whichExam(List<Exam> exams) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text("Which exam are you studying for?")));
        exams.stream()
                .limit(Widgets.MAX_IN_A_ROW)
                .forEach(exam ->
                        blocks.add(Text.withButton(exam.name(), TodayHandlers.inPlace(exam.label(), exam.id()))));
        blocks.add(Text.withButton("Another one? Bring your own questions.", Widgets.command("Import", "import")));
        return new Card("Today's set", "Which exam are you studying for?", blocks);
    }
}
