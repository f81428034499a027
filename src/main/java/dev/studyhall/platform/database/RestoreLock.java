package dev.studyhall.platform.database;

import dev.studyhall.platform.OperatorException;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementException;

/** An advisory lock that every user of the database shares and a restore needs alone. It ends with its connection. */
public final class RestoreLock {
    private static final String LOCK_NOT_AVAILABLE = "55P03";
    private static final String KEY = "hashtext('studyhall'), hashtext(current_schema())";
    private static final String LEAKED = " If none is running, see \"A lock that stays\" in docs/database.md.";

    /** For pooled connections, which wait out a restore that began while they were cut off. */
    static final String SHARE = "select pg_advisory_lock_shared(" + KEY + ")";

    private RestoreLock() {}

    public static void share(Handle handle) {
        if (!handle.select("select coalesce(pg_try_advisory_lock_shared(" + KEY + "), true)")
                .mapTo(Boolean.class)
                .one()) {
            throw new OperatorException(
                    "A backup is being restored into this database. Try again when that has finished." + LEAKED);
        }
    }

    /** Waits a little, because the server lets go of a closed connection's lock only a moment later. */
    public static void takeAlone(Handle handle) {
        try {
            handle.useTransaction(it -> {
                it.execute("set local lock_timeout = '2s'");
                it.execute("select pg_advisory_lock(" + KEY + ")");
            });
        } catch (StatementException failure) {
            if (failure.getCause() instanceof SQLException cause && LOCK_NOT_AVAILABLE.equals(cause.getSQLState())) {
                throw new OperatorException(
                        "This database is in use. Stop every Studyhall process that uses it, then restore." + LEAKED,
                        failure);
            }
            throw failure;
        }
    }
}
