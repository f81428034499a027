package dev.studyhall.sandbox.install;

import dev.studyhall.sandbox.api.SlackErrorException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The app's installation in one workspace: its bot, its token and the scopes that were granted. */
public final class AppInstallation {
    private enum State {
        ABSENT,
        ACTIVE,
        REVOKED
    }

    public final String botId;
    public final String botUserId;

    private final Consumer<String> onNewToken;
    private State state = State.ABSENT;
    private String token = "";
    private List<String> scopes = List.of();

    public AppInstallation(String key, Consumer<String> onNewToken) {
        this.botId = "B" + key;
        this.botUserId = "U" + key;
        this.onNewToken = onNewToken;
    }

    /** Scopes accumulate and a live token is kept, so installing twice is harmless. */
    public synchronized void install(List<String> asked) {
        if (state != State.ACTIVE) {
            token = "xoxb-sandbox-" + RegisteredApp.secret();
            onNewToken.accept(token);
        }
        scopes = Stream.concat(scopes.stream(), asked.stream()).distinct().toList();
        state = State.ACTIVE;
    }

    /** A shortcut that Slack does not have: scopes can shrink, and a revoked token works again. */
    public synchronized void regrant(List<String> exactly) {
        if (isPresent()) {
            scopes = exactly;
            state = State.ACTIVE;
        }
    }

    public synchronized void revoke() {
        requirePresent();
        state = State.REVOKED;
    }

    public synchronized void remove() {
        requirePresent();
        state = State.ABSENT;
        scopes = List.of();
    }

    public synchronized boolean isPresent() {
        return state != State.ABSENT;
    }

    public void requirePresent() {
        if (!isPresent()) {
            throw new IllegalStateException("The app is not installed in this workspace");
        }
    }

    public synchronized String token() {
        if (token.isEmpty()) {
            throw new IllegalStateException("The app was never installed in this workspace");
        }
        return token;
    }

    public synchronized List<String> scopes() {
        return scopes;
    }

    public synchronized void authenticate(String given) {
        if (!given.equals(token)) {
            throw SlackErrorException.of("invalid_auth", "a later install replaced the token");
        }
        if (state == State.ABSENT) {
            throw SlackErrorException.of("account_inactive", "the app was uninstalled");
        }
        if (state == State.REVOKED) {
            throw SlackErrorException.of("token_revoked", "the bot token was revoked");
        }
    }
}
