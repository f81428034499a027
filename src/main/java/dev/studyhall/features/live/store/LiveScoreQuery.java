package dev.studyhall.features.live.store;

import dev.studyhall.core.group.Group;
import dev.studyhall.features.leaderboard.MemberScore;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Grades a channel's answers by today's keys. */
public final class LiveScoreQuery {
    private static final String SCORING = """
            from live_questions q join keys_in(:workspace) k using (revision_id)
            %s
            where q.round_id = :id and q.revealed and not (q.voided or q.twin or k.retracted)""";

    public record Missed(long questionId, int members) {}

    private final Handle handle;

    public LiveScoreQuery(Tx tx) {
        this.handle = tx.handle();
    }

    /** How many of a round's questions give a point. */
    public int outOf(LiveRound round) {
        return handle.createQuery("select count(*) " + SCORING.formatted(""))
                .bindMethods(round)
                .mapTo(Integer.class)
                .one();
    }

    public boolean isVoid(String workspace, LiveQuestion question) {
        return question.voided()
                || handle.select(
                                "select retracted from keys_in(?) where revision_id = ?",
                                workspace,
                                question.revisionId())
                        .mapTo(Boolean.class)
                        .one();
    }

    /** How many first votes on a question were right. */
    public int right(String workspace, LiveQuestion question) {
        return handle.select("""
                        select count(*) from answers join keys_in(?) k using (revision_id)
                        where live_id = ? and is_right(picked, k.option_ids)""", workspace, question.id()).mapTo(Integer.class).one();
    }

    public List<MemberScore> scores(LiveRound round) {
        String joins = """
                join answers a on a.live_id = q.id
                left join teams t on t.id = a.team_id
                left join members m on (m.workspace_id, m.user_id) = (a.workspace_id, a.user_id)""";
        return handle.createQuery("""
                        select a.user_id as member, t.name as team, coalesce(m.hidden, false) as hidden,
                            count(*) filter (where is_right(a.picked, k.option_ids)) as points, count(*) as answered
                        %s group by 1, 2, 3""".formatted(SCORING.formatted(joins)))
                .bindMethods(round)
                .map(ConstructorMapper.of(MemberScore.class))
                .list();
    }

    /** By question, how many members' latest answer in the channel was wrong. Private practice is left out. */
    public Map<Long, Integer> misses(Group group, Instant since) {
        return handle.createQuery("""
                        with given as (
                            select a.* from posts p join answers a on a.post_id = p.id
                            where p.workspace_id = :workspace and p.closes_at > :since and p.group_id = :id
                              and a.ranked and not p.voided
                            union all
                            select a.* from live_questions q join answers a on a.live_id = q.id
                            where q.group_id = :id and q.made_at > :since and q.revealed and not q.voided),
                        latest as (
                            select distinct on (question_id, user_id) question_id, revision_id, picked
                            from given order by question_id, user_id, id desc)
                        select question_id, count(*) as members from latest join keys_in(:workspace) k using (revision_id)
                        where not k.retracted and not is_right(picked, k.option_ids) group by 1""")
                .bindMethods(group)
                .bind("since", since)
                .map(ConstructorMapper.of(Missed.class))
                .collect(Collectors.toMap(Missed::questionId, Missed::members));
    }
}
