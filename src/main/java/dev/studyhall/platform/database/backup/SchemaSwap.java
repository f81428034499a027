package dev.studyhall.platform.database.backup;

import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.OwnObjects;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Puts restored tables and functions in place of Studyhall's present ones, and keeps everything else. */
final class SchemaSwap {
    private static final String REPLACED = "studyhall_replaced";

    /** What lies outside the schema of replaced objects, and would be dropped with it. */
    private static final String DEPENDENTS = """
            with dependents as (
                select distinct d.classid, d.objid
                from pg_depend d, pg_identify_object(d.refclassid, d.refobjid, 0) used,
                     pg_identify_object(d.classid, d.objid, 0) dependent,
                     pg_identify_object_as_address(d.classid, d.objid, 0) address
                where d.deptype = 'n' and used.schema = :replaced
                  and coalesce(dependent.schema, address.object_names[1]) <> :replaced)
            """;

    /** The user's views, functions, keys and triggers. The first two are replaced, and so keep owner and rights. */
    private static final String DEFINITIONS = DEPENDENTS + """
            select format('create or replace view %s %s as %s', cast(v.oid as regclass),
                'with (' || array_to_string(v.reloptions, ', ') || ')', pg_get_viewdef(v.oid))
            from dependents join pg_rewrite r on (r.tableoid, r.oid) = (classid, objid)
            join pg_class v on v.oid = r.ev_class and v.relkind = 'v'
            union all
            select pg_get_functiondef(f.oid)
            from dependents join pg_proc f on (f.tableoid, f.oid) = (classid, objid) and f.prosqlbody is not null
            union all
            select format('alter table %s drop constraint %I, add constraint %2$I %s',
                cast(k.conrelid as regclass), k.conname, pg_get_constraintdef(k.oid))
            from dependents join pg_constraint k on (k.tableoid, k.oid) = (classid, objid)
            where k.contype = 'f' and k.conparentid = 0
            union all
            select pg_get_triggerdef(t.oid, true)
            from pg_trigger t join pg_class c on c.oid = t.tgrelid join pg_proc f on f.oid = t.tgfoid
            where c.relnamespace = cast(:replaced as regnamespace) and f.pronamespace <> c.relnamespace
              and not t.tgisinternal""";

    private final Handle handle;

    /** The handle must be in a transaction. */
    SchemaSwap(Handle handle) {
        this.handle = handle;
    }

    void replace(String home, String restored) {
        handle.execute("create schema " + REPLACED);
        moveOwnObjects(home, REPLACED);
        // A definition names no schema for what is on the search path, so the same text can mean the restored tables.
        use(REPLACED);
        List<String> definitions = select(DEFINITIONS);
        use(restored);
        definitions.forEach(this::redefine);
        List<String> left =
                select(DEPENDENTS + "select pg_describe_object(classid, objid, 0) from dependents order by 1");
        if (!left.isEmpty()) {
            throw new OperatorException("These are not Studyhall's, and cannot be moved to the restored tables: "
                    + String.join(", ", left)
                    + ". Drop them, restore, and create them again. Nothing was changed.");
        }
        handle.execute("drop schema " + REPLACED + " cascade");
        moveOwnObjects(restored, home);
    }

    private void moveOwnObjects(String from, String to) {
        use(from);
        for (OwnObjects.Item item : new OwnObjects(handle).all()) {
            handle.execute("alter %s %s set schema %s".formatted(item.type(), item.name(), Tables.quoted(to)));
        }
    }

    private void use(String schema) {
        handle.execute("set local search_path = " + Tables.quoted(schema));
    }

    /** Not through Jdbi, which would take a ? or a colon in the user's SQL for a parameter. */
    private void redefine(String definition) {
        try (Statement statement = handle.getConnection().createStatement()) {
            statement.execute(definition);
        } catch (SQLException failure) {
            throw new OperatorException(
                    "A view, function, trigger or foreign key of yours does not fit the restored tables. Mend or drop it, then"
                            + " restore. Nothing was changed.\n%s\n%s".formatted(definition, failure.getMessage()),
                    failure);
        }
    }

    private List<String> select(String query) {
        return handle.select(query)
                .bind("replaced", REPLACED)
                .mapTo(String.class)
                .list();
    }
}
