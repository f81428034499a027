package dev.studyhall.features.daily.message;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostListener;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.features.daily.ChannelDeliveryTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.slack.ChannelMoveListener;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/** Adds a channel's messages and its organisers' notices, and takes up again those that it missed. */
public final class ChannelOutbox implements ChannelMoveListener {
    /** How long Slack goes on sending an event that was not acknowledged. */
    private static final Duration EVENT_RETRIES = Duration.ofDays(1);

    private final Context context;
    private final Registry registry;
    private final Outbox outbox;

    public ChannelOutbox(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.outbox = services.outbox();
    }

    public void addPost(Tx tx, Group group, Post post, Instant at, Instant expiresAt) {
        new DeliveryTable(tx).add(post.id(), group.workspace(), group.id(), new PostMessage(post.id()), expiresAt);
        outbox.schedule(tx, post.id(), at);
    }

    /** Slack's reply, its history or a member's click has shown that the post is in the channel. */
    public void postArrived(Tx tx, Group group, Post post, String messageTs) {
        new DeliveryTable(tx).setDelivered(post.id(), messageTs);
        if (new PostTable(tx).setArrived(post.id(), messageTs)) {
            outbox.add(
                    tx,
                    group.workspace(),
                    group.id(),
                    new ClosingMessage(post.id()),
                    post.closesAt(),
                    Outbox.USUAL_LIFE);
            registry.all(PostListener.class).forEach(listener -> listener.arrived(tx, group, post));
        }
    }

    public void tellOrganisers(Tx tx, Group group, Function<String, Notice> notice) {
        for (String organiser : group.allOrganisers()) {
            outbox.add(tx, group.workspace(), group.id(), notice.apply(organiser), context.now(), Outbox.USUAL_LIFE);
        }
    }

    /** Notes why a channel gets no questions, and tells its organisers unless they know. */
    public void tellProblem(Tx tx, Group group, String problem) {
        if (new GroupTable(tx).setProblem(group.id(), problem)) {
            tellOrganisers(tx, group, organiser -> new ProblemNotice(organiser, problem));
        }
    }

    /** Takes up again the summaries that were dropped as too old by a clock that was ahead. */
    public void retryExpired(Tx tx, Group group) {
        sendNow(
                tx,
                new ChannelDeliveryTable(tx)
                        .reviveUnsent(group.id(), registry.messageKinds(ChannelSummary.class), context.now()));
    }

    /** What Slack refused under the old id, before we heard, is sent after all. */
    @Override
    public void moved(String workspace, String oldId, String newId) {
        context.database().run(tx -> {
            if (new GroupTable(tx).find(workspace, newId).isPresent()) {
                return;
            }
            new GroupTable(tx).move(workspace, oldId, newId);
            Instant now = context.now();
            new GroupTable(tx).find(workspace, newId).ifPresent(group -> {
                String[] kinds = registry.messageKinds(ChannelMessage.class);
                sendNow(
                        tx,
                        new ChannelDeliveryTable(tx).reviveRefused(group.id(), kinds, now.minus(EVENT_RETRIES), now));
                retryNow(tx, group);
            });
        });
    }

    /** Takes up at once the summaries that the channel has refused. */
    void retryNow(Tx tx, Group group) {
        sendNow(tx, new ChannelDeliveryTable(tx).refused(group.id(), registry.messageKinds(ChannelSummary.class)));
    }

    private void sendNow(Tx tx, List<UUID> deliveries) {
        deliveries.forEach(id -> outbox.schedule(tx, id, context.now()));
    }
}
