package dev.studyhall.platform.database;

import dev.studyhall.platform.OperatorException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The tables, brought up to date by Flyway. */
public final class Schema {

    private Schema() {}

    /** Changes nothing, so it is safe beside a running bot of another version. */
    public static boolean isCurrent(DataSource server) {
        return checked(server).info().pending().length == 0;
    }

    public static FluentConfiguration migrations() {
        return Flyway.configure().callbacks(new OwnObjectsRecorder());
    }

    static void migrate(DataSource server) {
        try {
            checked(server).migrate();
        } catch (FlywayException failure) {
            throw new OperatorException(
                    "Studyhall could not bring its tables up to date: " + failure.getMessage(), failure);
        }
    }

    private static Flyway checked(DataSource server) {
        Flyway flyway = migrations().dataSource(server).load();
        var applied = flyway.info().applied();
        if (Arrays.stream(applied).anyMatch(it -> it.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new OperatorException(
                    "This database was last used by a newer Studyhall. Run that version or a later one.");
        }
        if (applied.length == 0) {
            Jdbi.create(server).useHandle(Schema::requireEmptyAndWritable);
        }
        return flyway;
    }

    /** Empty unless the connection's schema holds Studyhall's tables. */
    public static Optional<String> versionOf(Handle handle) {
        if (!handle.select("select to_regclass('flyway_schema_history') is not null")
                .mapTo(Boolean.class)
                .one()) {
            return Optional.empty();
        }
        return handle.select("""
                        select version from flyway_schema_history
                        where success and version is not null
                          and exists (select from flyway_schema_history where script = 'V1__study_groups.sql')
                        order by installed_rank desc limit 1""").mapTo(String.class).findOne();
    }

    public static List<String> versionsKnownTo(FluentConfiguration migrations) {
        return Arrays.stream(migrations.load().info().all())
                .filter(it -> it.getState().isResolved() && it.getVersion() != null)
                .map(it -> it.getVersion().getVersion())
                .toList();
    }

    public static void requireEmptyAndWritable(Handle handle) {
        if (!handle.select("select coalesce(has_schema_privilege(current_schema(), 'create'), false)")
                .mapTo(Boolean.class)
                .one()) {
            throw new OperatorException(
                    "The user in DATABASE_URL may not create tables. Make them the owner: ALTER DATABASE name OWNER TO user;");
        }
        if (handle.select(
                        "select exists (select from pg_tables where schemaname = current_schema() and tablename <> 'flyway_schema_history')")
                .mapTo(Boolean.class)
                .one()) {
            throw new OperatorException(
                    "The database in DATABASE_URL holds another program's tables. Give Studyhall an empty database of its own.");
        }
    }
}
