package dev.studyhall.platform.database;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/**
 * Tells Studyhall's tables and functions from those that a user added to a connection's current schema. The list is
 * kept in the database, so that an older jar also knows what a newer one made.
 */
public final class OwnObjects {
    public static final String LIST_TABLE = "studyhall_objects";

    /** Both as SQL writes them: {@code table} and {@code teams}, or {@code function} and {@code keys_in(text)}. */
    public record Item(String type, String name) {}

    /** What migrations V1 to V4 make. A database that has had no other may have no list. */
    private static final Set<Item> BEFORE_THE_LIST =
            Stream.concat(items("table", """
                            answer_keys answers deliveries drafts exams flyway_schema_history goals groups imports
                            install_states installations listings members mocks posts practices previews questions
                            reminders reports revisions scheduled_tasks spent_tries teams workspaces"""), items("function", """
                            exams_in(text) keys_in(text) listings_in(text) questions_in(text,text)
                            try_digest(uuid,text) with_twins(text,bigint)""")).collect(Collectors.toUnmodifiableSet());

    private final Handle handle;

    public OwnObjects(Handle handle) {
        this.handle = handle;
    }

    public List<Item> all() {
        List<Item> present = everybodys();
        Set<Item> own = present.contains(new Item("table", LIST_TABLE))
                ? Set.copyOf(select("select type, name from " + LIST_TABLE))
                : BEFORE_THE_LIST;
        return present.stream().filter(own::contains).toList();
    }

    /** An index, or a column's sequence, is not listed: it goes where its table goes. */
    public List<Item> everybodys() {
        return select("""
                select o.type, coalesce(o.name, cast(cast(d.objid as regprocedure) as text)) as name
                from pg_depend d, pg_identify_object(d.classid, d.objid, 0) o
                where d.refclassid = cast('pg_namespace' as regclass)
                  and d.refobjid = cast(quote_ident(current_schema()) as regnamespace)
                  and o.type in ('table', 'view', 'materialized view', 'sequence', 'function', 'procedure', 'type')
                  and not exists (
                    select from pg_depend part
                    where part.classid = d.classid and part.objid = d.objid and part.objsubid = 0
                      and part.deptype in ('a', 'i', 'e'))
                order by 1, 2""");
    }

    /** Records that all but these are Studyhall's. */
    void claimAllExcept(List<Item> others) {
        handle.execute(
                "create table if not exists " + LIST_TABLE + " (type text, name text, primary key (type, name))");
        handle.execute("delete from " + LIST_TABLE);
        for (Item item : everybodys()) {
            if (!others.contains(item)) {
                handle.execute("insert into " + LIST_TABLE + " values (?, ?)", item.type(), item.name());
            }
        }
    }

    private List<Item> select(String query) {
        return handle.select(query).map(ConstructorMapper.of(Item.class)).list();
    }

    private static Stream<Item> items(String type, String names) {
        return Stream.of(names.split("\\s+")).map(name -> new Item(type, name));
    }
}
