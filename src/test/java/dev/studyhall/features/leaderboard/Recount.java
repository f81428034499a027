package dev.studyhall.features.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.StreakQuery;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.scenario.Classroom;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Boards, streaks and answered questions, worked out the slow way from every answer. */
public final class Recount {
    private record Row(
            String member,
            long group,
            LocalDate date,
            int season,
            boolean scheduled,
            boolean ranked,
            boolean voided,
            String team,
            boolean right,
            long question) {
        boolean counts() {
            return ranked && !voided;
        }
    }

    private final Handle sql;
    private final List<Row> answers;

    Recount(Handle sql, String workspace) {
        this.sql = sql;
        answers = sql.select("""
                select a.user_id, a.ranked, a.question_id, p.group_id, p.local_date, p.season, p.scheduled, p.voided,
                    t.name, a.picked @> k.option_ids and a.picked <@ k.option_ids as correct
                from answers a join keys_in(?) k using (revision_id)
                left join posts p on p.id = a.post_id left join teams t on t.id = a.team_id order by a.id""", workspace)
                .map((row, context) -> new Row(
                        row.getString("user_id"),
                        row.getLong("group_id"),
                        row.getObject("local_date", LocalDate.class),
                        row.getInt("season"),
                        row.getBoolean("scheduled"),
                        row.getBoolean("ranked"),
                        row.getBoolean("voided"),
                        row.getString("name"),
                        row.getBoolean("correct"),
                        row.getLong("question_id")))
                .list();
    }

    /** Fails unless all that the bot reads from its summaries agrees. */
    public static void verify(Classroom room) {
        verify(room.environment.get("DATABASE_URL"), room.slack.teamId(), room.clock.instant());
    }

    public static void verify(String databaseUrl, String workspace, Instant now) {
        try (Postgres postgres = Postgres.external(databaseUrl);
                Database database = new Database(postgres.dataSource(), 1);
                Handle sql = Jdbi.create(postgres.dataSource()).open()) {
            Recount recount = new Recount(sql, workspace);
            database.run(tx -> {
                assertThat(new BoardQuery(tx).workspaceInAll(workspace))
                        .containsExactlyInAnyOrderElementsOf(recount.workspace());
                for (Group group : new GroupTable(tx).all(workspace)) {
                    assertThat(new BoardQuery(tx).season(group))
                            .containsExactlyInAnyOrderElementsOf(recount.season(group));
                    assertThat(new CandidateQuery(tx).answeredBy(group)).isEqualTo(recount.answeredBy(group));
                    for (String member :
                            recount.answers.stream().map(Row::member).collect(Collectors.toSet())) {
                        assertThat(new StreakQuery(tx).of(group, member, now))
                                .isEqualTo(recount.streak(group, member, now));
                    }
                }
            });
        }
    }

    private List<MemberScore> season(Group group) {
        return tallies(answers.stream()
                .filter(it -> it.counts() && it.group() == group.id() && it.season() == group.season()));
    }

    private List<MemberScore> workspace() {
        Set<String> seen = new HashSet<>();
        return tallies(
                answers.stream().filter(it -> it.counts() && it.scheduled() && seen.add(it.member() + it.date())));
    }

    private Map<Long, Integer> answeredBy(Group group) {
        Set<String> members = answers.stream()
                .filter(it -> it.group() == group.id())
                .map(Row::member)
                .collect(Collectors.toSet());
        return answers.stream()
                .filter(it -> members.contains(it.member()))
                .map(it -> Map.entry(it.question(), it.member()))
                .distinct()
                .collect(Collectors.toMap(Map.Entry::getKey, it -> 1, Integer::sum));
    }

    private int streak(Group group, String member, Instant now) {
        int length = 0;
        for (Map.Entry<LocalDate, Boolean> day : sql.select("""
                select local_date, bool_or(scheduled and not excused and not voided) and max(closes_at) <= ? as binding
                from posts where group_id = ? and message_ts is not null group by 1 order by 1 desc""", now, group.id())
                .map((row, context) -> Map.entry(row.getObject(1, LocalDate.class), row.getBoolean(2)))
                .list()) {
            if (answers.stream()
                    .anyMatch(it -> it.ranked()
                            && it.group() == group.id()
                            && it.member().equals(member)
                            && it.date().equals(day.getKey()))) {
                length++;
            } else if (day.getValue()) {
                break;
            }
        }
        return length;
    }

    private List<MemberScore> tallies(Stream<Row> counted) {
        Set<String> hidden = sql.select("select user_id from members where hidden")
                .mapTo(String.class)
                .set();
        Map<String, MemberScore> tallies = new HashMap<>();
        counted.forEach(it -> tallies.merge(
                it.member() + it.team(),
                new MemberScore(it.member(), it.team(), hidden.contains(it.member()), it.right() ? 1 : 0, 1),
                (a, b) ->
                        new MemberScore(a.member(), a.team(), a.hidden(), a.points() + b.points(), a.answered() + 1)));
        return List.copyOf(tallies.values());
    }
}
