package dev.studyhall.platform.jobs;

import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/**
 * db-scheduler's table. Its client takes a connection of its own, so tasks are added here instead, where they
 * commit or roll back with the rows that they are about.
 */
public final class TaskTable {
    /** A task that keeps failing. With as many {@code crashes} as {@link #MOST_CRASHES}, it is tried only once a day. */
    public record SetAside(String name, String instance, int failures, int crashes) {}

    public static final int MOST_CRASHES = 3;

    /** By this many failures in a row, the wait between tries has grown to an hour. */
    private static final int MANY_FAILURES = 10;

    private static final String SET_ASIDE =
            "not picked and (crashes >= " + MOST_CRASHES + " or consecutive_failures >= " + MANY_FAILURES + ")";

    private final Handle handle;

    public TaskTable(Tx tx) {
        this.handle = tx.handle();
    }

    public void add(String name, Map<String, Instant> timeByInstance, int priority) {
        handle.execute(
                """
                insert into scheduled_tasks (task_name, task_instance, execution_time, priority, picked, version)
                select ?, instance, at, ?, false, 1 from unnest(?, cast(? as timestamptz[])) given (instance, at)
                on conflict do nothing""",
                name,
                priority,
                timeByInstance.keySet().toArray(String[]::new),
                timeByInstance.values().stream().map(Instant::toString).toArray(String[]::new));
    }

    /** Makes a task due now if it is planned for after {@code latest}, unless it was set aside for crashes. */
    public void bringForward(String name, Instant latest, Instant now) {
        handle.execute(
                "update scheduled_tasks set execution_time = ? where task_name = ? and execution_time > ? and not picked and crashes < ?",
                now,
                name,
                latest,
                MOST_CRASHES);
    }

    /** Returns how many there have been. */
    public int countCrash(String name, String instance) {
        return handle.select(
                        "update scheduled_tasks set crashes = crashes + 1 where task_name = ? and task_instance = ? returning crashes",
                        name,
                        instance)
                .mapTo(Integer.class)
                .findOne()
                .orElse(0);
    }

    /** For a task that has run to its end and stays. */
    public void forgetCrashes(String name, String instance) {
        handle.execute(
                "update scheduled_tasks set crashes = 0 where task_name = ? and task_instance = ?", name, instance);
    }

    public List<SetAside> setAside() {
        return handle.select(
                        "select task_name as name, task_instance as instance, consecutive_failures as failures, crashes from scheduled_tasks where "
                                + SET_ASIDE + " order by 1, 2")
                .map(ConstructorMapper.of(SetAside.class))
                .list();
    }

    /** Makes those that were set aside due, and returns how many they are. */
    public int retry(Instant now) {
        return handle.execute(
                "update scheduled_tasks set execution_time = ?, crashes = 0, consecutive_failures = 0 where "
                        + SET_ASIDE,
                now);
    }

    /** When the earliest task is due. One that is running still counts. */
    public Optional<Instant> earliest() {
        return handle.select("select execution_time from scheduled_tasks order by 1 limit 1")
                .mapTo(Instant.class)
                .findOne();
    }
}
