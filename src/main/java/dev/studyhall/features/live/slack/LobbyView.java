package dev.studyhall.features.live.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.live.LiveChoice;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.RoundControls;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round's message in the channel, until it is over. */
public record LobbyView(Renderer render) {
    /** "PMLE · Serving models · 5 questions · 90 seconds each". */
    static String about(LiveChoice choice, Exam exam) {
        List<String> parts = new ArrayList<>(List.of(exam.label()));
        exam.topic(choice.topic()).ifPresent(topic -> parts.add(topic.name()));
        if (choice.misses()) {
            parts.add("The group's misses");
        }
        parts.add(Phrase.count(choice.size(), "question"));
        parts.add(choice.isHosted() ? "No timer" : choice.seconds() + " seconds each");
        return QuestionBlocks.dotted(parts.stream());
    }

    public Card of(LiveRound round, Exam exam, ZoneId zone) {
        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(Text.header("🎲 Live round"), Text.note(about(round.choice(), exam))));
        List<ButtonElement> buttons = new ArrayList<>(List.of(Widgets.primary(RoundHandlers.joinButton(round))));
        String host = round.host();
        Phrase hosting = host == null
                ? Phrase.of("Any organiser can host.")
                : Phrase.of("{} is the host.", new Phrase.Mention(host));
        if (round.phase() == Phase.LOBBY) {
            blocks.add(render.lines(List.of(start(round, zone), hosting)));
            blocks.add(render.text("Tap **Join**, then open this message's thread: the questions come there."));
            blocks.add(Text.note((round.countedOf() == 0 ? "" : Phrase.number(round.countedOf()) + " joined  ·  ")
                    + "Answers are private, and speed does not count"));
            buttons.add(RoundHandlers.control("Start", round, RoundControls.Control.ADVANCE));
        } else {
            blocks.add(render.lines(List.of(
                    Phrase.of("**It is being played in this thread.** Answer any question to join in."), hosting)));
        }
        buttons.add(RoundHandlers.control("End", round, RoundControls.Control.END));
        blocks.add(Widgets.row(buttons));
        return render.card(Phrase.of("A live {} round. Join it, and play in its thread.", exam.label()), blocks);
    }

    public Card notHeld(String channel, @Nullable String error) {
        Phrase.ChannelLink link = new Phrase.ChannelLink(channel);
        if (error == null) {
            return render.card(Phrase.of(
                    "This week's live round in {} was left out, because its bank has too few questions for it. Set it again there with fewer, like `/quiz live friday 16:00 3`, or type `/quiz live off`.",
                    link));
        }
        return render.card(Phrase.of(
                "The live round in {} has ended, because I could not post its next message. {}",
                link,
                error.equals(Messenger.PARENT_DELETED)
                        ? Phrase.of("Its first message was deleted.")
                        : Phrase.of(
                                "Slack said `{}`. Check that I am in the channel and may post there, then start another.",
                                error)));
    }

    private static Phrase start(LiveRound round, ZoneId zone) {
        Instant startsAt = round.startsAt();
        if (startsAt == null) {
            return Phrase.of("It begins when the host taps **Start**.");
        }
        return Phrase.of(
                round.choice().isHosted()
                        ? "**It is planned for {}**, and begins when an organiser taps Start."
                        : "**It begins {}.**",
                startsAt.atZone(zone));
    }
}
