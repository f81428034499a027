package dev.studyhall.features.install.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.daily.slack.SetupHandlers;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The first message to whoever installs Studyhall. */
public final class WelcomeView {
    private static final int EXAMS_OFFERED = 5;

    private final Renderer render;

    public WelcomeView(Renderer render) {
        this.render = render;
    }

    /** The channels are those that the bot left when it was uninstalled. */
    public Card of(boolean returning, List<Exam> exams, List<String> channels) {
        Phrase greeting = Phrase.of(returning ? "Welcome back to Studyhall" : "Welcome to Studyhall");
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("👋 " + greeting)));
        if (!channels.isEmpty()) {
            blocks.add(render.text(
                    "Your boards, banks and schedules are as you left them. Type `/invite @Studyhall` in {}, and the questions go on.",
                    Phrase.series(
                            channels.stream()
                                    .limit(20)
                                    .map(Phrase.ChannelLink::new)
                                    .toList(),
                            "and")));
        }
        blocks.add(render.text("**Try a question.** Only you see it, and every option is explained."));
        blocks.add(Widgets.row(exams.stream()
                .limit(EXAMS_OFFERED)
                .map(exam -> PracticeHandlers.startButton(exam.label(), new Drill(exam.id(), null, null)))
                .toList()));
        blocks.add(render.text(
                "**Start your group.** Choose its channel, exam and time here, or type `/quiz setup` in the channel."));
        blocks.add(Widgets.row(SetupHandlers.chooseChannelButton()));
        blocks.add(render.tip("Another exam? `/quiz import` takes your own questions. `/quiz help` lists the rest."));
        return render.card(greeting, blocks);
    }
}
