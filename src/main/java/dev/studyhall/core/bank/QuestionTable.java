package dev.studyhall.core.bank;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.question.Edit;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Changes questions as one workspace sees them, without touching anyone's history. Callers hold the bank's lock. */
public final class QuestionTable {
    /** The most questions to add or revise in one call. */
    public static final int BATCH = 1_000;

    /** What holds today for answers to one revision. */
    public record Key(Set<String> optionIds, boolean retracted) {}

    private record Earlier(long revisionId, long questionId, Question question, boolean current, boolean retracted) {}

    private record Version(long questionId, Question question) {}

    private final Handle handle;
    private final String workspace;

    public QuestionTable(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Adds questions under their own ids, which must be free. Returns their numbers. */
    public Map<String, Long> add(
            String exam, List<Question> questions, @Nullable String writer, @Nullable UUID importId) {
        Map<String, Long> ids = handle.createQuery("""
                        insert into questions (workspace_id, exam_id, code, writer, import_id)
                        select :workspace, :exam, code, :writer, cast(:import as uuid)
                        from unnest(:codes) with ordinality as added (code, place) order by place
                        returning code, id""")
                .bind("workspace", workspace)
                .bind("exam", exam)
                .bind("writer", writer)
                .bindByType("import", importId, UUID.class)
                .bind("codes", questions.stream().map(Question::id).toArray(String[]::new))
                .map((row, context) -> Map.entry(row.getString("code"), row.getLong("id")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        addRevisions(questions.stream().collect(Collectors.toMap(it -> requireNonNull(ids.get(it.id())), it -> it)));
        return ids;
    }

    /** Makes each of these the live version of the question with that number. */
    public void revise(Map<Long, Question> questions) {
        List<Earlier> earlier = earlier(questions.keySet());
        addRevisions(questions);
        correctEarlierRevisions(questions.keySet(), followers(earlier, questions));
    }

    private void addRevisions(Map<Long, Question> questions) {
        handle.createUpdate("""
                        with added as (
                            insert into revisions (workspace_id, question_id, content)
                            select :workspace, cast(version ->> 'questionId' as bigint), version -> 'question'
                            from jsonb_array_elements(cast(:versions as jsonb)) version
                            returning *),
                        keyed as (
                            insert into answer_keys (workspace_id, revision_id, source_id, option_ids)
                            select :workspace, id, id, array(
                                select option ->> 'id' from jsonb_array_elements(content -> 'options') option
                                where cast(option -> 'correct' as boolean))
                            from added)
                        insert into listings (workspace_id, question_id, revision_id, state, domain, objective, difficulty, twin_set)
                        select :workspace, question_id, added.id, 'LIVE', content ->> 'domain', content ->> 'objective',
                            content ->> 'difficulty', q.exam_id || ' ' || (content ->> 'set')
                        from added join questions q on q.id = question_id
                        on conflict (question_id, workspace_id) do update
                        set revision_id = excluded.revision_id, state = excluded.state, domain = excluded.domain,
                            objective = excluded.objective, difficulty = excluded.difficulty, twin_set = excluded.twin_set""")
                .bind("workspace", workspace)
                .bind(
                        "versions",
                        StoredJson.write(questions.entrySet().stream()
                                .map(it -> new Version(it.getKey(), it.getValue()))
                                .toList()))
                .execute();
    }

    public void setState(Collection<Long> questionIds, Listing.State state) {
        handle.createUpdate("""
                        insert into listings (workspace_id, question_id, revision_id, state, domain, objective, difficulty, twin_set)
                        select :workspace, question_id, revision_id, :state, domain, objective, difficulty, twin_set
                        from listings_in(:workspace) where question_id = any(:ids)
                        on conflict (question_id, workspace_id) do update set state = excluded.state""")
                .bind("workspace", workspace)
                .bind("state", state)
                .bind("ids", questionIds.toArray(Long[]::new))
                .execute();
    }

    /** Frees their ids, so that importing them again makes new questions, with no past. */
    public void undo(List<Long> questionIds) {
        setState(questionIds, Listing.State.UNDONE);
        handle.execute(
                "update questions set code = code || ' (undone, ' || id || ')', import_id = null where workspace_id = ? and id = any(?)",
                workspace,
                questionIds.toArray(Long[]::new));
    }

    /** Puts in doubt every answer given so far to this question, unless it was to the live wording. */
    public void retract(long questionId) {
        handle.createUpdate("""
                        insert into answer_keys (workspace_id, revision_id, source_id, option_ids, rekeyed, retracted)
                        select :workspace, k.revision_id, k.source_id, k.option_ids, k.rekeyed, true
                        from revisions r
                        join keys_in(:workspace) k on k.revision_id = r.id
                        join listings_in(:workspace) l on l.question_id = r.question_id
                        where r.question_id = :id and (k.source_id <> l.revision_id or l.state <> 'LIVE')
                        on conflict (revision_id, workspace_id) do update set retracted = true""")
                .bind("workspace", workspace)
                .bind("id", questionId)
                .execute();
    }

    /** By revision, for every revision of these questions. */
    public Map<Long, Key> keys(Collection<Long> questionIds) {
        return handle.select("""
                        select k.* from revisions r join keys_in(?) k on k.revision_id = r.id
                        where r.question_id = any(?)""", workspace, questionIds.toArray(Long[]::new))
                .map((row, context) -> Map.entry(
                        row.getLong("revision_id"),
                        new Key(Set.copyOf(Columns.texts(row, "option_ids")), row.getBoolean("retracted"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private List<Earlier> earlier(Set<Long> questionIds) {
        return handle.createQuery("""
                        select r.id, r.question_id, r.content, r.id = l.revision_id as current, k.retracted
                        from revisions r
                        join keys_in(:workspace) k on k.revision_id = r.id
                        join listings_in(:workspace) l on l.question_id = r.question_id
                        where r.question_id = any(:ids)""")
                .bind("workspace", workspace)
                .bind("ids", questionIds.toArray(Long[]::new))
                .map((row, context) -> new Earlier(
                        row.getLong("id"),
                        row.getLong("question_id"),
                        StoredJson.readOnce(row.getString("content"), Question.class),
                        row.getBoolean("current"),
                        row.getBoolean("retracted")))
                .list();
    }

    /**
     * The revisions that take over a new version's key and reasons: those that asked the same thing, and when only the
     * key changes, also those that were reworded without a change of meaning.
     */
    private static Long[] followers(List<Earlier> earlier, Map<Long, Question> questions) {
        Function<Earlier, Question> latest = old -> requireNonNull(questions.get(old.questionId()));
        Set<Long> rekeyed = earlier.stream()
                .filter(old ->
                        old.current() && new Edit(old.question(), latest.apply(old)).effect() == Edit.Effect.REGRADES)
                .map(Earlier::questionId)
                .collect(Collectors.toSet());
        return earlier.stream()
                .filter(old -> old.question().asksTheSameAs(latest.apply(old))
                        || (rekeyed.contains(old.questionId())
                                && !old.retracted()
                                && old.question().canShow(latest.apply(old))))
                .map(Earlier::revisionId)
                .toArray(Long[]::new);
    }

    /** Any other earlier revision keeps its key, and is retracted if that is no longer the question's. */
    private void correctEarlierRevisions(Set<Long> questionIds, Long[] followers) {
        handle.createUpdate("""
                        insert into answer_keys (workspace_id, revision_id, source_id, option_ids, rekeyed, retracted)
                        select :workspace, r.id,
                            case when same then latest.source_id else k.source_id end,
                            case when same then latest.option_ids else k.option_ids end,
                            k.rekeyed or (same and moved),
                            not same and (k.retracted or moved)
                        from revisions r
                        join keys_in(:workspace) k on k.revision_id = r.id
                        join listings l on l.question_id = r.question_id and l.workspace_id = :workspace and l.revision_id <> r.id
                        join answer_keys latest on latest.revision_id = l.revision_id and latest.workspace_id = :workspace
                        cross join lateral (select r.id = any(:same) as same,
                            not is_right(k.option_ids, latest.option_ids) as moved) compared
                        where r.question_id = any(:ids)
                        on conflict (revision_id, workspace_id) do update
                        set source_id = excluded.source_id, option_ids = excluded.option_ids,
                            rekeyed = excluded.rekeyed, retracted = excluded.retracted""")
                .bind("workspace", workspace)
                .bind("ids", questionIds.toArray(Long[]::new))
                .bind("same", followers)
                .execute();
    }
}
