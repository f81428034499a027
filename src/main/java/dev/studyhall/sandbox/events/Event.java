package dev.studyhall.sandbox.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.wire.DeliveryResult;
import dev.studyhall.sandbox.wire.EventDelivery;
import dev.studyhall.sandbox.wire.Transport;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** An Events API event. Slack retries on a timer, whereas here a test says when. */
public final class Event {
    private final Workspace workspace;
    private final ObjectNode payload;
    private final List<Ack> acks = new CopyOnWriteArrayList<>();
    private final AtomicInteger attempts = new AtomicInteger();

    private Event(Workspace workspace, ObjectNode payload) {
        this.workspace = workspace;
        this.payload = payload;
    }

    public static Event of(Workspace workspace, ObjectNode body) {
        Event event = new Event(workspace, workspace.payloads.event(body));
        workspace.activity.recordEvent(event);
        return event;
    }

    public String id() {
        return payload.path("event_id").asText();
    }

    public String type() {
        return payload.at("/event/type").asText();
    }

    /** One for each delivery so far. */
    public List<Ack> acks() {
        return List.copyOf(acks);
    }

    /** Every delivery after the first is the same payload, marked as a retry. */
    public Ack deliver() {
        int lastStatus = acks.isEmpty()
                ? DeliveryResult.TIMED_OUT
                : acks.get(acks.size() - 1).status();
        EventDelivery delivery =
                new EventDelivery(Transport.Kind.EVENTS_API, payload, attempts.getAndIncrement(), lastStatus);
        Ack ack = workspace.shared.sender.send(delivery, "event " + type(), body -> {});
        acks.add(ack);
        return ack;
    }

    @Override
    public String toString() {
        return "Event " + id() + " " + type();
    }

    public void deliverIfSubscribed() {
        if (workspace.app.subscribesTo(type())) {
            deliver();
        }
    }
}
