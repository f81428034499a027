package dev.studyhall.benchmark;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** Writes a history of answers with SQL, oldest first as the bot would have. About two in three are right. */
public final class Past {
    private static final String BANK = """
            bank as (
                select row_number() over (order by q.id) - 1 as place, count(*) over () as size, q.id as question_id,
                    q.revision_id, array(select jsonb_array_elements(content -> 'options') ->> 'id') as option_order
                from questions_in('', 'pmle') q join revisions r on r.id = q.revision_id)""";

    private static final String PICKED = "case when random() < 0.6 then option_ids else "
            + "trim_array(option_order, cardinality(option_order) - cardinality(option_ids)) end";

    private Past() {}

    /** Each channel has had a post a day up to today, and all its members have answered each. Some questions stay new. */
    public static void ofChannels(BenchmarkSetup stage, Map<Channel, List<String>> members, int days) {
        ofChannels(stage, members, days, "true");
    }

    /** {@code answered} is a condition on {@code p}, the post, and {@code seat}, the member's number. */
    public static void ofChannels(BenchmarkSetup stage, Map<Channel, List<String>> members, int days, String answered) {
        stage.sql.execute("set work_mem = '256MB'; set maintenance_work_mem = '256MB'");
        stage.sql.execute("create temporary table seats (channel_id text, user_id text, seat bigint)");
        members.forEach((channel, ids) -> stage.sql.execute(
                "insert into seats select ?, * from unnest(?) with ordinality",
                channel.id(),
                ids.toArray(String[]::new)));
        stage.sql.execute("select setseed(0)");
        stage.sql.execute("with " + BANK + """
                insert into posts (id, workspace_id, group_id, local_date, scheduled, ordinal, out_of, question_id,
                    revision_id, option_order, round, season, made_at, closes_at, message_ts)
                select gen_random_uuid(), workspace_id, g.id, day, true, 1, 1, question_id, revision_id, option_order, 1, 1,
                    (day + post_time) at time zone zone, (day + 1 + post_time) at time zone zone, g.id || '.' || ago
                from groups g, generate_series(0, ? - 1) ago, lateral (select cast(? as date) - ago as day) dated, bank
                where place = (ago + g.id * 37) % (size - 100) order by day""", days, LocalDate.now(stage.organiser.zone()));
        withoutIndexes(stage, () -> stage.sql.execute("""
                insert into answers (workspace_id, user_id, post_id, question_id, revision_id, picked, ranked, answered_at)
                select p.workspace_id, user_id, p.id, question_id, revision_id, %s, true, made_at + interval '1 minute'
                from (
                    select posts.*, option_ids from posts join answer_keys using (revision_id) order by made_at offset 0) p,
                lateral (
                    select * from seats where channel_id = (select channel_id from groups where id = p.group_id) offset 0) seats
                where %s""".formatted(PICKED, answered)));
        stage.sql.execute("vacuum analyze");
    }

    /** A private bank, in which the built-in PMLE questions are repeated. */
    public static void ofBank(BenchmarkSetup stage, String exam, int size) {
        stage.sql
                .createUpdate("""
                with %s,
                started as (
                    insert into exams (workspace_id, id, blueprint, owners)
                    select :workspace, :exam, blueprint || jsonb_build_object('id', :exam), array[:owner]
                    from exams where id = 'pmle'),
                numbered as (
                    insert into questions (workspace_id, exam_id, code)
                    select :workspace, :exam, 'q' || number from generate_series(1, :size) number returning id, code),
                written as (
                    insert into revisions (workspace_id, question_id, content)
                    select :workspace, n.id, content - 'set' || jsonb_build_object('id', code)
                    from numbered n join bank on place = n.id %% size join revisions r on r.id = revision_id
                    order by n.id returning *),
                keyed as (
                    insert into answer_keys (workspace_id, revision_id, source_id, option_ids)
                    select :workspace, id, id, array(
                        select option ->> 'id' from jsonb_array_elements(content -> 'options') option
                        where cast(option -> 'correct' as boolean))
                    from written)
                insert into listings (workspace_id, question_id, revision_id, state, domain, objective, difficulty)
                select :workspace, question_id, id, 'LIVE', content ->> 'domain', content ->> 'objective', content ->> 'difficulty'
                from written""".formatted(BANK))
                .bind("workspace", stage.organiser.teamId())
                .bind("exam", exam)
                .bind("owner", stage.organiser.id())
                .bind("size", size)
                .execute();
        stage.sql.execute("vacuum analyze");
    }

    /** Building them afterwards is several times quicker. */
    private static void withoutIndexes(BenchmarkSetup stage, Runnable insert) {
        List<Map<String, Object>> parts = stage.sql.select("""
                select 'alter table answers drop constraint ' || conname as remove,
                    format('alter table answers add constraint %I %s', conname, pg_get_constraintdef(oid)) as restore
                from pg_constraint where conrelid = cast('answers' as regclass) and contype in ('f', 'u')
                union all
                select 'drop index ' || indexname, indexdef from pg_indexes
                where tablename = 'answers' and indexname like '%idx'""").mapToMap().list();
        parts.forEach(part -> stage.sql.execute((String) part.get("remove")));
        insert.run();
        parts.forEach(part -> stage.sql.execute((String) part.get("restore")));
    }

    /** Each of these members has finished a mock of 60 questions. Its answers are not written. */
    public static void ofMocks(BenchmarkSetup stage, List<String> members) {
        stage.sql.execute("""
                insert into mocks (id, workspace_id, user_id, exam_id, size, started_at, ends_at, finished_at)
                select gen_random_uuid(), ?, unnest(?), 'pmle', 60, now() - interval '2 hours', now(), now()""", stage.organiser.teamId(), members.toArray(String[]::new));
        stage.sql.execute("with " + BANK + """

                insert into practices (id, workspace_id, user_id, exam_id, mode, question_id, revision_id, option_order,
                    served_at, mock_id, place, picked)
                select gen_random_uuid(), m.workspace_id, user_id, 'pmle', 'MOCK', question_id, revision_id, option_order,
                    started_at, m.id, bank.place / 13 + 1, %s
                from mocks m, bank join answer_keys using (revision_id)
                where bank.place %% 13 = 0 and bank.place < 13 * 60""".formatted(PICKED));
        stage.sql.execute("vacuum analyze");
    }

    /** An answer an hour, up to now. */
    public static void ofPractice(BenchmarkSetup stage, Person member, int answers) {
        stage.sql.execute("select setseed(0)");
        // In one transaction, or the bot's upkeep would prune the old practices as unanswered.
        stage.sql.begin();
        stage.sql.execute("with " + BANK + """
                insert into practices (id, workspace_id, user_id, exam_id, question_id, revision_id, option_order, served_at)
                select gen_random_uuid(), ?, ?, 'pmle', question_id, revision_id, option_order, now() - ago * interval '1 hour'
                from generate_series(1, ?) ago join bank on place = ago % size""", member.teamId(), member.id(), answers);
        stage.sql.execute("""
                insert into answers (workspace_id, user_id, practice_id, question_id, revision_id, picked, ranked, answered_at)
                select p.workspace_id, user_id, p.id, question_id, revision_id, %s, false, served_at + interval '1 minute'
                from practices p join answer_keys k using (revision_id) order by served_at""".formatted(PICKED));
        stage.sql.commit();
        stage.sql.execute("vacuum analyze");
    }
}
