package dev.studyhall.features.live.store;

import dev.studyhall.core.answer.Answer;
import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Votes;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.database.Tx;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Who is in a round, and how they voted. First votes are rows of {@code answers}. */
public final class VoteTable {
    /** A vote waits for those who answered one of the two questions before it, or have joined since they were asked. */
    private static final String AWAITED_FIRST = """
            select user_id, place < :place as earlier from live_joins where round_id = :roundId and place >= :place - 2
            union all
            select user_id, true from live_questions q join answers on live_id = q.id
            where round_id = :roundId and place between :place - 2 and :place - 1""";

    private static final String AWAITED_SECOND = "select user_id, true as earlier from answers where live_id = :id";

    private final Handle handle;

    public VoteTable(Tx tx) {
        this.handle = tx.handle();
    }

    public void join(LiveRound round, Collection<String> members) {
        handle.execute(
                "insert into live_joins select ?, ?, ?, unnest(?) on conflict do nothing",
                round.workspace(),
                round.id(),
                round.place(),
                members.toArray(String[]::new));
    }

    public void deleteJoins(UUID roundId) {
        handle.execute("delete from live_joins where round_id = ?", roundId);
    }

    /** Those who have joined or answered. */
    public Set<String> players(UUID roundId) {
        return handle.select("""
                        select user_id from live_joins where round_id = ?
                        union select user_id from live_questions q join answers on live_id = q.id where round_id = ?""", roundId, roundId).mapTo(String.class).set();
    }

    public Turnout turnout(LiveQuestion question, Phase vote) {
        return handle.createQuery("""
                        with awaited as (%s), given as (select user_id from %s where live_id = :id)
                        select (select count(*) from given) as voted,
                            (select count(*) from (select user_id from awaited union select user_id from given) everyone) as players,
                            exists (select from awaited where earlier) as had_earlier_players""".formatted(vote == Phase.VOTE ? AWAITED_FIRST : AWAITED_SECOND, table(vote)))
                .bindMethods(question)
                .map(ConstructorMapper.of(Turnout.class))
                .one();
    }

    public Votes votes(LiveQuestion question, Phase vote) {
        return AnswerTable.votesOf(handle.select(
                "select picked, count(*) from " + table(vote) + " where live_id = ? group by 1", question.id()));
    }

    /** By member, what those of them who have voted picked. */
    public Map<String, Set<String>> picks(LiveQuestion question, Phase vote, List<String> members) {
        return handle.select(
                        "select user_id, picked from " + table(vote) + " where live_id = ? and user_id = any(?)",
                        question.id(),
                        members.toArray(String[]::new))
                .map((row, context) -> Map.entry(row.getString("user_id"), Set.copyOf(Columns.texts(row, "picked"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void addSecondVotes(String workspace, LiveQuestion question, Map<String, Answer> byMember) {
        handle.execute("""
                insert into live_revotes
                select ?, ?, key, array(select jsonb_array_elements_text(value -> 'picked') order by 1)
                from jsonb_each(cast(? as jsonb))""", workspace, question.id(), StoredJson.write(byMember));
    }

    private static String table(Phase vote) {
        return vote == Phase.VOTE ? "answers" : "live_revotes";
    }
}
