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
    private final DeliveryLimiter turns;

    public Sender(Services services, Messenger messenger) {
        this.services = services;
        this.messenger = messenger;
        this.turns = new DeliveryLimiter(services.context());
    }

    public TaskKind task() {
        return new TaskKind(Outbox.DELIVER, false, (id, dueAt) -> deliver(UUID.fromString(id), dueAt));
    }

    private Optional<Instant> deliver(UUID id, Instant dueAt) {
        Optional<Delivery> found = services.context().database().get(tx -> new DeliveryTable(tx).find(id));
        MessageSpec spec = found.flatMap(services.registry()::specOf).orElse(null);
        if (spec == null) {
            return Optional.empty();
        }
        Delivery delivery = found.orElseThrow();
        DeliveryLimiter.Key rate = new DeliveryLimiter.Key(delivery.workspace(), spec.priority());
        DeliveryAttempt attempt =
                new DeliveryAttempt(services, messenger, delivery, spec, dueAt, () -> turns.count(rate));
        return switch (delivery.state()) {
            case PENDING -> turns.take(rate, attempt::run, attempt::postpone);
            case UNCERTAIN -> turns.take(rate, attempt::lookInHistory, () -> {});
            case IN_DOUBT, DELIVERED, DROPPED -> Optional.empty();
        };
    }
}
