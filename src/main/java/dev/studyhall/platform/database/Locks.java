package dev.studyhall.platform.database;

import org.jdbi.v3.core.Handle;

/** PostgreSQL's advisory locks, for what has no one row to lock. Each is held until its transaction ends. */
public final class Locks {
    private Locks() {}

    public static void exclusive(Handle handle, String kind, String name) {
        handle.execute("select pg_advisory_xact_lock(hashtext(?), hashtext(?))", kind, name);
    }

    public static void shared(Handle handle, String kind, String name) {
        handle.execute("select pg_advisory_xact_lock_shared(hashtext(?), hashtext(?))", kind, name);
    }

    public static boolean tryShared(Handle handle, String kind, String name) {
        return handle.select("select pg_try_advisory_xact_lock_shared(hashtext(?), hashtext(?))", kind, name)
                .map((row, context) -> row.getBoolean(1))
                .one();
    }
}
