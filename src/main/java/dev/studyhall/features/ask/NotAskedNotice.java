package dev.studyhall.features.ask;

import dev.studyhall.features.ask.slack.AskView;
import dev.studyhall.features.daily.message.ChannelMessage;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;

/** Gives a member back a line that could not be posted. */
@StoredAs("NotAsked")
public record NotAskedNotice(String recipient, String line) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return Optional.of(new AskView(sending.render())
                .notPosted(ChannelMessage.group(sending).channel(), line));
    }
}
