package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * Refuses a pooler in transaction mode, which would hand our locks, search path and prepared statements to other
 * clients. No pooler announces its mode, so this watches whether two connections each keep a server process to
 * themselves. It leaves nothing in either session.
 */
final class PoolerCheck {
    /** A busy pooler may hand out the same process again by chance. */
    private static final int ROUNDS = 3;

    private PoolerCheck() {}

    static void requireOwnSessions(Connection first, Connection second, String address) throws SQLException {
        Set<String> firstPids = new HashSet<>();
        Set<String> secondPids = new HashSet<>();
        for (int i = 0; i < ROUNDS; i++) {
            // Twice each, or a pooler that takes turns with two processes would pass.
            Collections.addAll(firstPids, backendPid(first), backendPid(first));
            Collections.addAll(secondPids, backendPid(second), backendPid(second));
        }
        if (firstPids.size() > 1 || secondPids.size() > 1 || firstPids.equals(secondPids)) {
            throw new OperatorException("""
                    %s is a connection pooler in transaction mode, which Studyhall cannot work through. \
                    Set DATABASE_URL to the database's direct address, or to a pooler in session mode.
                      Neon:      remove -pooler from the host's name
                      Supabase:  use port 5432 in place of 6543
                      PgBouncer: set pool_mode = session. This pooler reaches the database at %s""".formatted(address, directAddress(first)));
        }
    }

    private static String backendPid(Connection connection) throws SQLException {
        return value(connection, "select pg_backend_pid()");
    }

    private static String directAddress(Connection connection) throws SQLException {
        return value(
                connection, "select coalesce(host(inet_server_addr()), 'localhost') || ':' || current_setting('port')");
    }

    /** Not through Jdbi, whose statements the driver would prepare on the server. */
    private static String value(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
