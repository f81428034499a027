package dev.studyhall.features.install.slack;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.studyhall.features.install.Installations;
import dev.studyhall.features.install.OAuthApp;
import dev.studyhall.features.install.Secrets;
import dev.studyhall.features.install.TokenCipher;
import dev.studyhall.platform.slack.ServedWorkspaces;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The workspaces that came through OAuth. A token is remembered until Slack turns it down, and its absence never is,
 * so an install through one replica holds on all of them without a word between them.
 */
public final class ManyWorkspaces implements ServedWorkspaces {
    private static final Logger LOG = LoggerFactory.getLogger(ManyWorkspaces.class);

    private final Installations installations;
    private final TokenCipher cipher;
    private final String installUrl;
    private final Cache<String, Bot> known =
            Caffeine.newBuilder().maximumSize(20_000).build();

    public ManyWorkspaces(Installations installations, TokenCipher cipher, OAuthApp app) {
        this.installations = installations;
        this.cipher = cipher;
        this.installUrl = app.installUrl();
        // No reason to stop: if the key is lost, the workspaces need the bot running to install it again.
        cipher.complaint(installations.all()).ifPresent(LOG::error);
    }

    @Override
    public Optional<Bot> of(String workspace) {
        return Optional.ofNullable(known.getIfPresent(workspace)).or(() -> reread(workspace));
    }

    @Override
    public Optional<Bot> reread(String workspace) {
        Optional<Bot> bot = installations.find(workspace).flatMap(cipher::open);
        bot.ifPresentOrElse(present -> known.put(workspace, present), () -> known.invalidate(workspace));
        return bot;
    }

    @Override
    public boolean serves(String workspace) {
        return of(workspace).isPresent();
    }

    @Override
    public String hostOf(String team) {
        return team;
    }

    @Override
    public Phrase notServed() {
        return Phrase.of(
                "Studyhall has lost its access to this workspace. {} to carry on.",
                TextRun.link("Install it again", installUrl));
    }

    @Override
    public void revoked(String workspace, Bot bot) {
        ended(workspace, installations.revoked(workspace, Secrets.digest(bot.token())));
    }

    @Override
    public boolean removedAt(String workspace, Instant at) {
        return ended(workspace, installations.removedAt(workspace, at));
    }

    @Override
    public boolean isUsable() {
        return true;
    }

    void installed(String workspace, Bot bot, String installer) {
        installations.granted(cipher.seal(workspace, bot), installer);
        known.invalidate(workspace);
        LOG.info("Installed in workspace {}", workspace);
    }

    private boolean ended(String workspace, boolean news) {
        known.invalidate(workspace);
        if (news) {
            LOG.info("Uninstalled from workspace {}", workspace);
        }
        return news;
    }
}
