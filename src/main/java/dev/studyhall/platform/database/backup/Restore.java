package dev.studyhall.platform.database.backup;

import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.RestoreLock;
import dev.studyhall.platform.database.Schema;
import dev.studyhall.platform.database.Tx;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Rebuilds a backup in a schema of its own, at the backup's version, migrates that on, and then swaps it in with one
 * transaction. Until that commits, the database is as it was.
 */
public final class Restore {
    private static final Logger LOG = LoggerFactory.getLogger(Restore.class);
    private static final String STAGE = "studyhall_restore";

    public enum Option {
        /** Discards Studyhall's data in the database. */
        REPLACE,
        /** No bot has run since the backup, so all that fell due in between is still to be sent. */
        CATCH_UP
    }

    /** Keeps what may have been posted since the backup from being posted again. Returns how many posts it skips. */
    public interface Repeats {
        int avoid(Tx tx, Instant takenAt, Instant now);
    }

    private final DataSource server;
    private final Repeats repeats;
    private final FluentConfiguration migrations;

    public Restore(DataSource server, Repeats repeats) {
        this(server, repeats, Schema.migrations());
    }

    Restore(DataSource server, Repeats repeats, FluentConfiguration migrations) {
        this.repeats = repeats;
        this.server = server;
        this.migrations = migrations.dataSource(server).schemas(STAGE).createSchemas(false);
    }

    /** Returns how many channels go without today's post, because they may have had it. */
    public int from(BackupFile backup, Set<Option> options, Instant now) {
        if (!Schema.versionsKnownTo(migrations).contains(backup.schema())) {
            throw BackupFile.newer();
        }
        try (Handle handle = Jdbi.create(server).open()) {
            RestoreLock.takeAlone(handle);
            requireReplaceable(handle, options);
            String home =
                    handle.select("select current_schema()").mapTo(String.class).one();
            dropStage(handle);
            handle.execute("create schema " + STAGE);
            try {
                handle.execute("set search_path = " + STAGE);
                migrations.target(backup.schema()).load().migrate();
                handle.useTransaction(it -> load(it, backup));
                migrations.target("latest").load().migrate();
                handle.execute("analyze " + new Tables(handle).joined());
                return handle.inTransaction(it -> {
                    RestoredTasks resumption = new RestoredTasks(it, backup.takenAt(), now);
                    resumption.releaseTasks();
                    int skipped = 0;
                    if (!options.contains(Option.CATCH_UP)) {
                        resumption.avoidRepeats();
                        skipped = repeats.avoid(new Tx(it), backup.takenAt(), now);
                    }
                    new SchemaSwap(it).replace(home, STAGE);
                    return skipped;
                });
            } finally {
                dropStage(handle);
            }
        } catch (JdbiException | FlywayException failure) {
            throw failed(failure);
        }
    }

    private static void requireReplaceable(Handle handle, Set<Option> options) {
        if (Schema.versionOf(handle).isEmpty()) {
            Schema.requireEmptyAndWritable(handle);
        } else if (!options.contains(Option.REPLACE)
                && handle.select("select exists (select from workspaces where id <> '')")
                        .mapTo(Boolean.class)
                        .one()) {
            throw new OperatorException(
                    "This database already holds data. To discard that for the backup's, add --replace.");
        }
    }

    private static void load(Handle handle, BackupFile backup) {
        Tables tables = new Tables(handle);
        List<String> own = tables.names();
        if (!backup.tables().containsAll(own)) {
            throw new OperatorException("A backup of schema %s needs the tables %s. Nothing was changed."
                    .formatted(backup.schema(), String.join(", ", own)));
        }
        // Earlier releases also saved the tables that a user had added.
        List<String> leftOut = new ArrayList<>(backup.tables());
        leftOut.removeAll(own);
        List<String> foreignKeys = tables.dropForeignKeys();
        // Migrations add rows of their own, which the backup has too.
        handle.execute("truncate " + tables.joined());
        // The backup has the summaries that the trigger would write.
        handle.execute("alter table answers disable trigger user");
        for (String table : own) {
            try (InputStream rows = backup.rows(table)) {
                tables.copyIn(table, backup.columns(table), rows).forEach(column -> leftOut.add(table + "." + column));
            } catch (IOException | SQLException failure) {
                throw failed(failure);
            }
        }
        handle.execute("alter table answers enable trigger user");
        foreignKeys.forEach(handle::execute);
        tables.advanceSequences();
        if (!leftOut.isEmpty()) {
            LOG.warn("These are not Studyhall's, and stay in the backup file only: {}", String.join(", ", leftOut));
        }
    }

    private static void dropStage(Handle handle) {
        handle.execute("drop schema if exists " + STAGE + " cascade");
    }

    private static OperatorException failed(Exception failure) {
        return new OperatorException("The restore failed: " + failure.getMessage(), failure);
    }
}
