package dev.studyhall.platform.delivery;

import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Instant;
import java.util.Optional;

/** What to do next about a delivery. It is chosen inside a transaction, and taken outside it. */
public interface Step {
    /** Returns when the delivery is due again, if at all. */
    Optional<Instant> take(DeliveryAttempt attempt);

    static Step send(Messenger.Address to, Card card) {
        return attempt -> attempt.send(to, card);
    }

    static Step upload(Messenger.Address to, Chart chart) {
        return attempt -> attempt.upload(to, chart);
    }

    static Step waitUntil(Instant time) {
        return attempt -> Optional.of(time);
    }

    static Step drop() {
        return DeliveryAttempt::drop;
    }

    record Rewrite(Messenger.Address in, String messageTs, Card card) implements Step {
        @Override
        public Optional<Instant> take(DeliveryAttempt attempt) {
            return attempt.rewrite(this);
        }
    }
}
