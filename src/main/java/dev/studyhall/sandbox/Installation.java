package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;
import java.util.UUID;

/** The app as the workspace knows it: its identity, credentials and what its manifest asked for. */
final class Installation {
    static final String TEAM_ID = "T0SANDBOX";
    static final String TEAM_NAME = "sandbox";
    static final String APP_ID = "A0SANDBOX";
    static final String BOT_ID = "B0SANDBOX";
    static final String BOT_USER_ID = "U0SANDBOX";

    private static final List<String> EVERY_SCOPE = List.of(
            "commands",
            "chat:write",
            "chat:write.public",
            "channels:history",
            "groups:history",
            "im:history",
            "channels:read",
            "groups:read",
            "im:read",
            "channels:join",
            "im:write",
            "users:read",
            "files:read",
            "files:write");

    final String botToken = "xoxb-sandbox-" + UUID.randomUUID();
    final String appToken = "xapp-sandbox-" + UUID.randomUUID();
    final String signingSecret = UUID.randomUUID().toString().replace("-", "");

    private volatile List<String> scopes = EVERY_SCOPE;
    private volatile List<String> commands = List.of("/quiz");
    private volatile JsonNode manifest = Json.object();
    private volatile boolean revoked;

    void install(JsonNode newManifest) {
        manifest = newManifest.deepCopy();
        scopes = manifest.at("/oauth_config/scopes/bot")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        commands = manifest.at("/features/slash_commands")
                .valueStream()
                .map(command -> command.path("command").asText())
                .toList();
        revoked = false;
    }

    void revoke() {
        revoked = true;
    }

    List<String> scopes() {
        return scopes;
    }

    boolean offers(String command) {
        return scopes.contains("commands") && commands.contains(command);
    }

    /** Until a manifest is installed, the app gets every event. */
    boolean subscribesTo(String event) {
        return manifest.isEmpty()
                || manifest.at("/settings/event_subscriptions/bot_events")
                        .valueStream()
                        .anyMatch(listed -> listed.asText().equals(event));
    }

    boolean hasHomeTab() {
        return manifest.isEmpty()
                || manifest.at("/features/app_home/home_tab_enabled").asBoolean();
    }

    boolean switchedOff(String manifestPointer) {
        return !manifest.at(manifestPointer).asBoolean(true);
    }

    void authenticate(String token, boolean needsAppToken) {
        if (token.isEmpty()) {
            throw Refusal.violation("not_authed", "no token was sent");
        }
        if (!token.equals(botToken) && !token.equals(appToken)) {
            throw Refusal.of("invalid_auth", "this workspace did not issue the token");
        }
        if (token.equals(appToken) != needsAppToken) {
            throw Refusal.of(
                    "not_allowed_token_type", "the method takes the " + (needsAppToken ? "app" : "bot") + " token");
        }
        if (revoked && !needsAppToken) {
            throw Refusal.of("token_revoked", "the bot token was revoked");
        }
    }
}
