package dev.studyhall.features.live.message;

import dev.studyhall.features.daily.message.ChannelMessage;
import dev.studyhall.features.live.slack.LobbyView;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells a host or an organiser why a round was not held, or could not go on.
 *
 * @param error Slack's name for its refusal; null when the bank had too few questions
 */
@StoredAs("NoRound")
public record NoRoundNotice(String recipient, @Nullable String error) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return Optional.of(new LobbyView(sending.render())
                .notHeld(ChannelMessage.group(sending).channel(), error));
    }
}
