package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.nio.file.Path;
import javax.sql.DataSource;

/** A server that has accepted a connection. Both factories throw {@link OperatorException} when they cannot connect. */
public interface Postgres extends AutoCloseable {
    /** Starts the folder's server, or attaches to it when another process already has. */
    static Postgres embedded(Path dataFolder) {
        return EmbeddedPostgres.open(dataFolder);
    }

    /** Accepts {@code postgres://}, {@code postgresql://} and {@code jdbc:postgresql:} URLs. */
    static Postgres external(String databaseUrl) {
        return ExternalPostgres.open(DatabaseUrl.parse(databaseUrl));
    }

    /** Unpooled. While an embedded server restarts, a request for a connection waits for it. */
    DataSource dataSource();

    /** Safe to print: it holds no password. */
    String description();

    /** Stops the server if this instance owns it. No shutdown hook does, so that callers can drain first. */
    @Override
    void close();
}
