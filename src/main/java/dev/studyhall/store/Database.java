package dev.studyhall.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A pool of connections to a database whose schema is up to date. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 16;

    /** Short enough that a member hears of an outage within Slack's three seconds. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final Documents documents = new Documents();

    public Database(DataSource server) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(server);
        config.setPoolName("studyhall");
        config.setMaximumPoolSize(CONNECTIONS);
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setValidationTimeout(PATIENCE.toMillis() / 2);
        config.setConnectionInitSql(Occupancy.SHARE);
        try (Handle starting = Jdbi.create(server).open()) {
            Occupancy.share(starting);
            Schema.migrate(server);
            pool = new HikariDataSource(config);
        }
        jdbi = Jdbi.create(pool);
    }

    /** Runs the work in one transaction, which has been committed by the time this returns. */
    public <T> T get(Function<Tx, T> work) {
        return jdbi.inTransaction(handle -> work.apply(new Tx(handle, documents)));
    }

    public void run(Consumer<Tx> work) {
        jdbi.useTransaction(handle -> work.accept(new Tx(handle, documents)));
    }

    public boolean isReachable() {
        try (Connection connection = pool.getConnection()) {
            return connection.isValid(1);
        } catch (SQLException down) {
            return false;
        }
    }

    /** For the scheduler, which brings its own SQL. */
    public DataSource pool() {
        return pool;
    }

    @Override
    public void close() {
        pool.close();
    }
}
