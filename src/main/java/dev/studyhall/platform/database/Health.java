package dev.studyhall.platform.database;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;

/** Tries whether an answer could be stored now, without storing anything. A busy pool is no fault, so it uses none. */
public final class Health {
    private static final Duration LIMIT = Duration.ofSeconds(2);

    private final DataSource server;

    /** Callers share a try that is under way, so however many ask, it takes one connection. */
    private CompletableFuture<Optional<DatabaseException.Reason>> latest =
            CompletableFuture.completedFuture(Optional.empty());

    public Health(DataSource server) {
        this.server = server;
    }

    /** Returns within two seconds. */
    public Optional<DatabaseException.Reason> problem() {
        return begin().copy()
                .completeOnTimeout(
                        Optional.of(DatabaseException.Reason.TOO_SLOW), LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private synchronized CompletableFuture<Optional<DatabaseException.Reason>> begin() {
        if (latest.isDone()) {
            latest = CompletableFuture.supplyAsync(this::probe, work -> {
                Thread thread = new Thread(work, "health");
                thread.setDaemon(true);
                thread.start();
            });
        }
        return latest;
    }

    private Optional<DatabaseException.Reason> probe() {
        try {
            Jdbi.create(server).useTransaction(handle -> {
                TimeLimits.set(handle, LIMIT);
                handle.execute("delete from answers where false");
                // These rows do not fit in that memory, so the server must write a small temporary file.
                handle.execute("set local work_mem = '64kB'");
                handle.execute("select count(*) from generate_series(1, 10000)");
            });
            return Optional.empty();
        } catch (RuntimeException failure) {
            return Optional.of(DatabaseErrors.reason(failure).orElse(DatabaseException.Reason.UNREACHABLE));
        }
    }
}
