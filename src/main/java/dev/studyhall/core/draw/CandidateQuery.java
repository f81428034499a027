package dev.studyhall.core.draw;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** An exam's current questions, with what a draw needs to know of each. */
public final class CandidateQuery {

    /** The end of a query that has named the tables {@code held} and {@code used}. */
    private static final String CANDIDATES = """
            open as (select question_id, max(open_until) as open_until from held group by 1),
            sets_used as (
                select twin_set, max(last_used) as last_used from used join listings_in(:workspace) using (question_id)
                where twin_set is not null group by 1)
            select q.*, q.id as question_id, q.twin_set as set, open_until, used.last_used, nullif(sets_used.last_used, used.last_used) as twin_last_used, last_round
            from questions_in(:workspace, :exam) q
            left join open on open.question_id = q.id
            left join used on used.question_id = q.id
            left join sets_used on sets_used.twin_set = q.twin_set
            where q.state = 'LIVE' order by q.id""";

    private static final int ROWS_AT_ONCE = 2_000;

    /** Members who have answered the same questions of one block. */
    private record Answered(long block, long bits, int members) {
        void addTo(int[] counts) {
            for (int bit = 0; bit < Long.SIZE; bit++) {
                counts[bit] += ((bits >>> bit) & 1) == 1 ? members : 0;
            }
        }
    }

    private final Handle handle;

    public CandidateQuery(Tx tx) {
        this.handle = tx.handle();
    }

    public List<Candidate> forChannel(Group group, String exam, Instant now) {
        return handle.createQuery("with held as (" + HeldKeyQuery.IN_WORKSPACE + """
                        ),
                        used as (
                            select question_id, max(made_at) as last_used, max(round) as last_round
                            from shown_in(:group) group by 1),
                        """ + CANDIDATES)
                .bind("workspace", group.workspace())
                .bind("group", group.id())
                .bind("exam", exam)
                .bind("now", now)
                .map(ConstructorMapper.of(Candidate.class))
                .list();
    }

    public int neverPosted(Group group) {
        return handle.select("""
                select count(*) from questions_in(?, ?)
                where state = 'LIVE' and id not in (select question_id from posts where group_id = ? and not dropped)""", group.workspace(), group.plan().exam(), group.id())
                .mapTo(Integer.class)
                .one();
    }

    /** By question, how many of those who have answered one of the channel's posts have answered it anywhere. */
    public Map<Long, Integer> answeredBy(Group group) {
        return answeredAmong("select user_id from answered_days where group_id = ?", group.workspace(), group.id());
    }

    /** The same among these members. */
    public Map<Long, Integer> answeredBy(String workspace, Set<String> members) {
        return answeredAmong("select unnest(?)", workspace, members.toArray(String[]::new));
    }

    private Map<Long, Integer> answeredAmong(String membersSql, String workspace, Object argument) {
        Map<Long, int[]> blocks = new HashMap<>();
        handle.select("""
                select block, bits, count(*) as members from answered_questions
                where workspace_id = ? and user_id in (%s) group by 1, 2""".formatted(membersSql), workspace, argument)
                .setFetchSize(ROWS_AT_ONCE)
                .map(ConstructorMapper.of(Answered.class))
                .forEach(answered ->
                        answered.addTo(blocks.computeIfAbsent(answered.block(), block -> new int[Long.SIZE])));
        Map<Long, Integer> members = new HashMap<>();
        blocks.forEach((block, counts) -> IntStream.range(0, Long.SIZE)
                .filter(bit -> counts[bit] > 0)
                .forEach(bit -> members.put(block * Long.SIZE + bit, counts[bit])));
        return members;
    }

    /** Here a question counts as open only while this member can still score with it. */
    public List<Candidate> forMember(Member member, String exam, Instant now) {
        return forMember(member, exam, now, "%s");
    }

    /** Those that the member has never met and that are not open. Of very many it gives a sample, which stays the same for them. */
    public List<Candidate> newTo(Member member, String exam, Instant now) {
        return forMember(member, exam, now, """
          select * from (%s offset 0) bank where last_used is null and open_until is null
          order by hashint8(question_id + hashtext(:user)) limit 1000""");
    }

    private List<Candidate> forMember(Member member, String exam, Instant now, String around) {
        return handle.createQuery(around.formatted("with held as (" + HeldKeyQuery.FROM_MEMBER + """
                        ),
                        used as (
                            select question_id, max(answered_at) as last_used, 0 as last_round from (
                                select question_id, answered_at from answers where workspace_id = :workspace and user_id = :user
                                union all select question_id, finished_at from left_blank(:workspace, :user)) seen
                            group by 1),
                        """ + CANDIDATES))
                .bind("workspace", member.workspace())
                .bind("user", member.id())
                .bind("exam", exam)
                .bind("now", now)
                .map(ConstructorMapper.of(Candidate.class))
                .list();
    }
}
