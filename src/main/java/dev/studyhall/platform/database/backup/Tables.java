package dev.studyhall.platform.database.backup;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.OwnObjects;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** The tables that hold Studyhall's data, in a connection's current schema. A new one needs no code here. */
final class Tables {
    /** Buttons that were posted after a backup carry ids, which must not come to name other rows. */
    private static final long ID_GAP = 1_000_000;

    /** Migrations write these, in a restore too. */
    private static final Set<String> BOOKKEEPING = Set.of("flyway_schema_history", OwnObjects.LIST_TABLE);

    private final Handle handle;

    Tables(Handle handle) {
        this.handle = handle;
    }

    List<String> names() {
        return new OwnObjects(handle)
                .all().stream()
                        .filter(item -> item.type().equals("table") && !BOOKKEEPING.contains(item.name()))
                        .map(OwnObjects.Item::name)
                        .toList();
    }

    String joined() {
        return quoted(names());
    }

    void copyOut(String table, OutputStream out) throws IOException, SQLException {
        copier().copyOut("copy " + quoted(table) + " to stdout (header)", out);
    }

    /** Returns the columns that were left out, because a user had added them to the table. */
    List<String> copyIn(String table, List<String> saved, InputStream in) throws IOException, SQLException {
        List<String> own = strings(
                "select column_name from information_schema.columns where table_schema = current_schema() and table_name = ?",
                table);
        if (!saved.containsAll(own)) {
            throw new OperatorException("The backup's table %s needs the columns %s. Nothing was changed."
                    .formatted(table, String.join(", ", own)));
        }
        List<String> added = saved.stream().filter(not(own::contains)).toList();
        added.forEach(column -> handle.execute("alter table %s add %s text".formatted(quoted(table), quoted(column))));
        copier().copyIn("copy %s (%s) from stdin (header)".formatted(quoted(table), quoted(saved)), in);
        added.forEach(column -> handle.execute("alter table %s drop %s".formatted(quoted(table), quoted(column))));
        return added;
    }

    /** Lets tables load in any order. Returns the statements that put the keys back, which checks every row. */
    List<String> dropForeignKeys() {
        String keys =
                " from pg_constraint where contype = 'f' and connamespace = cast(current_schema() as regnamespace)";
        List<String> again = strings(
                "select format('alter table %s add constraint %I %s', cast(conrelid as regclass), conname, pg_get_constraintdef(oid))"
                        + keys);
        strings("select format('alter table %s drop constraint %I', cast(conrelid as regclass), conname)" + keys)
                .forEach(handle::execute);
        return again;
    }

    void advanceSequences() {
        strings("""
                        select format('select setval(%L, coalesce(max(%I), 0) + %s) from %I', sequence, column_name, ?, table_name)
                        from information_schema.columns,
                             pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) sequence
                        where table_schema = current_schema() and sequence is not null""", ID_GAP).forEach(handle::execute);
    }

    private List<String> strings(String query, Object... arguments) {
        return handle.select(query, arguments).mapTo(String.class).list();
    }

    private CopyManager copier() throws SQLException {
        return handle.getConnection().unwrap(PGConnection.class).getCopyAPI();
    }

    private static String quoted(List<String> names) {
        return names.stream().map(Tables::quoted).collect(joining(", "));
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
