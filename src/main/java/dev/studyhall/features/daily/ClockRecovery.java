package dev.studyhall.features.daily;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.daily.message.ChannelOutbox;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import java.time.Instant;
import java.time.LocalDate;

/**
 * Brings schedules back to the present after the clock was set back. Either reading may be the wrong one, so every post
 * keeps its date and its answers.
 */
final class ClockRecovery implements Upkeep.AfterClockChange {
    private final Context context;
    private final Publishing publishing;
    private final ChannelOutbox outbox;

    ClockRecovery(Services services) {
        this.context = services.context();
        this.publishing = new Publishing(services);
        this.outbox = new ChannelOutbox(services);
    }

    /** Changes nothing if the clock has only gone forward. */
    @Override
    public void recover() {
        for (String workspace : context.database().get(tx -> new WorkspaceTable(tx).ids())) {
            context.database().run(tx -> {
                Instant now = context.now();
                new GroupTable(tx)
                        .all(workspace).stream()
                                .filter(group -> hasServedFuture(group, now) || isPlannedTooLate(group, now))
                                .forEach(group -> recover(tx, new GroupTable(tx).lock(group.id()), now));
                new PostTable(tx).closeRevealed(workspace, now);
            });
        }
    }

    private void recover(Tx tx, Group group, Instant now) {
        if (hasServedFuture(group, now)) {
            LocalDate today = group.schedule().dateAt(now);
            boolean posted = !new PostTable(tx).scheduledOn(group.id(), today).isEmpty();
            new GroupTable(tx).setServed(group.id(), posted ? today : today.minusDays(1));
        }
        publishing.replan(tx, group.id());
        outbox.retryExpired(tx, group);
    }

    private static boolean hasServedFuture(Group group, Instant now) {
        LocalDate served = group.served();
        return served != null && group.schedule().isFuture(served, now);
    }

    private static boolean isPlannedTooLate(Group group, Instant now) {
        Instant planned = group.nextPostAt();
        return planned != null
                && group.nextPostAfter(now).filter(planned::isAfter).isPresent();
    }
}
