package dev.studyhall.features.cohort;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Columns;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Who has joined a plan, or was invited to. */
public final class MembershipTable {
    private final Handle handle;

    public MembershipTable(Tx tx) {
        this.handle = tx.handle();
    }

    List<Membership> all(UUID planId) {
        return select("plan_id = ?", planId);
    }

    public Optional<Membership> find(UUID planId, String member) {
        return select("plan_id = ? and user_id = ?", planId, member).stream().findFirst();
    }

    /** The plans that the member follows or shares with. */
    List<UUID> joinedBy(Member member) {
        return handle.select(
                        "select plan_id from cohort_members where workspace_id = ? and user_id = ? and state in ('FOLLOWING', 'SHARING') order by joined_on desc, plan_id",
                        member.workspace(),
                        member.id())
                .mapTo(UUID.class)
                .list();
    }

    public boolean sharesExam(Member member, String exam) {
        return handle.select("""
                select exists (
                    select from cohort_members m join study_plans p on p.id = m.plan_id
                    where m.workspace_id = ? and user_id = ? and state = 'SHARING' and exam_id = ?)""", member.workspace(), member.id(), exam)
                .mapTo(Boolean.class)
                .one();
    }

    void set(Member member, UUID planId, Membership.State state, LocalDate today) {
        handle.execute("""
                insert into cohort_members as kept (workspace_id, plan_id, user_id, state, joined_on) values (?, ?, ?, ?, ?)
                on conflict (plan_id, user_id) do update
                set state = excluded.state, invited_by = null,
                    joined_on = case when kept.state in ('INVITED', 'LEFT') then excluded.joined_on else kept.joined_on end""", member.workspace(), planId, member.id(), state, today);
    }

    void setDateFromPlan(UUID planId, String member) {
        handle.execute(
                "update cohort_members set date_from_plan = true where plan_id = ? and user_id = ?", planId, member);
    }

    /** Returns those who were new to the plan. */
    List<String> invite(Member organiser, UUID planId, Set<String> members) {
        return handle.select("""
                insert into cohort_members (workspace_id, plan_id, user_id, state, invited_by)
                select ?, ?, unnest(?), 'INVITED', ? on conflict do nothing returning user_id""", organiser.workspace(), planId, Columns.sorted(members), organiser.id())
                .mapTo(String.class)
                .list();
    }

    void erase(Member member) {
        handle.execute(
                "delete from cohort_members where workspace_id = ? and user_id = ?", member.workspace(), member.id());
        handle.execute(
                "update cohort_members set invited_by = null where workspace_id = ? and invited_by = ?",
                member.workspace(),
                member.id());
    }

    private List<Membership> select(String condition, Object... values) {
        return handle.select(
                        "select user_id as member, state, joined_on, invited_by from cohort_members where " + condition,
                        values)
                .map(ConstructorMapper.of(Membership.class))
                .list();
    }
}
