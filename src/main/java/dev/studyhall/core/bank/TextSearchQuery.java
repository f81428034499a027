package dev.studyhall.core.bank;

import dev.studyhall.platform.database.Tx;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Full-text search of the questions in use. It reads only stems and options, so nothing here depends on a key. */
public final class TextSearchQuery {
    public record Match(long questionId, long revisionId, String exam) {}

    /** {@code snippet} is a part of the stem. */
    public record Hit(long questionId, String exam, String stem, String snippet) {}

    /** Spaced as {@code searched_words} spaces a question. */
    private static final String WORDS = "plainto_tsquery('english', translate(:words, './-_<>@:', '        '))";

    private final Handle handle;
    private final String workspace;

    public TextSearchQuery(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Those that have all the words, or that text as their id. */
    public List<Match> find(String words) {
        // The best plan depends on how common the words are.
        handle.execute("set local plan_cache_mode = force_custom_plan");
        return handle.createQuery("""
            select q.id, l.revision_id, q.exam_id
            from (
                select question_id, id from revisions where numnode(%1$s) > 0 and searched_words(content) @@ %1$s
                union
                select r.question_id, r.id from questions q join revisions r on r.question_id = q.id
                where lower(q.code) = lower(:words)) found
            join listings_in(:workspace) l on (l.question_id, l.revision_id) = (found.question_id, found.id)
            join questions q on q.id = l.question_id
            where l.state = 'LIVE'
                and (q.workspace_id <> '' or q.exam_id not in (select id from exams_in(:workspace) where private))
            order by q.id""".formatted(WORDS))
                .bind("workspace", workspace)
                .bind("words", words)
                .map((row, context) -> new Match(row.getLong(1), row.getLong(2), row.getString(3)))
                .list();
    }

    /** A page of these matches. First come those with that id, then that exam's, and among equals those whose stem has the words side by side. */
    public List<Hit> page(String words, List<Match> matches, String firstExam, int offset, int size) {
        return handle.createQuery("""
            select question_id, exam, stem, ts_headline('english', stem, %s, 'StartSel="", StopSel="", MinWords=15, MaxWords=25') as snippet
            from (
                select r.question_id, q.exam_id as exam, r.content ->> 'stem' as stem
                from revisions r join questions q on q.id = r.question_id where r.id = any(:ids)
                order by lower(q.code) <> lower(:words), q.exam_id <> :first,
                    strpos(lower(r.content ->> 'stem'), lower(:words)) = 0, q.id
                offset :offset limit :size) shown""".formatted(WORDS))
                .bind("words", words)
                .bind("ids", matches.stream().map(Match::revisionId).toArray(Long[]::new))
                .bind("first", firstExam)
                .bind("offset", offset)
                .bind("size", size)
                .map(ConstructorMapper.of(Hit.class))
                .list();
    }
}
