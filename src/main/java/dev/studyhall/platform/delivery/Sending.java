package dev.studyhall.platform.delivery;

import static java.util.Objects.requireNonNull;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import java.time.Instant;

/** One transaction's look at a delivery. */
public record Sending(Services services, Tx tx, Delivery delivery, MessageSpec spec, Instant dueAt, Instant now) {
    public String workspace() {
        return delivery.workspace();
    }

    public Member recipient() {
        return new Member(workspace(), requireNonNull(spec.recipient()));
    }

    public Renderer render() {
        return services.render();
    }

    public Step send(Card card) {
        return Step.send(spec.address(this), card);
    }

    /** Returns false if someone else has moved the delivery on meanwhile. */
    public boolean drop() {
        boolean dropped =
                new DeliveryTable(tx).move(delivery, Delivery.State.DROPPED).isPresent();
        if (dropped) {
            spec.dropped(this);
        }
        return dropped;
    }
}
