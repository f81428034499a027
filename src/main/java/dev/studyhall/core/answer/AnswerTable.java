package dev.studyhall.core.answer;

import dev.studyhall.core.group.Post;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Answers, whose picks are never changed. Whether one is right follows from the current key. */
public final class AnswerTable {
    /** A row of a member's history. {@code number} grows with time. */
    public record Past(
            long number,
            UUID showingId,
            long questionId,
            long revisionId,
            Set<String> picked,
            boolean voided,
            Instant at) {}

    private record Row(String member, List<String> picked, boolean ranked) {}

    /** In one order, so that two replicas that store answers of the same members cannot deadlock. */
    private static final String ADD = """
            insert into answers (workspace_id, user_id, %s, question_id, revision_id, picked, ranked, answered_at, team_id)
            select :workspace, member, :showing, :question, :revision, picked, ranked, :now,
                (select team_id from members where workspace_id = :workspace and user_id = member)
            from json_to_recordset(cast(:rows as json)) given (member text, picked text[], ranked boolean)
            where not (ranked and exists (
                select from spent_tries where post_id = :showing and digest = try_digest(:showing, member)))
            order by member
            on conflict do nothing returning user_id""";

    private static final int ROWS_AT_ONCE = 1_000;

    /** One of each {@link Showing#answerColumn}. */
    public static final String SHOWING_ID = "coalesce(post_id, practice_id, live_id)";

    private final Handle handle;

    public AnswerTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** An answer that a correction may touch. */
    public record Given(
            String member, UUID showingId, long questionId, long revisionId, Set<String> picked, boolean ranked) {}

    /** Taken before a key is read for grading. It waits for a correction that is being committed. */
    public void lockKeysForReading(String workspace) {
        Locks.shared(handle, "keys", workspace);
    }

    /** The same, but returns false instead of waiting. */
    boolean tryToLockKeysForReading(String workspace) {
        return Locks.tryShared(handle, "keys", workspace);
    }

    /** Waits for the answers that are being graded, and keeps new ones back until this transaction ends. */
    public void lockKeysForChange(String workspace) {
        Locks.exclusive(handle, "keys", workspace);
    }

    public boolean hasAnswered(Member member, long questionId) {
        return handle.select(
                        "select exists (select from answers where workspace_id = ? and user_id = ? and question_id = ?)",
                        member.workspace(),
                        member.id(),
                        questionId)
                .mapTo(Boolean.class)
                .one();
    }

    public int countTo(String workspace, long questionId) {
        return handle.select(
                        "select count(*) from answers where workspace_id = ? and question_id = ?",
                        workspace,
                        questionId)
                .mapTo(Integer.class)
                .one();
    }

    /** Passes on the answers to these revisions, member by member and oldest first, without holding them in memory. */
    public void forEachTo(String workspace, Collection<Long> revisionIds, Consumer<Given> action) {
        handle.createQuery("""
                select *, user_id as member, %s as showing_id from answers
                where workspace_id = :workspace and revision_id = any(:ids)
                    and question_id in (select question_id from revisions where id = any(:ids))
                order by user_id, id""".formatted(SHOWING_ID))
                .bind("workspace", workspace)
                .bind("ids", revisionIds.toArray(Long[]::new))
                .setFetchSize(ROWS_AT_ONCE)
                .map(ConstructorMapper.of(Given.class))
                .forEach(action);
    }

    /**
     * Stores these members' answers, and returns who they are. It leaves out anyone who has answered this showing
     * already, even if they have since been forgotten.
     */
    public Set<String> add(String workspace, Showing showing, Map<String, Answer> byMember, Instant now) {
        if (byMember.isEmpty()) {
            return Set.of();
        }
        List<Row> rows = byMember.entrySet().stream()
                .map(it -> new Row(
                        it.getKey(),
                        List.of(Columns.sorted(it.getValue().picked())),
                        it.getValue().ranked()))
                .toList();
        return handle.createQuery(ADD.formatted(showing.answerColumn()))
                .bind("workspace", workspace)
                .bind("showing", showing.id())
                .bind("question", showing.questionId())
                .bind("revision", showing.revisionId())
                .bind("rows", StoredJson.write(rows))
                .bind("now", now)
                .map((row, context) -> row.getString("user_id"))
                .set();
    }

    public Optional<Answer> find(Member member, Showing showing) {
        return Optional.ofNullable(find(showing, List.of(member.id())).get(member.id()));
    }

    /** Whether the member's answer is right today. Empty if it no longer counts. */
    public Optional<Boolean> isRight(Member member, long questionId, UUID showingId) {
        return handle.createQuery("""
                select is_right(a.picked, k.option_ids)
                from answers a join keys_in(:workspace) k using (revision_id)
                where a.workspace_id = :workspace and user_id = :id and question_id = :question and %s = :showing
                          and not k.retracted
                    and not exists (select from showings(:workspace) where id = :showing and voided)""".formatted(SHOWING_ID))
                .bind("question", questionId)
                .bindMethods(member)
                .bind("showing", showingId)
                .mapTo(Boolean.class)
                .findOne();
    }

    /** By member, for those of them who have answered. */
    public Map<String, Answer> find(Showing showing, List<String> members) {
        return handle.select(
                        "select user_id, picked, ranked, guessed from answers where user_id = any(?) and "
                                + showing.answerColumn() + " = ?",
                        members.toArray(String[]::new),
                        showing.id())
                .map((row, context) -> Map.entry(
                        row.getString("user_id"),
                        new Answer(
                                Set.copyOf(Columns.texts(row, "picked")),
                                row.getBoolean("ranked"),
                                row.getBoolean("guessed"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Review goes by a question's latest answer, so a guess on an older one covers that too. */
    public void setGuessed(Member member, Showing showing, boolean guessed) {
        handle.execute("""
                update answers a set guessed = ?, guessed_through = (
                    select max(id) from answers later
                    where (later.workspace_id, later.user_id, later.question_id) = (a.workspace_id, a.user_id, a.question_id)
                      and not exists (select from showings(a.workspace_id) s where s.id = %s and voided))
                where user_id = ? and %s = ?""".formatted(SHOWING_ID, showing.answerColumn()), guessed, member.id(), showing.id());
    }

    public Votes votes(Post post) {
        return votesOf(handle.select(
                "select picked, count(*) from answers where post_id = ? and ranked group by 1", post.id()));
    }

    /** For a query that gives {@code picked} and {@code count}. */
    public static Votes votesOf(Query query) {
        return new Votes(query.map(
                        (row, context) -> Map.entry(Set.copyOf(Columns.texts(row, "picked")), row.getInt("count")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Newest first. */
    public List<Past> before(Member member, long number, int limit) {
        return before(member, number, limit, null);
    }

    /** With {@code held}, only wrong answers that still count, and none to those questions: being listed would tell their verdict. */
    public List<Past> before(Member member, long number, int limit, @Nullable Set<Long> held) {
        return past(member, "a.id < :number order by a.id desc", number, limit, held);
    }

    /** From this one on, oldest first. */
    public List<Past> from(Member member, long number, int limit, @Nullable Set<Long> held) {
        return past(member, "a.id >= :number order by a.id", number, limit, held);
    }

    private List<Past> past(Member member, String range, long number, int limit, @Nullable Set<Long> held) {
        String voided = """
        (exists (select from showings(:workspace) s where s.id = %s and s.voided)
            or exists (select from keys_in(:workspace) k where k.revision_id = a.revision_id and retracted))""".formatted(SHOWING_ID);
        String misses = held == null ? "" : """
        a.question_id <> all(:held) and not %s
            and not is_right(a.picked, (select option_ids from keys_in(:workspace) k where k.revision_id = a.revision_id)) and""".formatted(voided);
        return handle.createQuery("""
        select id as number, %s as showing_id, question_id, revision_id, picked, answered_at as at, %s as voided
        from answers a where workspace_id = :workspace and user_id = :id and %s %s limit :limit""".formatted(SHOWING_ID, voided, misses, range))
                .bindMethods(member)
                .bind("number", number)
                .bind("limit", limit)
                .bind("held", held == null ? new Long[0] : held.toArray(Long[]::new))
                .map(ConstructorMapper.of(Past.class))
                .list();
    }

    /** Notes that the member is looking at an older breakdown. */
    public void setReopened(Member member, UUID showingId) {
        handle.createUpdate("""
          insert into members (workspace_id, user_id, reopened_id, reopened_after)
          select :workspace, :id, :showing, coalesce(max(id), 0) from answers where workspace_id = :workspace and user_id = :id
          on conflict (workspace_id, user_id)
          do update set reopened_id = excluded.reopened_id, reopened_after = excluded.reopened_after""").bindMethods(member).bind("showing", showingId).execute();
    }

    /** The showing of the member's latest answer, or one that they have reopened since. */
    public Optional<UUID> lastShown(Member member) {
        Optional<Past> latest = before(member, Long.MAX_VALUE, 1).stream().findFirst();
        return handle.select(
                        "select reopened_id from members where workspace_id = ? and user_id = ? and reopened_after >= ?",
                        member.workspace(),
                        member.id(),
                        latest.map(Past::number).orElse(0L))
                .mapTo(UUID.class)
                .findOne()
                .or(() -> latest.map(Past::showingId));
    }

    public long countAll() {
        return handle.select("select count(*) from answers").mapTo(Long.class).one();
    }
}
