package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.postgresql.ds.PGSimpleDataSource;

/** Follows the server to a new port after each restart, and waits while there is none. */
final class EmbeddedDataSource extends PGSimpleDataSource {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(90);
    private static final Duration RETRY_INTERVAL = Duration.ofMillis(50);
    private static final int LOGIN_TIMEOUT_SECONDS = 10;
    private static final String CANNOT_CONNECT = "08001";

    private final transient ServerFolder folder;
    private final transient ServerSupervisor supervisor;

    EmbeddedDataSource(ServerFolder folder, ServerSupervisor supervisor) {
        this.folder = folder;
        this.supervisor = supervisor;
        setServerNames(new String[] {EmbeddedServer.HOST});
        setDatabaseName(DatabaseCluster.DATABASE);
        setApplicationName("studyhall");
        setSslMode("disable");
        setLoginTimeout(LOGIN_TIMEOUT_SECONDS);
    }

    @Override
    public Connection getConnection() throws SQLException {
        long start = System.nanoTime();
        try {
            while (System.nanoTime() - start < CONNECT_TIMEOUT.toNanos()) {
                supervisor.ensureRunning();
                Optional<Connection> connection = tryToConnect();
                if (connection.isPresent()) {
                    return connection.get();
                }
                Thread.sleep(RETRY_INTERVAL.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLException("Interrupted while waiting for the embedded database.", CANNOT_CONNECT, e);
        } catch (OperatorException e) {
            throw new SQLException(e.getMessage(), CANNOT_CONNECT, e);
        }
        throw new SQLException(
                "The embedded PostgreSQL does not answer. The end of " + folder.log()
                        + " should say why. If it shows no fault, stop any other Studyhall process that uses "
                        + folder.root() + " and try again.",
                CANNOT_CONNECT);
    }

    private Optional<Connection> tryToConnect() throws SQLException {
        Optional<ServerProcesses.Postmaster> postmaster = new ServerProcesses(folder).postmaster();
        if (postmaster.isEmpty()) {
            return Optional.empty();
        }
        setPortNumbers(new int[] {postmaster.get().port()});
        long start = System.nanoTime();
        try {
            return Optional.of(getConnection(
                    DatabaseCluster.USER,
                    Files.readString(folder.passwordFile()).strip()));
        } catch (IOException e) {
            throw wrongPassword("cannot be read", e);
        } catch (SQLException e) {
            if (System.nanoTime() - start
                    >= Duration.ofSeconds(getLoginTimeout()).toNanos()) {
                throw new OperatorException(
                        "The embedded PostgreSQL is running but does not answer: it is frozen, or the machine is"
                                + " overloaded. Restart Studyhall, which replaces it. Its log is " + folder.log() + ".",
                        e);
            }
            // Classes 08 and 57P mean that the server is starting, stopping or gone.
            String code = String.valueOf(e.getSQLState());
            if (code.startsWith("08") || code.startsWith("57P")) {
                return Optional.empty();
            }
            if (code.equals("28P01")) {
                throw wrongPassword("does not hold the database's password", e);
            }
            throw e;
        }
    }

    private OperatorException wrongPassword(String problem, Exception cause) {
        return new OperatorException(
                folder.passwordFile() + " " + problem
                        + ". Restore that file, or set a new password as docs/database.md describes.",
                cause);
    }
}
