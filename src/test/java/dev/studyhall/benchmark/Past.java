package dev.studyhall.benchmark;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import java.time.LocalDate;
import java.util.List;

/** Writes a history of answers with SQL, oldest first as the bot would have. About two in three are right. */
final class Past {
    private static final String BANK = """
            bank as (
                select row_number() over (order by q.id) - 1 as place, count(*) over () as size, q.id as question_id,
                    q.revision_id, array(select jsonb_array_elements(content -> 'options') ->> 'id') as option_order
                from questions_in('', 'pmle') q join revisions r on r.id = q.revision_id)""";

    private static final String PICKED = "case when random() < 0.6 then k.option_ids else "
            + "trim_array(option_order, cardinality(option_order) - cardinality(k.option_ids)) end";

    private Past() {}

    /** Each channel has had a post a day up to today, and all its members have answered each. */
    static void ofChannels(Stage stage, List<Channel> channels, List<List<Person>> members, int days) {
        stage.sql.execute("create temporary table seats (channel_id text, user_id text)");
        for (int i = 0; i < channels.size(); i++) {
            stage.sql.execute(
                    "insert into seats select ?, unnest(?)",
                    channels.get(i).id(),
                    members.get(i).stream().map(Person::id).toArray(String[]::new));
        }
        stage.sql.execute("select setseed(0)");
        stage.sql.execute("with " + BANK + """
                insert into posts (id, workspace_id, group_id, local_date, scheduled, ordinal, out_of, question_id,
                    revision_id, option_order, round, season, made_at, closes_at, message_ts)
                select gen_random_uuid(), workspace_id, g.id, day, true, 1, 1, question_id, revision_id, option_order, 1, 1,
                    (day + post_time) at time zone zone, (day + 1 + post_time) at time zone zone, g.id || '.' || ago
                from groups g, generate_series(0, ? - 1) ago, lateral (select cast(? as date) - ago as day) dated, bank
                where place = (ago + g.id * 37) % size order by day""", days, LocalDate.now(stage.organiser.zone()));
        stage.sql.execute("""
                insert into answers (workspace_id, user_id, post_id, question_id, revision_id, picked, ranked, answered_at)
                select p.workspace_id, user_id, p.id, question_id, revision_id, %s, true, made_at + interval '1 minute'
                from posts p join groups g on g.id = group_id join seats using (channel_id)
                join answer_keys k using (revision_id) order by made_at, random()""".formatted(PICKED));
        stage.sql.execute("vacuum analyze");
    }

    /** An answer an hour, up to now. */
    static void ofPractice(Stage stage, Person member, int answers) {
        stage.sql.execute("select setseed(0)");
        stage.sql.execute("with " + BANK + """
                insert into practices (id, workspace_id, user_id, exam_id, question_id, revision_id, option_order, served_at)
                select gen_random_uuid(), ?, ?, 'pmle', question_id, revision_id, option_order, now() - ago * interval '1 hour'
                from generate_series(1, ?) ago join bank on place = ago % size""", member.teamId(), member.id(), answers);
        stage.sql.execute("""
                insert into answers (workspace_id, user_id, practice_id, question_id, revision_id, picked, ranked, answered_at)
                select p.workspace_id, user_id, p.id, question_id, revision_id, %s, false, served_at + interval '1 minute'
                from practices p join answer_keys k using (revision_id) order by served_at""".formatted(PICKED));
        stage.sql.execute("vacuum analyze");
    }
}
