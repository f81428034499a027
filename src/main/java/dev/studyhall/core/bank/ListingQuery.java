package dev.studyhall.core.bank;

import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** Reads the present version of the questions that one workspace sees. */
public final class ListingQuery {
    private static final int ROWS_AT_ONCE = 500;
    private static final String OF_EXAM = """
            select q.*, :exam as exam_id, r.content
            from questions_in(:workspace, :exam) q join revisions r on r.id = q.revision_id""";

    private final Handle handle;
    private final String workspace;

    public ListingQuery(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Empty for another workspace's question. */
    public Optional<Listing> find(long questionId) {
        return handle.select("""
                        select q.id, q.exam_id, q.writer, l.revision_id, l.state, r.content
                        from listings_in(?) l
                        join questions q on q.id = l.question_id
                        join revisions r on r.id = l.revision_id
                        where q.id = ?""", workspace, questionId).map(this::listing).findOne();
    }

    /**
     * The newest questions whose id is this text or whose stem has all its words, in any order.
     *
     * @param editor keeps to those that this member wrote or whose bank they own; null for all
     */
    public List<Listing> search(String text, @Nullable String editor, int limit) {
        return new SearchQuery(handle, workspace, editor, limit)
                .find(text).stream().flatMap(id -> find(id).stream()).toList();
    }

    /** Passes on a whole bank, in the order in which it grew, without holding it in memory. */
    public void forEach(String exam, Consumer<Listing> action) {
        handle.createQuery(OF_EXAM + " order by q.id")
                .bind("workspace", workspace)
                .bind("exam", exam)
                .setFetchSize(ROWS_AT_ONCE)
                .map(this::listing)
                .forEach(action);
    }

    /** Those of these questions that are in use, in the order in which their bank grew. */
    public List<Listing> inUse(String exam, Set<Long> questionIds) {
        return handle.createQuery(OF_EXAM + " where q.state = 'LIVE' and q.id = any(:ids) order by q.id")
                .bind("workspace", workspace)
                .bind("exam", exam)
                .bind("ids", questionIds.toArray(Long[]::new))
                .map(this::listing)
                .list();
    }

    /** The first questions in use on any of these topics. */
    public List<Listing> about(String exam, List<String> topics, int limit) {
        return handle.createQuery(
                        OF_EXAM
                                + " where q.state = 'LIVE' and array[q.domain, q.objective] && cast(:topics as text[]) order by q.id limit :limit")
                .bind("workspace", workspace)
                .bind("exam", exam)
                .bindArray("topics", String.class, topics)
                .bind("limit", limit)
                .map(this::listing)
                .list();
    }

    /** Passes on the questions in use that have one of these addresses among their references. */
    public void forEachCiting(String exam, List<String> urls, Consumer<Listing> action) {
        handle.createQuery(
                        OF_EXAM
                                + " where q.state = 'LIVE' and exists (select from jsonb_array_elements(r.content -> 'references') page where page ->> 'url' = any(:urls))")
                .bind("workspace", workspace)
                .bind("exam", exam)
                .bindArray("urls", String.class, urls)
                .setFetchSize(ROWS_AT_ONCE)
                .map(this::listing)
                .forEach(action);
    }

    /** For those of these questions that are in use; the empty id for one without a domain. */
    public Map<Long, String> domains(List<Long> questionIds) {
        return handle.select(
                        "select question_id, coalesce(domain, '') as domain from listings_in(?) where question_id = any(?) and state = 'LIVE'",
                        workspace,
                        questionIds.toArray(Long[]::new))
                .map((row, context) -> Map.entry(row.getLong("question_id"), row.getString("domain")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The live questions by topic id, and all of them under the empty id. A topic without any is left out. */
    public Map<String, Integer> topicSizes(String exam) {
        return handle.select("""
                select topic, sum(size) as size
                from (
                    select domain, objective, own, count(*) as size from questions_in(?, ?)
                    where state = 'LIVE' group by 1, 2, 3) alike,
                lateral (select distinct unnest(array['', domain, objective, case when own then ? end]) as topic) topics
                where topic is not null group by 1""", workspace, exam, Topic.OURS.id())
                .map((row, context) -> Map.entry(row.getString("topic"), row.getInt("size")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Those of these questions that have been posted or answered. */
    public Set<Long> used(List<Long> questionIds) {
        return handle.createQuery("""
                        select asked from unnest(:ids) asked
                        where exists (select from answers where workspace_id = :workspace and question_id = asked)
                           or exists (select from posts where workspace_id = :workspace and question_id = asked)""")
                .bind("workspace", workspace)
                .bind("ids", questionIds.toArray(Long[]::new))
                .mapTo(Long.class)
                .set();
    }

    /** All of a bank's questions, whether in use or not. */
    public List<Long> numbers(String exam) {
        return handle.select("select id from questions_in(?, ?) where state <> 'UNDONE'", workspace, exam)
                .mapTo(Long.class)
                .list();
    }

    /** How many live or proposed questions this member has written for a bank. */
    public int writtenBy(String exam, String member) {
        return handle.select(
                        "select count(*) from questions_in(?, ?) where writer = ? and state in ('LIVE', 'PROPOSED')",
                        workspace,
                        exam,
                        member)
                .mapTo(Integer.class)
                .one();
    }

    private Listing listing(ResultSet row, StatementContext context) throws SQLException {
        return new Listing(
                row.getLong("id"),
                row.getLong("revision_id"),
                row.getString("exam_id"),
                StoredJson.readOnce(row.getString("content"), Question.class),
                Listing.State.valueOf(row.getString("state")),
                row.getString("writer"));
    }
}
