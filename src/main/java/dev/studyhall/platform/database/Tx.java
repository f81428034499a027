package dev.studyhall.platform.database;

import org.jdbi.v3.core.Handle;

/** One open transaction. Nothing that talks to Slack belongs inside it. Only store classes use its handle. */
public record Tx(Handle handle) {
    /** For work on a whole bank or a whole history. */
    public void allowSlowQueries() {
        TimeLimits.allowSlow(handle);
    }

    /** Must come first. Every query then sees the data as it stood at one moment. */
    public void readOneSnapshot() {
        handle.execute("set transaction isolation level repeatable read");
    }

    public void afterCommit(Runnable action) {
        handle.afterCommit(action);
    }
}
