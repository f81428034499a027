package dev.studyhall.platform.database;

import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;

/** How many connections a server allows this user in this database, counting those of other clients. */
public record ConnectionLimit(int allowed) {
    /** What a start, or a command beside the bot, opens at once. */
    private static final int SPARE = 4;

    public static ConnectionLimit of(DataSource server) {
        return new ConnectionLimit(Jdbi.create(server)
                .withHandle(handle -> handle.select("""
                        select least(nullif(rolconnlimit, -1), nullif(datconnlimit, -1),
                            cast(current_setting('max_connections') as integer)
                                - cast(current_setting('superuser_reserved_connections') as integer))
                        from pg_roles, pg_database where rolname = session_user and datname = current_database()""").mapTo(Integer.class).one()));
    }

    public int largestPool() {
        return allowed - SPARE;
    }
}
