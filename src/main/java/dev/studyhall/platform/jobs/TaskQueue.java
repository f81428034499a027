package dev.studyhall.platform.jobs;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.database.Tx;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Work for later, run by db-scheduler. Names and instance ids are stored, so they must stay readable. An id ends in the time
 * that it was first due, so that adding a task never collides with an earlier one that is just finishing.
 */
public final class TaskQueue implements AutoCloseable {
    /** Of the tasks that are due, those with a higher priority start first. */
    public static final int USUAL_PRIORITY = 90;

    /** The task that is added at each start, and after the clock was set back. */
    public static final String RECOVER_CLOCK = "RECOVER_CLOCK";

    /** Most of them wait on Slack. */
    private static final int THREADS = 32;

    /** Most tasks hold a connection throughout, and requests need at least half of the pool. */
    private static final int IN_THE_DATABASE = 4;

    private static final Duration POLL = Duration.ofSeconds(1);

    private static final LocalTime DAILY_AT = LocalTime.of(2, 30);

    /** Daily work is one task that stays, so that a restart adds no second one beside one that was set aside. */
    private static final String DAILY = "all@" + Instant.EPOCH;

    private static final int DAILY_PRIORITY = 20;

    /** A task whose process died is taken up again after four missed beats. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(10);

    private final Context context;
    private final ClockWatch clockWatch;

    private volatile @Nullable Scheduler scheduler;

    public TaskQueue(Context context) {
        this.context = context;

        this.clockWatch = new ClockWatch(context, this);
    }

    public void start(List<TaskKind> kinds) {
        String name = ProcessHandle.current().pid() + "-" + System.nanoTime();
        Retries retries = new Retries(context, name);
        Semaphore connections =
                new Semaphore(Math.min(IN_THE_DATABASE, context.database().generalConnections() / 2), true);
        List<Task<?>> tasks = kinds.stream()
                .<Task<?>>map(kind -> task(kind.name(), limited(kind, connections), retries))
                .toList();
        Scheduler started = Scheduler.create(context.database().pool(), tasks)
                .schedulerName(new SchedulerName.Fixed(name))
                .enablePriority()
                .jdbcCustomization(new PostgreSqlJdbcCustomization(false, false))
                .clock(context::now)
                .threads(THREADS)
                .pollUsingLockAndFetch(0.5, 1.0)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(4)
                .shutdownMaxWait(Duration.ofSeconds(15))
                .build();
        started.start();
        scheduler = started;
        clockWatch.start();
    }

    public void add(Tx tx, String name, Object subject, Instant at) {
        add(tx, name, Map.of(subject, at), USUAL_PRIORITY);
    }

    /** Commits with the caller's transaction. Adding the same task for the same subject and time again does nothing. */
    public void add(Tx tx, String name, Map<?, Instant> timeBySubject, int priority) {
        Map<String, Instant> instances = new HashMap<>();
        timeBySubject.forEach((subject, at) -> instances.put(subject + "@" + at, at));
        new TaskTable(tx).add(name, instances, priority);
        if (instances.values().stream().anyMatch(at -> !at.isAfter(context.now()))) {
            tx.afterCommit(this::wake);
        }
    }

    /** Runs it at once the first time, and if it is overdue. Its work must be {@link #daily}. */
    public void addDaily(String name, boolean overdue) {
        Instant now = context.now();
        context.database().run(tx -> {
            new TaskTable(tx).add(name, Map.of(DAILY, now), DAILY_PRIORITY);
            new TaskTable(tx).bringForward(name, overdue ? now : nextDay(), now);
        });
    }

    /** Work that runs every day at 02:30 UTC. */
    public TaskKind.Work daily(String name, Runnable work) {
        return (subject, dueAt) -> {
            work.run();
            context.database().run(tx -> new TaskTable(tx).forgetCrashes(name, DAILY));
            return Optional.of(nextDay());
        };
    }

    private Instant nextDay() {
        Instant now = context.now();
        Instant today =
                LocalDate.ofInstant(now, ZoneOffset.UTC).atTime(DAILY_AT).toInstant(ZoneOffset.UTC);
        return today.isAfter(now) ? today : today.plus(Duration.ofDays(1));
    }

    /** Looks for due tasks now rather than at the next poll. */
    public void wake() {
        Scheduler running = scheduler;
        if (running != null) {
            running.triggerCheckForDueExecutions();
        }
    }

    /** When the earliest unfinished task is, or was, due. */
    public Optional<Instant> earliest() {
        clockWatch.look();
        return context.database().get(tx -> new TaskTable(tx).earliest());
    }

    @Override
    public void close() {
        clockWatch.close();
        Scheduler running = scheduler;
        if (running != null) {
            running.stop();
        }
    }

    private static TaskKind.Work limited(TaskKind kind, Semaphore connections) {
        TaskKind.Work work = kind.work();
        if (!kind.holdsConnection()) {
            return work;
        }
        return (subject, dueAt) -> {
            connections.acquireUninterruptibly();
            try {
                return work.run(subject, dueAt);
            } finally {
                connections.release();
            }
        };
    }

    private Task<Void> task(String name, TaskKind.Work work, Retries retries) {
        return Tasks.custom(name, Void.class)
                .onFailure((failed, operations) -> operations.reschedule(failed, retries.afterFailure(failed)))
                .onDeadExecution(
                        (dead, operations) -> operations.reschedule(dead, retries.afterSilence(dead.getExecution())))
                .execute((instance, execution) -> work.run(
                                instance.getId().split("@", 2)[0],
                                Instant.parse(instance.getId().split("@", 2)[1]))
                        .<CompletionHandler<Void>>map(again -> (done, operations) -> operations.reschedule(done, again))
                        .orElseGet(CompletionHandler.OnCompleteRemove::new));
    }
}
