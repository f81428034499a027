package dev.studyhall.features.daily.message;

import dev.studyhall.features.daily.slack.NoticeView;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Optional;

/** Tells an organiser why their channel gets no questions. */
@StoredAs("RefusalNotice")
public record ProblemNotice(String recipient, String error) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return Optional.of(new NoticeView(sending.render())
                .problem(ChannelMessage.group(sending).channel(), error));
    }
}
