package dev.studyhall.platform.database.postgres;

import static java.util.stream.Collectors.joining;

import dev.studyhall.platform.OperatorException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.postgresql.ds.PGSimpleDataSource;

/** Throws a {@link OperatorException} with the cause and its remedy whenever a connection cannot be opened. */
final class ExternalDataSource extends PGSimpleDataSource {
    private static final String UNIX_SOCKETS = "org.newsclub.net.unix.AFUNIXSocketFactory$FactoryArg";

    // PgBouncer and Supavisor give all their errors one code, so only the messages tell them apart.
    private static final Pattern POOLER_FULL = Pattern.compile("(?i)no more connections allowed|max ?client");
    private static final Pattern POOLER_PASSWORD = Pattern.compile("(SASL|password) authentication failed");

    /** Call it last. As in libpq, the port names the socket's file, and a socket has no TLS. */
    void useSocketIn(String folder) {
        setServerNames(new String[] {"localhost"});
        setSocketFactory(UNIX_SOCKETS);
        setSocketFactoryArg(folder + "/.s.PGSQL." + getPortNumbers()[0]);
        setSslMode("disable");
    }

    String address() {
        if (UNIX_SOCKETS.equals(getSocketFactory())) {
            return String.valueOf(getSocketFactoryArg());
        }
        return IntStream.range(0, getServerNames().length)
                .mapToObj(i -> getServerNames()[i] + ":" + getPortNumbers()[i])
                .collect(joining(","));
    }

    @Override
    public Connection getConnection() {
        try {
            return super.getConnection();
        } catch (SQLException e) {
            throw new OperatorException(explain(e), e);
        }
    }

    // The codes are those of the PostgreSQL manual's appendix A.
    private String explain(SQLException e) {
        String server = "PostgreSQL at " + address();
        String code = Objects.requireNonNullElse(e.getSQLState(), "");
        String message = String.valueOf(e.getMessage());
        if (code.equals("53300") || POOLER_FULL.matcher(message).find()) {
            return server + " has no free connection (" + message + ")."
                    + " Lower DATABASE_POOL_SIZE for every running Studyhall, stop other clients, or raise the limit.";
        }
        if (code.equals("28P01") || POOLER_PASSWORD.matcher(message).find()) {
            return server + " rejected the password of user \"" + getUser() + "\"."
                    + " Correct the user or the password in DATABASE_URL; write a % in a password as %25.";
        }
        if (code.equals("3D000")) {
            return server + " has no database \"" + getDatabaseName() + "\"."
                    + " Create it with CREATE DATABASE, or correct the name in DATABASE_URL.";
        }
        if (code.equals("08001")) {
            return "Cannot reach " + server + " (" + rootMessage(e) + ")."
                    + " Check that it is running and not frozen, and the host and port in DATABASE_URL.";
        }
        return server + " did not accept the connection (" + message + ")."
                + (code.startsWith("28")
                        ? " Check the user and sslmode in DATABASE_URL, and the server's access rules."
                        : " Check DATABASE_URL, and the server's log.");
    }

    private static String rootMessage(Throwable e) {
        return e.getCause() == null ? e.getClass().getSimpleName() + ": " + e.getMessage() : rootMessage(e.getCause());
    }
}
