package dev.studyhall.sandbox;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The app's installation in one workspace: its bot, its token and the scopes that were granted. */
final class Installation {
    private enum State {
        ABSENT,
        ACTIVE,
        REVOKED
    }

    final String botId;
    final String botUserId;

    private final Consumer<String> onNewToken;
    private State state = State.ABSENT;
    private String token = "";
    private List<String> scopes = List.of();

    Installation(String key, Consumer<String> onNewToken) {
        this.botId = "B" + key;
        this.botUserId = "U" + key;
        this.onNewToken = onNewToken;
    }

    /** Scopes accumulate and a live token is kept, so installing twice is harmless. */
    synchronized void install(List<String> asked) {
        if (state != State.ACTIVE) {
            token = "xoxb-sandbox-" + App.secret();
            onNewToken.accept(token);
        }
        scopes = Stream.concat(scopes.stream(), asked.stream()).distinct().toList();
        state = State.ACTIVE;
    }

    /** A shortcut that Slack does not have: scopes can shrink, and a revoked token works again. */
    synchronized void regrant(List<String> exactly) {
        if (isPresent()) {
            scopes = exactly;
            state = State.ACTIVE;
        }
    }

    synchronized void revoke() {
        requirePresent();
        state = State.REVOKED;
    }

    synchronized void remove() {
        requirePresent();
        state = State.ABSENT;
        scopes = List.of();
    }

    synchronized boolean isPresent() {
        return state != State.ABSENT;
    }

    void requirePresent() {
        if (!isPresent()) {
            throw new IllegalStateException("The app is not installed in this workspace");
        }
    }

    synchronized String token() {
        if (token.isEmpty()) {
            throw new IllegalStateException("The app was never installed in this workspace");
        }
        return token;
    }

    synchronized List<String> scopes() {
        return scopes;
    }

    synchronized void authenticate(String given) {
        if (!given.equals(token)) {
            throw Refusal.of("invalid_auth", "a later install replaced the token");
        }
        if (state == State.ABSENT) {
            throw Refusal.of("account_inactive", "the app was uninstalled");
        }
        if (state == State.REVOKED) {
            throw Refusal.of("token_revoked", "the bot token was revoked");
        }
    }
}
