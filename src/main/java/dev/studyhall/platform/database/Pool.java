package dev.studyhall.platform.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;

/** Connections, and transactions on them. */
final class Pool implements AutoCloseable {
    private final HikariDataSource connections;
    private final Jdbi jdbi;

    /**
     * @param patience how long a caller waits for a free connection
     * @param planCacheMode PostgreSQL's setting of that name
     */
    Pool(DataSource server, String name, int size, Duration patience, String planCacheMode) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(server);
        config.setPoolName(name);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(patience.toMillis());
        config.setValidationTimeout(Duration.ofSeconds(1).toMillis());
        // Compiling a query costs more than any of ours takes to run.
        config.setConnectionInitSql("set jit = off; set plan_cache_mode = " + planCacheMode + "; " + RestoreLock.SHARE
                + "; set statement_timeout = " + TimeLimits.USUAL.toMillis());
        connections = new HikariDataSource(config);
        // A failed statement's arguments are members' text, or a token, and must stay out of the log.
        jdbi = Jdbi.create(connections)
                .configure(
                        StatementExceptions.class,
                        errors -> errors.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }

    <T> T commit(Function<Handle, T> work) {
        AtomicBoolean committing = new AtomicBoolean();
        try {
            return jdbi.inTransaction(handle -> {
                TimeLimits.applyUsual(handle);
                T result = work.apply(handle);
                committing.set(true);
                return result;
            });
        } catch (JdbiException failure) {
            throw committing.get()
                    ? new DatabaseException(DatabaseException.Reason.UNCONFIRMED, failure)
                    : explained(failure);
        }
    }

    <T> T rollBack(Function<Handle, T> work) {
        try {
            return jdbi.inTransaction(handle -> {
                TimeLimits.applyUsual(handle);
                T result = work.apply(handle);
                handle.rollback();
                return result;
            });
        } catch (JdbiException failure) {
            throw explained(failure);
        }
    }

    HikariDataSource connections() {
        return connections;
    }

    @Override
    public void close() {
        connections.close();
    }

    private static RuntimeException explained(JdbiException failure) {
        return DatabaseErrors.reason(failure)
                .<RuntimeException>map(reason -> new DatabaseException(reason, failure))
                .orElse(failure);
    }
}
