package dev.studyhall.features.chat;

import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import org.jdbi.v3.core.Handle;

/** The ids of the direct messages that were answered. Neither their text nor their writer is kept. */
final class SeenEventTable {
    private final Handle handle;

    SeenEventTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Returns whether it is new. */
    boolean add(String workspace, String eventId, Instant now) {
        return handle.execute(
                        "insert into seen_events (workspace_id, event_id, seen_at) values (?, ?, ?) on conflict do nothing",
                        workspace,
                        eventId,
                        now)
                == 1;
    }

    void prune(String workspace, Instant before) {
        handle.execute("delete from seen_events where workspace_id = ? and seen_at < ?", workspace, before);
    }
}
