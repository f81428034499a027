package dev.studyhall.features.mock;

import dev.studyhall.core.answer.AnswerPlace;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.readiness.MockScores;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Mock exams. Each is found only by the member who takes it. */
final class MockTable {
    private static final String OWN = "select *, exam_id as exam from mocks where workspace_id = ? and user_id = ?";

    private final Handle handle;

    MockTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Returns false when the member has one running. */
    boolean add(Member member, Mock mock) {
        return handle.execute(
                        """
                        insert into mocks (id, workspace_id, user_id, exam_id, size, started_at, ends_at)
                        values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing""",
                        mock.id(),
                        member.workspace(),
                        member.id(),
                        mock.exam(),
                        mock.size(),
                        mock.startedAt(),
                        mock.endsAt())
                > 0;
    }

    /** Whatever changes a mock locks it first. */
    Optional<Mock> lock(Member member, UUID id) {
        return one(OWN + " and id = ? for no key update", member.workspace(), member.id(), id);
    }

    Optional<Mock> running(Member member) {
        return one(OWN + " and finished_at is null", member.workspace(), member.id());
    }

    Optional<Mock> latest(Member member) {
        return one(OWN + " order by started_at desc, finished_at desc limit 1", member.workspace(), member.id());
    }

    Optional<Mock> lastFinished(Member member, String exam) {
        return one(
                OWN + " and exam_id = ? and finished_at is not null order by started_at desc limit 1",
                member.workspace(),
                member.id(),
                exam);
    }

    List<MockScores.Taken> scores(Member member, String exam, int leastSize, Instant now, boolean withoutOpen) {
        return handle.createQuery("with awaited as (" + HeldKeyQuery.SHARED + """
                        )
                        select m.finished_at, m.size, count(*) as marked,
                            count(*) filter (where is_right(p.picked, k.option_ids)) as "right"
                        from (
                            select * from mocks
                            where workspace_id = :workspace and user_id = :user and exam_id = :exam and finished_at is not null and size >= :leastSize
                            order by started_at desc limit :limit) m
                        join practices p on p.mock_id = m.id
                        join keys_in(:workspace) k on k.revision_id = p.revision_id
                        join listings_in(:workspace) l on l.question_id = p.question_id
                        where l.state = 'LIVE' and not k.retracted
                            and (not :withoutOpen or p.question_id not in (select question_id from awaited))
                        group by m.id, m.started_at, m.finished_at, m.size order by m.started_at desc""")
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("exam", exam)
                .bind("now", now)
                .bind("withoutOpen", withoutOpen)
                .bind("leastSize", leastSize)
                .bind("limit", MockScores.LATEST)
                .map(ConstructorMapper.of(MockScores.Taken.class))
                .list();
    }

    int startedSince(Member member, Instant since) {
        return handle.select(
                        "select count(*) from mocks where workspace_id = ? and user_id = ? and started_at > ?",
                        member.workspace(),
                        member.id(),
                        since)
                .mapTo(Integer.class)
                .one();
    }

    Optional<Member> member(UUID id) {
        return handle.select("select workspace_id as workspace, user_id as id from mocks where id = ?", id)
                .map(ConstructorMapper.of(Member.class))
                .findOne();
    }

    List<Mock.Item> items(Mock mock) {
        return handle.select("""
                        select p.*, cardinality(k.option_ids) as choose
                        from practices p, keys_in(p.workspace_id) k
                        where p.mock_id = ? and k.revision_id = p.revision_id order by place""", mock.id())
                .map((row, context) -> new Mock.Item(
                        question(row),
                        Set.copyOf(Columns.texts(row, "picked")),
                        row.getBoolean("flagged"),
                        row.getInt("choose")))
                .list();
    }

    void addQuestion(Member member, Mock mock, MockQuestion question) {
        handle.createUpdate("""
                        insert into practices (
                            id, workspace_id, user_id, exam_id, mode, question_id, revision_id, option_order, served_at, mock_id, place)
                        values (:id, :workspace, :user, :exam, 'MOCK', :questionId, :revisionId, :optionOrder, :now, :mockId, :place)""")
                .bindMethods(question)
                .bind("optionOrder", question.order().toArray(String[]::new))
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("exam", mock.exam())
                .bind("now", mock.startedAt())
                .execute();
    }

    /** Finds only the member's own, and none of a mock that is still running. */
    Optional<AnswerPlace> finishedQuestion(Member member, UUID id) {
        return handle.select("""
                        select p.* from practices p join mocks m on m.id = p.mock_id
                        where p.id = ? and p.workspace_id = ? and p.user_id = ? and m.finished_at is not null""", id, member.workspace(), member.id())
                .<AnswerPlace>map((row, context) -> question(row))
                .findOne();
    }

    void setPlace(Mock mock, int place) {
        handle.execute("update mocks set place = ? where id = ?", place, mock.id());
    }

    void save(Mock.Item item) {
        handle.execute(
                "update practices set picked = ?, flagged = ? where id = ?",
                Columns.sorted(item.picked()),
                item.flagged(),
                item.question().id());
    }

    void setFinished(Mock mock, Instant at) {
        handle.execute("update mocks set finished_at = ? where id = ?", at, mock.id());
    }

    void delete(Mock mock) {
        handle.execute("delete from mocks where id = ?", mock.id());
    }

    private Optional<Mock> one(String sql, Object... values) {
        return handle.select(sql, values).map(ConstructorMapper.of(Mock.class)).findOne();
    }

    private static MockQuestion question(ResultSet row) throws SQLException {
        return new MockQuestion(
                row.getObject("id", UUID.class),
                row.getLong("question_id"),
                row.getLong("revision_id"),
                Columns.texts(row, "option_order"),
                row.getObject("mock_id", UUID.class),
                row.getInt("place"));
    }
}
