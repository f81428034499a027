package dev.studyhall.features.daily.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.QuestionSupply;
import dev.studyhall.features.daily.message.Unconfirmed;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Set;

/** What an organiser is told when a message did not get through. */
public final class NoticeView {
    static final String POST_AGAIN = "post_again";

    private final Renderer render;

    public NoticeView(Renderer render) {
        this.render = render;
    }

    public Card problem(String channel, String error) {
        if (Set.of(Group.EMPTY_BANK, Group.DELETED_BANK).contains(error)) {
            return render.card(Phrase.of(
                    "I cannot post any more questions in {}. {}", new Phrase.ChannelLink(channel), fix(error)));
        }
        return render.card(
                Phrase.of("I could not post today's question in {}. {}", new Phrase.ChannelLink(channel), fix(error)),
                Phrase.of("No streak is broken. I'll try again at each posting time, without writing to you again."));
    }

    public Card unconfirmed(String channel, Unconfirmed message) {
        return render.card(Phrase.of("A Studyhall post may not have arrived. Please check."), doubt(channel, message));
    }

    public Card lowBank(String channel, Exam exam, QuestionSupply supply) {
        Phrase.ChannelLink link = new Phrase.ChannelLink(channel);
        return render.card(
                supply.lastDay()
                        .map(last -> Phrase.of(
                                "The unused {} questions in {} run out on **{}**, after {}.",
                                exam.label(),
                                link,
                                Phrase.day(last),
                                Phrase.count(supply.days(), "more posting day")))
                        .orElseGet(() -> Phrase.of("The unused {} questions in {} have run out.", exam.label(), link)),
                Phrase.of(
                        "After that they start over. For new ones, type `/quiz import {}` or `/quiz add {}`.",
                        exam.id(),
                        exam.id()));
    }

    List<LayoutBlock> doubt(String channel, Unconfirmed message) {
        return List.of(
                render.text(
                        "Slack did not confirm the {} that I sent to {} ({}), and I can't read the channel to check. If it is not there, post it again.",
                        message.label(),
                        new Phrase.ChannelLink(channel),
                        message.sentAt()),
                Widgets.row(Widgets.button("Post again", POST_AGAIN, message.deliveryId())));
    }

    public static Phrase fix(String error) {
        if (error.equals("not_in_channel") || error.equals("channel_not_found")) {
            return Phrase.of("I'm not in the channel. Type `/invite @Studyhall` there, then `/quiz now` to catch up.");
        } else if (error.equals(Group.EMPTY_BANK)) {
            return Phrase.of(
                    "Its bank has no questions left. Bring some with `/quiz import`, or type `/quiz setup` there to choose another exam.");
        } else if (error.equals(Group.DELETED_BANK)) {
            return Phrase.of("Its bank was deleted. Type `/quiz setup` there to choose another exam.");
        } else if (error.equals("is_archived")) {
            return Phrase.of(
                    "The channel is archived. Unarchive it and type `/invite @Studyhall` there, or type `/quiz setup` in another.");
        } else if (error.startsWith("restricted_action")) {
            return Phrase.of("Posting in the channel is restricted. Ask an admin to let Studyhall post there.");
        }
        return Phrase.of("Slack refused it with `{}`. Ask whoever runs Studyhall to run `studyhall doctor`.", error);
    }
}
