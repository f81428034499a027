package dev.studyhall.slack.guide;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.domain.Drill;
import dev.studyhall.domain.Phrase;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Text;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.kit.Widgets;
import dev.studyhall.slack.question.PracticeHandlers;
import dev.studyhall.study.delivery.Outgoing;
import java.util.ArrayList;
import java.util.List;

/** The first message to whoever installs Studyhall. */
public final class WelcomeView {
    private static final int EXAMS_OFFERED = 5;

    private final Voice voice;

    public WelcomeView(Voice voice) {
        this.voice = voice;
    }

    public Card of(Outgoing.Welcome welcome) {
        Phrase greeting = Phrase.of(welcome.returning() ? "Welcome back to Studyhall" : "Welcome to Studyhall");
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("👋 " + greeting)));
        if (!welcome.channels().isEmpty()) {
            blocks.add(voice.say(
                    "Your boards, banks and schedules are as you left them. Type `/invite @Studyhall` in {}, and the questions go on.",
                    Phrase.series(
                            welcome.channels().stream()
                                    .limit(20)
                                    .map(Phrase.ChannelLink::new)
                                    .toList(),
                            "and")));
        }
        blocks.add(voice.say("**Try a question.** Only you see it, and every option is explained."));
        blocks.add(Widgets.row(welcome.exams().stream()
                .limit(EXAMS_OFFERED)
                .map(exam -> PracticeHandlers.startButton(exam.label(), new Drill(exam.id(), null, null)))
                .toList()));
        blocks.add(
                voice.say(
                        "**Start your group.** In its channel, type `/quiz setup` to choose the exam and the time, then `/quiz now` for the first question."));
        blocks.add(voice.tip("Another exam? `/quiz import` takes your own questions. `/quiz help` lists the rest."));
        return voice.card(greeting, blocks);
    }
}
