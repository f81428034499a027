package dev.studyhall.store;

import dev.studyhall.domain.Member;
import dev.studyhall.domain.Preferences;
import dev.studyhall.domain.Roster;
import dev.studyhall.domain.typed.TeamName;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Teams, and members' own choices. */
public final class MemberTable {

    private final Handle handle;

    MemberTable(Handle handle) {
        this.handle = handle;
    }

    public Preferences preferences(Member member) {
        return handle.select("""
                        select t.name, m.hidden, m.confirm_first from members m left join teams t on t.id = m.team_id
                        where m.workspace_id = ? and m.user_id = ?""", member.workspace(), member.id())
                .map((row, context) -> new Preferences(
                        row.getString("name"), row.getBoolean("hidden"), row.getBoolean("confirm_first")))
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

    /** Makes the team if it is new; an existing one keeps its first spelling. */
    public void joinTeam(Member member, TeamName name) {
        long team = handle.select("""
                        insert into teams (workspace_id, name, folded_name) values (?, ?, ?)
                        on conflict (workspace_id, folded_name) do update set name = teams.name
                        returning id""", member.workspace(), name.text(), name.folded())
                .mapTo(Long.class)
                .one();
        set(member, "team_id", team);
    }

    public void leaveTeam(Member member) {
        set(member, "team_id", null);
    }

    /** The teams that have members, largest first. */
    public List<Roster> teams(String workspace) {
        return handle.select("""
                        select t.name, count(*) from teams t join members m on m.team_id = t.id
                        where m.workspace_id = ? group by t.id order by 2 desc, t.folded_name""", workspace)
                .map((row, context) -> new Roster(row.getString("name"), row.getInt("count")))
                .list();
    }

    private void set(Member member, String column, @Nullable Object value) {
        handle.execute("""
                insert into members (workspace_id, user_id, %1$s) values (?, ?, ?)
                on conflict (workspace_id, user_id) do update set %1$s = excluded.%1$s""".formatted(column), member.workspace(), member.id(), value);
    }
}
