package dev.studyhall.features.leaderboard;

import dev.studyhall.core.group.Group;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Period;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.Query;

/** Adds up ranked answers. An answer counts for the date of its post. */
final class BoardQuery {
    /** A row for each ranked answer to the posts that meet a condition, in the columns of {@code point_totals}. */
    private static final String SCORED = """
            select p.group_id, p.season, a.user_id, coalesce(a.team_id, 0) as team_id,
                cast(is_right(a.picked, k.option_ids) as integer) as points, 1 as answered,
                p.local_date, a.id
            from posts p
            join keys_in(:workspace) k on k.revision_id = p.revision_id
            cross join lateral (select * from answers where post_id = p.id and ranked offset 0) a
            where p.workspace_id = :workspace and not p.voided and not k.retracted and\s""";

    private static final String SCORES = """
            select c.user_id as member, t.name as team, coalesce(m.hidden, false) as hidden,
                sum(points) as points, sum(answered) as answered
            from (select user_id, team_id, sum(points) as points, sum(answered) as answered from (%s) counted group by 1, 2) c
            left join teams t on t.id = c.team_id
            left join members m on m.workspace_id = :workspace and m.user_id = c.user_id
            group by 1, 2, 3""";

    private static final String BETWEEN = "p.local_date between :first and :last";

    /** The same statement reads the totals and the date that they reach, so the two always agree. */
    private static final String AFTER_TOTALS =
            "p.local_date > (select coalesce(totals_through, '-infinity') from workspaces where id = :workspace)";

    private static final String TOTALS = """
             union all
            select group_id, season, user_id, team_id, points, answered from point_totals
            where workspace_id = :workspace and group_id = :group and season >= :season""";

    private final Handle handle;

    BoardQuery(Tx tx) {
        this.handle = tx.handle();
    }

    /** Every question of a channel counts there. */
    static String inChannels(String posts) {
        return "select group_id, season, user_id, team_id, points, answered from (" + SCORED + posts + ") scored";
    }

    /** Only each member's first answer to a scheduled question of each date counts in the workspace. */
    static String inWorkspace(String posts) {
        return "(select distinct on (local_date, user_id) 0 as group_id, 0 as season, user_id, team_id, points, answered from ("
                + SCORED + "p.scheduled and " + posts + ") scored order by local_date, user_id, id)";
    }

    List<MemberScore> channel(Group group, Period.Dates dates) {
        return scores(query(group.workspace(), inChannels("p.group_id = :group and " + BETWEEN))
                .bind("group", group.id())
                .bindMethods(dates));
    }

    /** The channel's present season. */
    List<MemberScore> season(Group group) {
        String latest = inChannels("p.group_id = :group and p.season >= :season and " + AFTER_TOTALS);
        return scores(query(group.workspace(), latest + TOTALS)
                .bind("group", group.id())
                .bind("season", group.season()));
    }

    List<MemberScore> workspace(String workspace, Period.Dates dates) {
        return scores(query(workspace, inWorkspace(BETWEEN)).bindMethods(dates));
    }

    List<MemberScore> workspaceInAll(String workspace) {
        return scores(query(workspace, inWorkspace(AFTER_TOTALS) + TOTALS)
                .bind("group", 0)
                .bind("season", 0));
    }

    private Query query(String workspace, String counted) {
        return handle.createQuery(SCORES.formatted(counted)).bind("workspace", workspace);
    }

    private static List<MemberScore> scores(Query query) {
        return query.map(ConstructorMapper.of(MemberScore.class)).list();
    }

    /** The weekly posts that count the member's answers, and so may name them. */
    List<WeeklyMessage> weeklyPosts(Member member) {
        return handle.select("""
                        select distinct p.group_id, cast(date_trunc('week', cast(p.local_date as timestamp)) as date) as monday
                        from answers a join posts p on p.id = a.post_id
                        where a.workspace_id = ? and a.user_id = ? and a.ranked order by monday desc""", member.workspace(), member.id())
                .map(ConstructorMapper.of(WeeklyMessage.class))
                .list();
    }
}
