package dev.studyhall.platform.delivery;

import dev.studyhall.platform.Services;
import dev.studyhall.platform.jobs.TaskKind;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Takes each delivery a step further when its turn has come. */
public final class Sender {
    private final Services services;
    private final Messenger messenger;
    private final DeliveryLimiter limiter;

    public Sender(Services services, Messenger messenger) {
        this.services = services;
        this.messenger = messenger;
        this.limiter = new DeliveryLimiter(services.context());
    }

    public TaskKind task() {
        return new TaskKind(Outbox.DELIVER, false, (id, dueAt) -> deliver(UUID.fromString(id), dueAt));
    }

    private Optional<Instant> deliver(UUID id, Instant dueAt) {
        Delivery delivery = services.context()
                .database()
                .get(tx -> new DeliveryTable(tx).find(id))
                .orElse(null);
        if (delivery == null) {
            return Optional.empty();
        }
        MessageSpec spec = services.registry()
                .specOf(delivery)
                .orElseThrow(
                        () -> new IllegalStateException("No feature declares the message kind " + delivery.kind()));
        DeliveryLimiter.Key rate = new DeliveryLimiter.Key(delivery.workspace(), spec.priority());
        DeliveryAttempt attempt =
                new DeliveryAttempt(services, messenger, delivery, spec, dueAt, () -> limiter.count(rate));
        return switch (delivery.state()) {
            case PENDING -> limiter.take(rate, attempt::run, attempt::postpone);
            case UNCERTAIN -> limiter.take(rate, attempt::lookInHistory, () -> {});
            case IN_DOUBT, DELIVERED, DROPPED -> Optional.empty();
        };
    }
}
