package dev.studyhall.platform.database.backup;

import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.RestoreLock;
import dev.studyhall.platform.database.Schema;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/** Writes Studyhall's tables as they stood at one moment. It migrates nothing, so it is safe beside a bot of any version. */
public final class Backup {
    private Backup() {}

    public static void take(DataSource server, Path file, Instant now) {
        try (Handle handle = Jdbi.create(server).open()) {
            RestoreLock.share(handle);
            Tables tables = new Tables(handle);
            if (Schema.versionOf(handle).isEmpty()) {
                throw new OperatorException(
                        "This database holds no Studyhall data. Check DATABASE_URL or STUDYHALL_DATA.");
            }
            String all = tables.joined();
            handle.setTransactionIsolationLevel(TransactionIsolationLevel.REPEATABLE_READ);
            handle.begin();
            try {
                // Before the snapshot: a table that a migration rewrote after it would look empty.
                handle.execute("lock table " + all + " in access share mode");
                BackupFile.write(file, Schema.versionOf(handle).orElseThrow(), now, tables.names(), tables::copyOut);
            } finally {
                handle.rollback();
            }
        } catch (IOException | SQLException | JdbiException failure) {
            throw new OperatorException(
                    "The backup failed, and " + file + " was not written: " + failure.getMessage(), failure);
        }
    }
}
