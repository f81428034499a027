package dev.studyhall.features.importing;

import dev.studyhall.formats.TableSample;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Imports that wait for their member to confirm them. Each is found only by that member. */
final class PreviewTable {

    private static final String OWN = " where id = ? and workspace_id = ? and user_id = ? and expires_at > ?";

    private final Handle handle;

    PreviewTable(Tx tx) {
        this.handle = tx.handle();
    }

    /**
     * Replaces the member's earlier one.
     *
     * @param findings null while the file's numbering or columns are undecided
     */
    void putImport(
            Member member,
            UUID id,
            ImportRequest request,
            byte[] file,
            @Nullable ImportSummary findings,
            Instant expiresAt) {
        handle.execute(
                """
                insert into previews (id, workspace_id, user_id, request, file, findings, expires_at)
                values (?, ?, ?, cast(? as jsonb), ?, cast(? as jsonb), ?)
                on conflict (workspace_id, user_id) do update
                set id = excluded.id, request = excluded.request, file = excluded.file,
                    findings = excluded.findings, expires_at = excluded.expires_at""",
                id,
                member.workspace(),
                member.id(),
                StoredJson.write(request),
                file,
                findings == null ? null : StoredJson.write(findings),
                expiresAt);
    }

    Optional<UUID> waitingImport(Member member, Instant now) {
        return handle.select(
                        "select id from previews where workspace_id = ? and user_id = ? and expires_at > ? and findings is not null",
                        member.workspace(),
                        member.id(),
                        now)
                .mapTo(UUID.class)
                .findOne();
    }

    Optional<ImportRequest> request(Member member, UUID id, Instant now) {
        return document("select request from previews" + OWN, member, id, now, ImportRequest.class);
    }

    Optional<ImportSummary> findings(Member member, UUID id, Instant now) {
        return document(
                "select findings from previews" + OWN + " and findings is not null",
                member,
                id,
                now,
                ImportSummary.class);
    }

    void setTable(UUID id, @Nullable TableSample table) {
        handle.execute(
                "update previews set table_top = cast(? as jsonb) where id = ?",
                table == null ? null : StoredJson.write(table),
                id);
    }

    Optional<TableSample> table(Member member, UUID id, Instant now) {
        return document(
                "select table_top from previews" + OWN + " and table_top is not null",
                member,
                id,
                now,
                TableSample.class);
    }

    Optional<byte[]> file(Member member, UUID id, Instant now) {
        return handle.select("select file from previews" + OWN, id, member.workspace(), member.id(), now)
                .mapTo(byte[].class)
                .findOne();
    }

    /** Returns false when it was gone already. */
    boolean takeImport(Member member, UUID id, Instant now) {
        return handle.execute("delete from previews" + OWN, id, member.workspace(), member.id(), now) > 0;
    }

    private <T> Optional<T> document(String sql, Member member, UUID id, Instant now, Class<T> type) {
        return handle.select(sql, id, member.workspace(), member.id(), now)
                .mapTo(String.class)
                .findOne()
                .map(text -> StoredJson.readOnce(text, type));
    }

    void sweep(String workspace, Instant now) {
        handle.execute("delete from previews where workspace_id = ? and expires_at <= ?", workspace, now);
    }
}
