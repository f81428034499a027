package dev.studyhall.features.install;

import dev.studyhall.platform.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Keeps each workspace's token in step with its life in {@link Workspaces}. No secret comes here in the clear. */
public final class Installations {
    /** As long as Slack's code lasts. */
    public static final Duration STATE_LIFE = Duration.ofMinutes(10);

    private final Context context;
    private final Workspaces workspaces;

    public Installations(Context context, Workspaces workspaces) {
        this.context = context;
        this.workspaces = workspaces;
    }

    public void begin(String stateDigest) {
        Instant now = context.now();
        context.database().run(tx -> new InstallationTable(tx).addState(stateDigest, now, now.plus(STATE_LIFE)));
    }

    /** Whether that install was begun lately, and this is its first return. */
    public boolean resume(String stateDigest) {
        return context.database().get(tx -> new InstallationTable(tx).spendState(stateDigest, context.now()));
    }

    /** An install through OAuth. */
    public void granted(StoredToken grant, String installer) {
        context.database().run(tx -> {
            InstallationTable table = new InstallationTable(tx);
            table.lock(grant.workspace());
            // Slack keeps a live token through a reinstall, so another one shows an uninstall that we did not hear of.
            if (table.find(grant.workspace())
                    .filter(old -> !old.fingerprint().equals(grant.fingerprint()))
                    .isPresent()) {
                workspaces.uninstalled(tx, grant.workspace());
            }
            workspaces.installed(tx, grant.workspace(), installer);
            table.put(grant, context.now());
        });
    }

    /** A token from the environment. It never replaces a stored one, which only a new install could bring back. */
    public void configured(StoredToken grant) {
        context.database().run(tx -> {
            InstallationTable table = new InstallationTable(tx);
            table.lock(grant.workspace());
            workspaces.installed(tx, grant.workspace(), null);
            if (table.find(grant.workspace()).map(StoredToken::sealedToken).isPresent()) {
                table.setInstalledAt(grant.workspace(), context.now());
            } else {
                table.put(grant, context.now());
            }
        });
    }

    public Optional<StoredToken> find(String workspace) {
        return context.database().get(tx -> new InstallationTable(tx).find(workspace));
    }

    public List<StoredToken> all() {
        return context.database().get(tx -> new InstallationTable(tx).all());
    }

    /** Returns false, and changes nothing, unless that is the workspace's present token. */
    public boolean revoked(String workspace, String fingerprint) {
        return end(workspace, table -> table.removeIfToken(workspace, fingerprint));
    }

    /** Returns false, and changes nothing, if the app has been installed since. */
    public boolean removedAt(String workspace, Instant at) {
        return end(workspace, table -> table.removeIfOlder(workspace, at));
    }

    private boolean end(String workspace, Predicate<InstallationTable> remove) {
        return context.database().get(tx -> {
            InstallationTable table = new InstallationTable(tx);
            table.lock(workspace);
            boolean ended = remove.test(table);
            if (ended) {
                workspaces.uninstalled(tx, workspace);
            }
            return ended;
        });
    }
}
