package dev.studyhall.store;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Connections to a database whose schema is up to date. A quarter of them are kept for storing answers. */
public final class Database implements AutoCloseable {
    public static final int DEFAULT_POOL_SIZE = 16;

    /** Short enough that a member hears of an outage within Slack's three seconds. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** An answer is better stored late than not at all. */
    private static final Duration PATIENCE_FOR_ANSWERS = Duration.ofSeconds(10);

    private static final Duration BETWEEN_TRIES = Duration.ofMillis(50);

    private final Pool general;
    private final Pool answers;
    private final Documents documents = new Documents();

    public Database(DataSource server) {
        this(server, DEFAULT_POOL_SIZE);
    }

    /** With fewer than four connections, none is kept for answers. */
    public Database(DataSource server, int poolSize) {
        int forAnswers = poolSize / 4;
        try (Handle starting = Jdbi.create(server).open()) {
            Occupancy.share(starting);
            Schema.migrate(server);
            general = new Pool(server, "studyhall", poolSize - forAnswers, PATIENCE, "auto");
            try {
                // Their queries are lookups by index, which take longer to plan than to run.
                answers = forAnswers == 0
                        ? general
                        : new Pool(server, "answers", forAnswers, PATIENCE_FOR_ANSWERS, "force_generic_plan");
            } catch (RuntimeException failure) {
                general.close();
                throw failure;
            }
        }
    }

    /** Runs the work in one transaction, which has been committed by the time this returns. */
    public <T> T get(Function<Tx, T> work) {
        return general.commit(handle -> work.apply(new Tx(handle, documents)));
    }

    /**
     * The same, on a connection that only answers use, and with the workspace's keys held. While a correction has
     * them, it waits without a connection, so that other workspaces' answers pass.
     */
    public <T> T storeAnswer(String workspace, Function<Tx, T> work) {
        while (true) {
            Optional<T> result = answers.commit(handle -> {
                Tx tx = new Tx(handle, documents);
                return tx.answers().tryToHoldKeys(workspace) ? Optional.of(work.apply(tx)) : Optional.empty();
            });
            if (result.isPresent()) {
                return result.get();
            }
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        }
    }

    public void run(Consumer<Tx> work) {
        get(tx -> {
            work.accept(tx);
            return true;
        });
    }

    /** Runs the work in a transaction that is rolled back. */
    public <T> T dryRun(Function<Tx, T> work) {
        return general.rollBack(handle -> work.apply(new Tx(handle, documents)));
    }

    /** The connections that are not kept for answers. */
    public int generalConnections() {
        return general.connections().getMaximumPoolSize();
    }

    /** For the scheduler, which brings its own SQL. */
    public DataSource pool() {
        return general.connections();
    }

    @Override
    public void close() {
        answers.close();
        general.close();
    }
}
