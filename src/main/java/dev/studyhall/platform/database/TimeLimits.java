package dev.studyhall.platform.database;

import java.sql.SQLException;
import java.time.Duration;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;

/** How long a query may take. The server enforces that, and the client gives up on a server that stays silent. */
public final class TimeLimits {
    static final Duration USUAL = Duration.ofSeconds(10);

    /** For changes to a whole bank, and for work that no member waits for. */
    private static final Duration SLOW = Duration.ofMinutes(10);

    private static final Duration SILENCE = Duration.ofSeconds(20);

    private TimeLimits() {}

    /** The session has the server's half of the limit already. */
    static void applyUsual(Handle handle) {
        limitSilence(handle, USUAL);
    }

    public static void allowSlow(Handle handle) {
        set(handle, SLOW);
    }

    /** Until the transaction ends. */
    static void set(Handle handle, Duration limit) {
        limitSilence(handle, limit);
        handle.execute("set local statement_timeout = " + limit.toMillis());
    }

    private static void limitSilence(Handle handle, Duration limit) {
        try {
            handle.getConnection()
                    .setNetworkTimeout(
                            Runnable::run, Math.toIntExact(limit.plus(SILENCE).toMillis()));
        } catch (SQLException closed) {
            throw new ConnectionException(closed);
        }
    }
}
