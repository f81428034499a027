package dev.studyhall.core.member;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** Members' own choices. */
public final class MemberTable {

    private final Handle handle;

    public MemberTable(Tx tx) {
        this.handle = tx.handle();
    }

    public Preferences preferences(Member member) {
        return handle.select("""
                        select t.name as team, m.hidden, m.confirm_first from members m left join teams t on t.id = m.team_id
                        where m.workspace_id = ? and m.user_id = ?""", member.workspace(), member.id())
                .map(ConstructorMapper.of(Preferences.class))
                .findOne()
                .orElse(Preferences.DEFAULT);
    }

    /** Those of these members who confirm before a tap counts. */
    public Set<String> confirming(String workspace, List<String> members) {
        return handle.select(
                        "select user_id from members where workspace_id = ? and user_id = any(?) and confirm_first",
                        workspace,
                        members.toArray(String[]::new))
                .map((row, context) -> row.getString("user_id"))
                .set();
    }

    public void setHidden(Member member, boolean hidden) {
        set(member, "hidden", hidden);
    }

    public void setConfirmFirst(Member member, boolean confirmFirst) {
        set(member, "confirm_first", confirmFirst);
    }

    public void setTeam(Member member, @Nullable Long teamId) {
        set(member, "team_id", teamId);
    }

    public Optional<String> homeExam(Member member) {
        return get(member, "home_exam", String.class);
    }

    public Optional<Integer> dailyMinutes(Member member) {
        return get(member, "daily_minutes", Integer.class);
    }

    public void setDailyMinutes(Member member, int minutes) {
        set(member, "daily_minutes", minutes);
    }

    public Optional<Integer> targetPercent(Member member) {
        return get(member, "target_percent", Integer.class);
    }

    public void setTargetPercent(Member member, int percent) {
        set(member, "target_percent", percent);
    }

    public void setHomeExam(Member member, String exam) {
        set(member, "home_exam", exam);
    }

    public void clearHomeExam(Member member) {
        handle.execute(
                "update members set home_exam = null where workspace_id = ? and user_id = ?",
                member.workspace(),
                member.id());
    }

    private <T> Optional<T> get(Member member, String column, Class<T> type) {
        return handle.select(
                        "select %1$s from members where workspace_id = ? and user_id = ? and %1$s is not null"
                                .formatted(column),
                        member.workspace(),
                        member.id())
                .mapTo(type)
                .findOne();
    }

    private void set(Member member, String column, @Nullable Object value) {
        handle.execute("""
                insert into members (workspace_id, user_id, %1$s) values (?, ?, ?)
                on conflict (workspace_id, user_id) do update set %1$s = excluded.%1$s""".formatted(column), member.workspace(), member.id(), value);
    }

    public void deleteRows(String table, Member member) {
        handle.execute(
                "delete from " + table + " where workspace_id = ? and user_id = ?", member.workspace(), member.id());
    }
}
