package dev.studyhall.features.authoring;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Written questions that wait for their member to confirm them. Each is found only by that member. */
final class DraftTable {
    private static final String OWN = " where id = ? and workspace_id = ? and user_id = ? and expires_at > ?";

    private final Handle handle;

    DraftTable(Tx tx) {
        this.handle = tx.handle();
    }

    void addDraft(Member member, UUID id, WrittenQuestion written, Instant expiresAt) {
        handle.execute(
                "insert into drafts (id, workspace_id, user_id, content, expires_at) values (?, ?, ?, cast(? as jsonb), ?)",
                id,
                member.workspace(),
                member.id(),
                StoredJson.write(written),
                expiresAt);
    }

    Optional<WrittenQuestion> draft(Member member, UUID id, Instant now) {
        return handle.select("select content from drafts" + OWN, id, member.workspace(), member.id(), now)
                .mapTo(String.class)
                .findOne()
                .map(text -> StoredJson.readOnce(text, WrittenQuestion.class));
    }

    /** Returns false when it was gone already. */
    boolean takeDraft(Member member, UUID id, Instant now) {
        return handle.execute("delete from drafts" + OWN, id, member.workspace(), member.id(), now) > 0;
    }

    void sweep(String workspace, Instant now) {
        handle.execute("delete from drafts where workspace_id = ? and expires_at <= ?", workspace, now);
    }
}
