package dev.studyhall.platform.database;

import java.time.Duration;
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

    private final Pool general;
    private final Pool answers;

    /** With fewer than four connections, none is kept for answers. */
    public Database(DataSource server, int poolSize) {
        int forAnswers = poolSize / 4;
        try (Handle starting = Jdbi.create(server).open()) {
            RestoreLock.share(starting);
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
        return general.commit(handle -> work.apply(new Tx(handle)));
    }

    /** The same, on a connection that only answers use. */
    public <T> T getUrgently(Function<Tx, T> work) {
        return answers.commit(handle -> work.apply(new Tx(handle)));
    }

    /** Reads without a pool and without migrating, so it is safe beside a running bot of another version. */
    public static <T> T inspect(DataSource server, Function<Tx, T> work) {
        return Jdbi.create(server).withHandle(handle -> work.apply(new Tx(handle)));
    }

    public void run(Consumer<Tx> work) {
        get(tx -> {
            work.accept(tx);
            return true;
        });
    }

    /** Runs the work in a transaction that is rolled back. */
    public <T> T dryRun(Function<Tx, T> work) {
        return general.rollBack(handle -> work.apply(new Tx(handle)));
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
