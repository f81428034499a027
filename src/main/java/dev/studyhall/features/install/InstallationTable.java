package dev.studyhall.features.install;

import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Bot tokens, and the installs that are under way. */
public final class InstallationTable {
    private static final String ALL = "select *, workspace_id as workspace, bot_user_id as bot_user from installations";

    private final Handle handle;

    public InstallationTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** False in a database that has yet to be migrated that far. */
    public boolean exists() {
        return handle.select("select to_regclass('installations') is not null")
                .mapTo(Boolean.class)
                .one();
    }

    /** Makes a workspace's installs and uninstalls take turns. */
    public void lock(String workspace) {
        Locks.exclusive(handle, "installation", workspace);
    }

    public Optional<StoredToken> find(String workspace) {
        return handle.select(ALL + " where workspace_id = ?", workspace)
                .map(ConstructorMapper.of(StoredToken.class))
                .findOne();
    }

    public List<StoredToken> all() {
        return handle.select(ALL + " order by workspace_id")
                .map(ConstructorMapper.of(StoredToken.class))
                .list();
    }

    public void put(StoredToken grant, Instant now) {
        handle.execute("""
                insert into installations (workspace_id, bot_user_id, fingerprint, sealed_token, installed_at)
                values (?, ?, ?, ?, ?)
                on conflict (workspace_id) do update set bot_user_id = excluded.bot_user_id,
                    fingerprint = excluded.fingerprint, sealed_token = excluded.sealed_token,
                    installed_at = excluded.installed_at""", grant.workspace(), grant.botUser(), grant.fingerprint(), grant.sealedToken(), now);
    }

    public void setInstalledAt(String workspace, Instant at) {
        handle.execute("update installations set installed_at = ? where workspace_id = ?", at, workspace);
    }

    public boolean removeIfToken(String workspace, String fingerprint) {
        return handle.execute(
                        "delete from installations where workspace_id = ? and fingerprint = ?", workspace, fingerprint)
                > 0;
    }

    public boolean removeIfOlder(String workspace, Instant than) {
        return handle.execute("delete from installations where workspace_id = ? and installed_at < ?", workspace, than)
                > 0;
    }

    /** Also clears away those that were abandoned. */
    public void addState(String digest, Instant now, Instant expiresAt) {
        handle.execute("delete from install_states where expires_at <= ?", now);
        handle.execute("insert into install_states (digest, expires_at) values (?, ?)", digest, expiresAt);
    }

    /** True at most once for each state. */
    public boolean spendState(String digest, Instant now) {
        return handle.execute("delete from install_states where digest = ? and expires_at > ?", digest, now) > 0;
    }
}
