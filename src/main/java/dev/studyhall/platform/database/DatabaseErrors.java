package dev.studyhall.platform.database;

import java.net.SocketTimeoutException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the cause of a failure from its code. The codes are those of the PostgreSQL manual's appendix A. */
final class DatabaseErrors {
    private DatabaseErrors() {}

    /** Empty for a fault of Studyhall's own. */
    static Optional<DatabaseException.Reason> reason(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException error) {
                return Optional.ofNullable(reason(error));
            }
        }
        return Optional.empty();
    }

    private static DatabaseException.@Nullable Reason reason(SQLException error) {
        String code = String.valueOf(error.getSQLState());
        if (code.equals("53100")) {
            return DatabaseException.Reason.DISK_FULL;
        } else if (code.equals("25006")) {
            return DatabaseException.Reason.READ_ONLY;
        } else if (code.equals("57014") || error.getCause() instanceof SocketTimeoutException) {
            return DatabaseException.Reason.TOO_SLOW;
        }
        boolean lost = code.startsWith("08") || code.startsWith("57P");
        return lost || error instanceof SQLTransientConnectionException ? DatabaseException.Reason.UNREACHABLE : null;
    }
}
