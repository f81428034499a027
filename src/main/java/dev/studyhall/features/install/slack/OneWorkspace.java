package dev.studyhall.features.install.slack;

import dev.studyhall.features.install.Installations;
import dev.studyhall.features.install.Secrets;
import dev.studyhall.features.install.StoredToken;
import dev.studyhall.features.install.Workspaces;
import dev.studyhall.platform.slack.ServedWorkspaces;
import dev.studyhall.platform.slack.api.Installation;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The workspace of {@code SLACK_BOT_TOKEN}. Only the token's fingerprint is stored. */
public final class OneWorkspace implements ServedWorkspaces {
    private static final Logger LOG = LoggerFactory.getLogger(OneWorkspace.class);

    private final SlackApi api;
    private final Installations installations;
    private final Bot bot;
    private final StoredToken grant;
    private volatile boolean gone;

    public OneWorkspace(SlackApi api, Installations installations, Installation installation) {
        this.api = api;
        this.installations = installations;
        this.bot = installation.bot();
        this.grant = new StoredToken(installation.workspace(), bot.userId(), Secrets.digest(bot.token()), null);
        installations.configured(grant);
    }

    @Override
    public Optional<Bot> of(String workspace) {
        return workspace.equals(grant.workspace()) ? Optional.of(bot) : Optional.empty();
    }

    @Override
    public Optional<Bot> reread(String workspace) {
        return of(workspace);
    }

    /** A request after an uninstall shows that the app is back. If the token works too, no restart will say so. */
    @Override
    public boolean serves(String workspace) {
        boolean ours = workspace.equals(grant.workspace());
        if (ours
                && gone
                && api.callQuickly(bot.token(), slack -> slack.authTest(request -> request))
                        .ok()
                        .isPresent()) {
            installations.configured(grant);
            gone = false;
        }
        return ours && !gone;
    }

    @Override
    public String hostOf(String team) {
        return grant.workspace();
    }

    @Override
    public Phrase notServed() {
        return Phrase.of(
                "Studyhall has no working token for this workspace. Ask whoever runs it to run `studyhall doctor`.");
    }

    @Override
    public void revoked(String workspace, Bot dead) {
        installations.revoked(workspace, grant.fingerprint());
        end();
    }

    @Override
    public boolean removedAt(String workspace, Instant at) {
        boolean ended = workspace.equals(grant.workspace()) && isStoredBot() && installations.removedAt(workspace, at);
        if (ended) {
            end();
        }
        return ended;
    }

    @Override
    public boolean isUsable() {
        return !gone;
    }

    /** A database of many workspaces may hold another app's token for this one, and that app is still installed. */
    private boolean isStoredBot() {
        return installations.find(grant.workspace()).map(StoredToken::botUser).equals(Optional.of(grant.botUser()));
    }

    private void end() {
        if (!gone) {
            LOG.error(
                    "The app was uninstalled, or SLACK_BOT_TOKEN revoked. Install it again and restart with the new token; otherwise the workspace's data is deleted in {} days",
                    Workspaces.GRACE.toDays());
        }
        gone = true;
    }
}
