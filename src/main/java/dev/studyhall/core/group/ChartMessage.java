package dev.studyhall.core.group;

import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A chart that follows a message which already says the same in words.
 *
 * @param member whose direct messages it goes to; null for the delivery's channel
 */
@StoredAs("Picture")
public record ChartMessage(
        @Nullable String member, @Nullable String threadTs, Chart chart) implements MessageSpec {
    /** One for each chart that is worth drawing. */
    public static List<MessageSpec> of(@Nullable String member, @Nullable String threadTs, Chart... charts) {
        return Stream.of(charts)
                .filter(Chart::isWorthDrawing)
                .<MessageSpec>map(chart -> new ChartMessage(member, threadTs, chart))
                .toList();
    }

    @Override
    public Step step(Sending sending) {
        return Step.upload(address(sending), chart);
    }

    @Override
    public Messenger.Address address(Sending sending) {
        String conversation = member == null
                ? new GroupTable(sending.tx()).get(sending.delivery().group()).channel()
                : member;
        return new Messenger.Address(sending.workspace(), conversation, member != null, threadTs);
    }

    @Override
    public @Nullable String recipient() {
        return member;
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.PICTURES;
    }
}
