package dev.studyhall.platform.delivery;

import dev.studyhall.platform.Context;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds messages to be delivered, inside the caller's transaction. */
public final class Outbox {
    public static final String DELIVER = "DELIVER";

    /** A message is usually still worth sending this long after it was due. */
    public static final Duration USUAL_LIFE = Duration.ofDays(14);

    private final Context context;
    private final TaskQueue tasks;

    public Outbox(Context context, TaskQueue tasks) {
        this.context = context;
        this.tasks = tasks;
    }

    /** Returns false for one that is sent only once, and has been. */
    public boolean add(Tx tx, String workspace, @Nullable Long groupId, MessageSpec spec, Instant at, Duration life) {
        UUID id = context.newId();
        boolean added = new DeliveryTable(tx).add(id, workspace, groupId, spec, at.plus(life));
        if (added) {
            tasks.add(tx, DELIVER, Map.of(id, at), spec.priority().priority());
        }
        return added;
    }

    /** For a direct message that is due now. */
    public void tell(Tx tx, String workspace, MessageSpec spec) {
        add(tx, workspace, null, spec, context.now(), USUAL_LIFE);
    }

    /** Gives each its turn from the start, and takes two statements however many they are, since answers wait meanwhile. */
    public <N extends Notice> void tellAll(Tx tx, String workspace, Class<N> type, Collection<N> notices) {
        Instant now = context.now();
        Map<UUID, Notice> byId = new LinkedHashMap<>();
        Map<UUID, Instant> times = new LinkedHashMap<>();
        for (Notice notice : notices) {
            UUID id = context.newId();
            times.put(id, MessagePriority.BULK.turn(byId.size(), now));
            byId.put(id, notice);
        }
        new DeliveryTable(tx).addAll(workspace, MessageSpec.kindOf(type), byId, now.plus(USUAL_LIFE));
        tasks.add(tx, DELIVER, times, MessagePriority.BULK.priority());
    }

    /** Has a message rewritten if it is in Slack or may be by now. One that is yet to be sent needs no amendment. */
    public void amend(Tx tx, String workspace, Amendment.Amendable spec) {
        new DeliveryTable(tx)
                .of(workspace, spec)
                .filter(sent -> sent.state() != Delivery.State.DROPPED)
                .ifPresent(sent ->
                        add(tx, workspace, sent.groupId(), new Amendment(sent.id()), context.now(), USUAL_LIFE));
    }

    /** Has a delivery that is pending taken up at that time. */
    public void schedule(Tx tx, UUID deliveryId, Instant at) {
        tasks.add(tx, DELIVER, deliveryId, at);
    }

    /** They come a second apart, which is Slack's pace for one channel. */
    void addFollowUps(Tx tx, Delivery first, List<MessageSpec> followUps) {
        Instant at = context.now();
        for (MessageSpec followUp : followUps) {
            at = at.plusSeconds(1);
            add(tx, first.workspace(), first.groupId(), followUp, at, Duration.ofDays(1));
        }
    }
}
