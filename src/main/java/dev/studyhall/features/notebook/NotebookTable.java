package dev.studyhall.features.notebook;

import dev.studyhall.core.answer.Showing;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** The questions that members have saved, with their notes. */
final class NotebookTable {
    /** {@code revisionId} is the question's present version. */
    record Row(long questionId, long revisionId, String exam, boolean live, UUID showingId, String note) {}

    private static final String OWN = " where s.workspace_id = :workspace and s.user_id = :id";

    private final Handle handle;

    NotebookTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** How many others the member has saved. It holds their notebook until the transaction ends. */
    int countBeside(Member member, long questionId) {
        Locks.exclusive(handle, "notebook", member.workspace() + " " + member.id());
        return handle.createQuery("select count(*) from saved_questions s" + OWN + " and question_id <> :question")
                .bindMethods(member)
                .bind("question", questionId)
                .mapTo(Integer.class)
                .one();
    }

    /** Whether they have answered it, or left it blank in a mock. */
    boolean hasMet(Member member, long questionId) {
        return handle.createQuery("""
          select exists (select from answers s %s and question_id = :question)
              or exists (select from left_blank(:workspace, :id) where question_id = :question)""".formatted(OWN))
                .bindMethods(member)
                .bind("question", questionId)
                .mapTo(Boolean.class)
                .one();
    }

    boolean answeredSince(Member member, long questionId, Instant moment) {
        return handle.createQuery("select exists (select from answers s" + OWN
                        + " and question_id = :question and answered_at > :moment)")
                .bindMethods(member)
                .bind("question", questionId)
                .bind("moment", moment)
                .mapTo(Boolean.class)
                .one();
    }

    /** Without a note, it keeps the one that is there. */
    void save(Member member, Showing showing, @Nullable String note, Instant now) {
        handle.createUpdate("""
            insert into saved_questions as kept (workspace_id, user_id, question_id, showing_id, note, saved_at)
            values (:workspace, :id, :question, :showing, coalesce(:note, ''), :now)
            on conflict (workspace_id, user_id, question_id)
            do update set showing_id = :showing, note = coalesce(:note, kept.note)""")
                .bindMethods(member)
                .bind("question", showing.questionId())
                .bind("showing", showing.id())
                .bind("note", note)
                .bind("now", now)
                .execute();
    }

    /** Returns false if it has a note that was to be kept. */
    boolean remove(Member member, long questionId, boolean withNote) {
        handle.createUpdate("delete from saved_questions s" + OWN
                        + " and question_id = :question and (:withNote or note = '')")
                .bindMethods(member)
                .bind("question", questionId)
                .bind("withNote", withNote)
                .execute();
        return notes(member.workspace(), questionId, List.of(member.id())).isEmpty();
    }

    Map<String, String> notes(String workspace, long questionId, List<String> members) {
        return handle.select(
                        "select user_id, note from saved_questions where workspace_id = ? and user_id = any(?) and question_id = ?",
                        workspace,
                        members.toArray(String[]::new),
                        questionId)
                .map((row, context) -> Map.entry(row.getString("user_id"), row.getString("note")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The latest first. */
    List<Row> all(Member member) {
        return rows(member, "saved_at desc");
    }

    /** The one that was answered longest ago first. */
    List<Row> byLastAnswer(Member member) {
        return rows(
                member,
                "(select max(id) from answers a where (a.workspace_id, a.user_id, a.question_id) = (s.workspace_id, s.user_id, s.question_id)) nulls first");
    }

    private List<Row> rows(Member member, String order) {
        return handle.createQuery("""
            select s.*, l.revision_id, q.exam_id as exam, l.state = 'LIVE' as live
            from saved_questions s join listings_in(:workspace) l using (question_id) join questions q on q.id = s.question_id
            %s order by %s, s.question_id desc""".formatted(OWN, order))
                .bindMethods(member)
                .map(ConstructorMapper.of(Row.class))
                .list();
    }
}
