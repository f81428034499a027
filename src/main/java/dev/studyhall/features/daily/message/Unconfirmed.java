package dev.studyhall.features.daily.message;

import static java.util.Objects.requireNonNull;

import dev.studyhall.platform.Registry;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.MessageSpec;
import java.time.Instant;
import java.util.UUID;

/** A message that may or may not have arrived. */
public record Unconfirmed(UUID deliveryId, String label, Instant sentAt) {
    public static Unconfirmed of(Delivery delivery, Registry registry) {
        return new Unconfirmed(
                delivery.id(),
                registry.specOf(delivery).map(MessageSpec::label).orElse("message"),
                requireNonNull(delivery.attemptedAt()));
    }
}
