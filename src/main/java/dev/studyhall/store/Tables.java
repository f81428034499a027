package dev.studyhall.store;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** The tables of a connection's current schema, found in the catalogue so that a new one needs no code here. */
final class Tables {
    /** Buttons that were posted after a backup carry ids, which must not come to name other rows. */
    private static final long ID_GAP = 1_000_000;

    /** An index, or a column's sequence, is not listed: it goes where its table goes. */
    private static final String OBJECTS = """
            select o.type, o.identity from pg_depend d, pg_identify_object(d.classid, d.objid, 0) o
            where d.refclassid = cast('pg_namespace' as regclass) and d.refobjid = cast(quote_ident(?) as regnamespace)
              and o.type in ('table', 'view', 'materialized view', 'sequence', 'function', 'procedure', 'type')
              and not exists (
                select from pg_depend part
                where part.classid = d.classid and part.objid = d.objid and part.deptype in ('a', 'i', 'e'))""";

    private final Handle handle;

    Tables(Handle handle) {
        this.handle = handle;
    }

    List<String> names() {
        return handle.select("""
                        select tablename from pg_tables
                        where schemaname = current_schema() and tablename <> 'flyway_schema_history' order by 1""").mapTo(String.class).list();
    }

    String joined() {
        return names().stream().map(Tables::quoted).collect(joining(", "));
    }

    void copyOut(String table, OutputStream out) throws IOException, SQLException {
        copier().copyOut("copy " + quoted(table) + " to stdout (header)", out);
    }

    void copyIn(String table, InputStream in) throws IOException, SQLException {
        copier().copyIn("copy " + quoted(table) + " from stdin (header match)", in);
    }

    /** Lets tables load in any order. Returns the statements that put the keys back, which checks every row. */
    List<String> dropForeignKeys() {
        String keys =
                " from pg_constraint where contype = 'f' and connamespace = cast(current_schema() as regnamespace)";
        List<String> again = statements(
                "select format('alter table %s add constraint %I %s', cast(conrelid as regclass), conname, pg_get_constraintdef(oid))"
                        + keys);
        statements("select format('alter table %s drop constraint %I', cast(conrelid as regclass), conname)" + keys)
                .forEach(handle::execute);
        return again;
    }

    void advanceSequences() {
        statements("""
                        select format('select setval(%L, coalesce(max(%I), 0) + %s) from %I', sequence, column_name, ?, table_name)
                        from information_schema.columns,
                             pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) sequence
                        where table_schema = current_schema() and sequence is not null""", ID_GAP).forEach(handle::execute);
    }

    /** Leaves the schema itself, with its owner, its rights and any extension. */
    void replaceAllIn(String schema, String source) {
        statements("select format('drop %s if exists %s cascade', type, identity) from (" + OBJECTS + ") o", schema)
                .forEach(handle::execute);
        statements(
                        "select format('alter %s %s set schema %I', type, identity, ?) from (" + OBJECTS
                                + ") o order by type = 'function' desc",
                        schema,
                        source)
                .forEach(handle::execute);
    }

    private List<String> statements(String query, Object... arguments) {
        return handle.select(query, arguments).mapTo(String.class).list();
    }

    private CopyManager copier() throws SQLException {
        return handle.getConnection().unwrap(PGConnection.class).getCopyAPI();
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
