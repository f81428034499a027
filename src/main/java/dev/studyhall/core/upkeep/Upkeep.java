package dev.studyhall.core.upkeep;

import dev.studyhall.platform.Context;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.jobs.TaskKind;
import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Duration;
import java.time.Instant;

/** The scheduled work that every feature can add to. Doing it twice, or missing a day, does no harm. */
public final class Upkeep {
    /** The task that runs a workspace's sweeps. Whoever keeps something for a while adds one for its end. */
    public static final String SWEEP = "SWEEP";

    private static final String DAILY = "UPKEEP";
    private static final Duration DELIVERIES_KEPT = Duration.ofDays(90);

    /** Runs once a day for each workspace. */
    public interface Daily {
        void runDaily(String workspace);
    }

    /** Deletes what was kept only for a while. */
    public interface Sweep {
        void run(Tx tx, String workspace, Instant now);
    }

    /** Brings schedules to the present. It runs at each start, and after the clock was set back. */
    public interface AfterClockChange {
        void recover();
    }

    private final Context context;
    private final Registry registry;
    private final TaskQueue tasks;

    public Upkeep(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.tasks = services.tasks();
    }

    public void register() {
        registry.add(Daily.class, this::pruneDeliveries);
        registry.addTask(new TaskKind(DAILY, true, tasks.daily(DAILY, this::runDaily)));
        registry.addTask(TaskKind.once(
                SWEEP,
                (workspace, dueAt) -> context.database()
                        .run(tx ->
                                registry.all(Sweep.class).forEach(sweep -> sweep.run(tx, workspace, context.now())))));
        registry.addTask(TaskKind.once(TaskQueue.RECOVER_CLOCK, (all, dueAt) -> {
            tasks.addDaily(DAILY, false);
            registry.all(AfterClockChange.class).forEach(AfterClockChange::recover);
        }));
    }

    /** Work that fails keeps no other from its turn. */
    private void runDaily() {
        RuntimeException failure = null;
        for (String workspace : context.database().get(tx -> new WorkspaceTable(tx).ids())) {
            for (Daily work : registry.all(Daily.class)) {
                try {
                    work.runDaily(workspace);
                } catch (RuntimeException thrown) {
                    failure = thrown;
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void pruneDeliveries(String workspace) {
        context.database().run(tx -> {
            tx.allowSlowQueries();
            // An erasure takes this too, so it cannot miss a message whose id is being moved.
            new WorkspaceTable(tx).lock(workspace);
            new DeliveryTable(tx)
                    .prune(
                            workspace,
                            context.now().minus(DELIVERIES_KEPT),
                            registry.messageKinds(MessageSpec.Kept.class));
        });
    }
}
