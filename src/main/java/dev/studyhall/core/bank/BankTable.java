package dev.studyhall.core.bank;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.TimeLimits;
import dev.studyhall.platform.database.Tx;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The exams that one workspace sees: the built-in ones and its own. */
public final class BankTable {
    /** Joined to {@code e}, the workspace's exams, as {@code own}. */
    private static final String NOT_DELETED = """
            left join exams own on own.workspace_id = :workspace and own.id = e.id
            where own.deleted is not true
            """;

    private final Handle handle;
    private final String workspace;

    public BankTable(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** The workspace's own banks first, then the largest. Empty ones are included. */
    public List<WorkspaceBank> banks() {
        return banks(null);
    }

    private List<WorkspaceBank> banks(@Nullable String only) {
        return handle.createQuery(
                        """
                        select e.*, counted.*, own.open_to_all from exams_in(:workspace) e cross join lateral (
                            select count(*) as size, count(*) filter (where own) as own
                            from (
                                select id, workspace_id <> '' as own from questions
                                where exam_id = e.id and workspace_id in (:workspace, case when not e.private then '' end)) q
                            where not exists (
                                select from listings_in(:workspace) l where l.question_id = q.id and l.state <> 'LIVE')) counted
                        """ + NOT_DELETED + "and e.id = coalesce(:only, e.id) order by e.private desc, size desc, e.id")
                .bind("workspace", workspace)
                .bind("only", only)
                .map((row, context) -> new WorkspaceBank(
                        StoredJson.read(row.getString("blueprint"), Exam.class),
                        row.getBoolean("private"),
                        Set.copyOf(Columns.texts(row, "owners")),
                        row.getBoolean("open_to_all"),
                        row.getInt("size"),
                        row.getInt("own")))
                .list();
    }

    public Optional<WorkspaceBank> bank(String id) {
        return banks(id).stream().findFirst();
    }

    /** Those that have questions: the workspace's own first, then the largest built-in one. */
    public List<Exam> exams() {
        return exams(1);
    }

    /** Empty ones too. */
    public List<Exam> all() {
        return exams(0);
    }

    /** Most commands ask for this, so it does not count a private bank, which can be large. */
    private List<Exam> exams(int leastQuestions) {
        return handle.createQuery("""
                        select e.blueprint from exams_in(:workspace) e cross join lateral (
                            select count(*) as size from (
                                select from questions_in(:workspace, e.id) where state = 'LIVE'
                                limit case when e.private then 1 else 1000 end) live) counted
                        """ + NOT_DELETED + "and size >= :least order by e.private desc, size desc, e.id")
                .bind("workspace", workspace)
                .bind("least", leastQuestions)
                .map((row, context) -> StoredJson.read(row.getString("blueprint"), Exam.class))
                .list();
    }

    /** Whether any bank's id begins with these letters, without regard to dashes. */
    public boolean hasIdStarting(String letters) {
        return handle.select(
                        "select exists (select from exams_in(?) where starts_with(replace(id, '-', ''), ?))",
                        workspace,
                        letters)
                .mapTo(Boolean.class)
                .one();
    }

    public Exam exam(String id) {
        return StoredJson.read(
                handle.select("select blueprint from exams_in(?) where id = ?", workspace, id)
                        .mapTo(String.class)
                        .one(),
                Exam.class);
    }

    /**
     * Whatever changes a bank takes this first, and holds it until it commits. The bank need not exist yet. Such a
     * change, and the wait for another, may take longer than other queries.
     */
    public void lock(String id) {
        TimeLimits.allowSlow(handle);
        Locks.exclusive(handle, "bank", workspace + " " + id);
    }

    public void setBlueprint(Exam exam) {
        handle.execute("""
                insert into exams (workspace_id, id, blueprint) values (?, ?, cast(? as jsonb))
                on conflict (workspace_id, id) do update set blueprint = excluded.blueprint, deleted = false""", workspace, exam.id(), StoredJson.write(exam));
    }

    public void setOwners(String id, Set<String> owners) {
        handle.execute("""
                insert into exams (workspace_id, id, owners) values (?, ?, ?)
                on conflict (workspace_id, id) do update set owners = excluded.owners""", workspace, id, Columns.sorted(owners));
    }

    public void setOpenToAll(String id, boolean open) {
        handle.execute("""
                insert into exams (workspace_id, id, open_to_all) values (?, ?, ?)
                on conflict (workspace_id, id) do update set open_to_all = excluded.open_to_all""", workspace, id, open);
    }

    /** For a private bank whose questions have been taken out. */
    public void delete(String id) {
        handle.execute(
                "update exams set deleted = true, owners = '{}', started_by = null, open_to_all = false where workspace_id = ? and id = ?",
                workspace,
                id);
        handle.execute("delete from goals where workspace_id = ? and exam_id = ?", workspace, id);
        handle.execute("delete from live_schedules where workspace_id = ? and choice ->> 'exam' = ?", workspace, id);
        handle.execute("delete from study_plans where workspace_id = ? and exam_id = ?", workspace, id);
        handle.execute("delete from exam_results where workspace_id = ? and exam_id = ?", workspace, id);
        uncoverBuiltIn(id);
    }

    /** A deleted bank, in whichever workspace, must not hide a built-in one of the same id. */
    public void uncoverBuiltIn(String id) {
        handle.execute(
                "delete from exams where id = ? and deleted and exists (select from exams where workspace_id = '' and id = ?)",
                id,
                id);
    }

    /** Makes a member the owner of the bank that they have just started. */
    public void setStartedBy(String id, String member) {
        handle.execute(
                "update exams set started_by = ?, owners = array[?] where workspace_id = ? and id = ?",
                member,
                member,
                workspace,
                id);
    }

    /** Who started each private bank; empty where that is not known. */
    public List<String> starters() {
        return handle.select(
                        "select coalesce(started_by, '') from exams where workspace_id = ? and blueprint is not null and not deleted",
                        workspace)
                .mapTo(String.class)
                .list();
    }

    public Revision revision(long id) {
        return handle.createQuery("""
                        select q.id, e.blueprint, e.owners, source.content, q.writer, case
                            when k.retracted or l.state in ('WITHDRAWN', 'UNDONE') then 'RETRACTED'
                            when l.revision_id <> source.id then 'REWORDED'
                            when k.rekeyed then 'REKEYED'
                            else 'CURRENT' end as standing
                        from keys_in(:workspace) k
                        join revisions source on source.id = k.source_id
                        join questions q on q.id = source.question_id
                        join listings_in(:workspace) l on l.question_id = q.id
                        join exams_in(:workspace) e on e.id = q.exam_id
                        where k.revision_id = :id""")
                .bind("workspace", workspace)
                .bind("id", id)
                .map((row, context) -> new Revision(
                        row.getLong("id"),
                        StoredJson.read(row.getString("blueprint"), Exam.class),
                        StoredJson.read(row.getString("content"), Question.class),
                        Revision.Standing.valueOf(row.getString("standing")),
                        row.getString("writer"),
                        Set.copyOf(Columns.texts(row, "owners"))))
                .one();
    }
}
