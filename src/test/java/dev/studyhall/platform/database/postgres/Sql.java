package dev.studyhall.platform.database.postgres;

import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;

/** One-off statements, each call on a connection of its own. */
final class Sql {
    private Sql() {}

    static void run(DataSource source, String... statements) {
        Jdbi.create(source).useHandle(handle -> {
            for (String statement : statements) {
                handle.execute(statement);
            }
        });
    }

    static String value(DataSource source, String query) {
        return Jdbi.create(source)
                .withHandle(handle -> handle.select(query).mapTo(String.class).one());
    }
}
