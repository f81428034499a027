package dev.studyhall.features.cohort.report;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** The weekly reviews of plans, and the organisers who get a monthly summary. */
final class ReportsTable {
    record Reader(UUID planId, String member, LocalDate sentOn) {}

    private final Handle handle;

    ReportsTable(Tx tx) {
        this.handle = tx.handle();
    }

    Optional<PlanReview> review(UUID planId, LocalDate monday) {
        return handle.select("select content from plan_reviews where plan_id = ? and monday = ?", planId, monday)
                .map((row, context) -> StoredJson.readOnce(row.getString("content"), PlanReview.class))
                .findOne();
    }

    void addReview(String workspace, UUID planId, LocalDate monday, PlanReview review) {
        handle.execute(
                "insert into plan_reviews (workspace_id, plan_id, monday, content) values (?, ?, ?, cast(? as jsonb)) on conflict do nothing",
                workspace,
                planId,
                monday,
                StoredJson.write(review));
    }

    List<Reader> readers(String workspace) {
        return handle.select(
                        "select plan_id, user_id as member, sent_on from summary_readers where workspace_id = ?",
                        workspace)
                .map(ConstructorMapper.of(Reader.class))
                .list();
    }

    boolean isReader(Member member, UUID planId) {
        return handle.select(
                        "select exists (select from summary_readers where plan_id = ? and user_id = ?)",
                        planId,
                        member.id())
                .mapTo(Boolean.class)
                .one();
    }

    void addReader(Member member, UUID planId, LocalDate today) {
        handle.execute(
                "insert into summary_readers (workspace_id, plan_id, user_id, sent_on) values (?, ?, ?, ?) on conflict do nothing",
                member.workspace(),
                planId,
                member.id(),
                today);
    }

    /** Returns false if they have stopped, or another run has sent it. */
    boolean setSent(Reader reader, LocalDate today) {
        return handle.execute(
                        "update summary_readers set sent_on = ? where plan_id = ? and user_id = ? and sent_on = ?",
                        today,
                        reader.planId(),
                        reader.member(),
                        reader.sentOn())
                > 0;
    }

    void deleteReader(Member member, UUID planId) {
        handle.execute(
                "delete from summary_readers where workspace_id = ? and plan_id = ? and user_id = ?",
                member.workspace(),
                planId,
                member.id());
    }
}
