package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A server that someone else runs, tried once so that a wrong setting shows at start. */
record ExternalPostgres(DataSource dataSource, String description) implements Postgres {
    private static final int OLDEST_VERSION = 15;
    private static final int LOGIN_TIMEOUT_SECONDS = 5;

    static ExternalPostgres open(ExternalDataSource source) {
        if (source.getLoginTimeout() == 0) {
            source.setLoginTimeout(LOGIN_TIMEOUT_SECONDS);
        }
        try (Connection connection = source.getConnection()) {
            int version = connection.getMetaData().getDatabaseMajorVersion();
            if (version < OLDEST_VERSION) {
                throw new OperatorException("The server at %s runs PostgreSQL %d, and Studyhall needs %d or newer."
                                .formatted(source.address(), version, OLDEST_VERSION)
                        + " Upgrade it, or point DATABASE_URL at a newer one.");
            }
            try (Connection second = source.getConnection()) {
                PoolerCheck.requireOwnSessions(connection, second, source.address());
            }
            return new ExternalPostgres(
                    source,
                    "PostgreSQL %d at %s/%s as %s"
                            .formatted(version, source.address(), source.getDatabaseName(), source.getUser()));
        } catch (SQLException e) {
            throw new OperatorException(
                    "PostgreSQL at " + source.address() + " failed a first query: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {}
}
