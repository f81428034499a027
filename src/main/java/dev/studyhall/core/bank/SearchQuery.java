package dev.studyhall.core.bank;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Finds the numbers of the newest questions that match a text, among those that a member may edit. */
final class SearchQuery {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern ASCII_WORD = Pattern.compile("[A-Za-z0-9]+");

    /** Takes the candidates, newest first, and stops once enough of them have passed. */
    private static final String FIRST = """
            select question_id from (%s order by 1 desc offset 0) found
            where exists (
                select from listings_in(:workspace) l join questions q on q.id = l.question_id
                where l.question_id = found.question_id and l.state <> 'UNDONE'
                    and l.revision_id = coalesce(found.revision_id, l.revision_id) and %s
                offset 0)
            limit :limit""";

    private static final String EDITABLE = """
            (q.workspace_id = :workspace and (q.exam_id = any(:owned) or q.writer = :editor)
                or q.workspace_id = '' and q.exam_id = any(:builtIn))""";

    private static final String QUESTIONS =
            "select id as question_id, cast(null as bigint) as revision_id from questions q where ";

    private final Handle handle;
    private final String workspace;
    private final @Nullable String editor;
    private final int limit;
    private final List<String> owned = new ArrayList<>();
    private final List<String> builtIn = new ArrayList<>();

    /** Without an editor, every bank is searched. */
    SearchQuery(Handle handle, String workspace, @Nullable String editor, int limit) {
        this.handle = handle;
        this.workspace = workspace;
        this.editor = editor;
        this.limit = limit;
        handle.select(
                        "select id, private from exams_in(?) where ? or cast(? as text) = any(owners)",
                        workspace,
                        editor == null,
                        editor)
                .map((row, context) -> Map.entry(row.getString("id"), row.getBoolean("private")))
                .forEach(bank -> {
                    owned.add(bank.getKey());
                    if (!bank.getValue()) {
                        builtIn.add(bank.getKey());
                    }
                });
        // The best plan depends on how common the words are.
        handle.execute("set local plan_cache_mode = force_custom_plan");
    }

    /** The empty text finds the workspace's own questions. */
    List<Long> find(String text) {
        if (text.isEmpty()) {
            return ids(first(QUESTIONS + "q.workspace_id = :workspace and " + EDITABLE));
        }
        SortedSet<Long> found = new TreeSet<>(Comparator.reverseOrder());
        found.addAll(ids(first(QUESTIONS + "lower(code) = lower(:text)").bind("text", text)));
        found.addAll(
                withWords(WORD.matcher(text).results().map(MatchResult::group).toList()));
        return found.stream().limit(limit).toList();
    }

    /** An ASCII word matches whole or as a plural. Any other matches anywhere, since some scripts have no spaces. */
    private List<Long> withWords(List<String> words) {
        if (words.isEmpty()) {
            return List.of();
        }
        StringBuilder sql = new StringBuilder(
                "select question_id, id as revision_id from revisions where workspace_id in (:workspace, '')");
        if (owned.isEmpty()) {
            sql.append(
                    " and question_id in (select id from questions where workspace_id = :workspace and writer = :editor)");
        }
        Map<String, Object> arguments = new HashMap<>();
        for (String word : words) {
            String name = "word" + arguments.size();
            if (ASCII_WORD.matcher(word).matches()) {
                String lower = word.toLowerCase(Locale.ROOT);
                sql.append(" and stem_words(content) && cast(:%s as text[])".formatted(name));
                arguments.put(name, new String[] {lower, lower + "s"});
            } else {
                sql.append(" and content ->> 'stem' ~* :").append(name);
                arguments.put(name, word);
            }
        }
        return ids(first(sql.toString()).bindMap(arguments));
    }

    private Query first(String candidates) {
        return handle.createQuery(FIRST.formatted(candidates, EDITABLE))
                .bind("workspace", workspace)
                .bind("editor", editor)
                .bind("owned", owned.toArray(String[]::new))
                .bind("builtIn", builtIn.toArray(String[]::new))
                .bind("limit", limit);
    }

    private static List<Long> ids(Query query) {
        return query.mapTo(Long.class).list();
    }
}
