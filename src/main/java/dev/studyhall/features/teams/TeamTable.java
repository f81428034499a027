package dev.studyhall.features.teams;

import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** One workspace's teams. */
final class TeamTable {
    private final Handle handle;
    private final String workspace;

    TeamTable(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Whatever joins or changes a team takes this first, and holds it until it commits. */
    void lock() {
        Locks.exclusive(handle, "teams", workspace);
    }

    /** Largest first, and empty ones too. */
    List<Team> all() {
        return handle.select("""
                        select t.id, t.name, count(m.user_id) as members from teams t
                        left join members m on m.workspace_id = t.workspace_id and m.team_id = t.id
                        where t.workspace_id = ? and t.name is not null
                        group by t.id order by 3 desc, t.folded_name""", workspace)
                .map(ConstructorMapper.of(Team.class))
                .list();
    }

    /** Removed teams count too. */
    int startedBy(String member, Instant since) {
        return handle.select(
                        "select count(*) from teams where workspace_id = ? and started_by = ? and started_at > ?",
                        workspace,
                        member,
                        since)
                .mapTo(Integer.class)
                .one();
    }

    long add(TeamName name, String member, Instant now) {
        return handle.select("""
                        insert into teams (workspace_id, name, folded_name, started_by, started_at)
                        values (?, ?, ?, ?, ?) returning id""", workspace, name.text(), name.folded(), member, now)
                .mapTo(Long.class)
                .one();
    }

    void rename(long id, TeamName name) {
        handle.execute(
                "update teams set name = ?, folded_name = ? where workspace_id = ? and id = ?",
                name.text(),
                name.folded(),
                workspace,
                id);
    }

    /** Without a name, its answers count for no team. */
    void remove(long id) {
        handle.execute("update members set team_id = null where workspace_id = ? and team_id = ?", workspace, id);
        handle.execute(
                "update teams set name = null, folded_name = null where workspace_id = ? and id = ?", workspace, id);
    }

    /** Those that have neither a member nor an answer. */
    void deleteEmpty(Instant startedBefore) {
        handle.createUpdate("""
                        delete from teams where workspace_id = :workspace and coalesce(started_at < :moment, true)
                          and id not in (select team_id from members where workspace_id = :workspace and team_id is not null)
                          and id not in (
                            select distinct team_id from answers where workspace_id = :workspace and team_id is not null)""")
                .bind("workspace", workspace)
                .bind("moment", startedBefore)
                .execute();
    }

    /** Their empty teams go too, or erasing would reset the limit on teams and leave them all standing. */
    void eraseStarter(String member) {
        handle.execute("""
                delete from teams t where workspace_id = ? and started_by = ?
                  and not exists (select from members where team_id = t.id)
                  and not exists (select from answers where workspace_id = ? and team_id = t.id)""", workspace, member, workspace);
        handle.execute(
                "update teams set started_by = null where workspace_id = ? and started_by = ?", workspace, member);
    }
}
