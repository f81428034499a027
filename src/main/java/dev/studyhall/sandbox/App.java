package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/** The app's credentials and manifest, which are the same in every workspace. */
final class App {
    static final String ID = "A0SANDBOX";
    static final String CLIENT_ID = "1000000000.2000000000";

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

    final String token = "xapp-sandbox-" + secret();
    final String signingSecret = secret();
    final String clientSecret = secret();

    /** Until one is given, the app has every scope, every event and {@code /quiz}. */
    private volatile JsonNode manifest = Json.object();

    static String secret() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    void configure(JsonNode newManifest) {
        manifest = newManifest.deepCopy();
    }

    List<String> scopes() {
        return manifest.isEmpty() ? EVERY_SCOPE : listed("/oauth_config/scopes/bot");
    }

    boolean hasCommand(String command) {
        return manifest.isEmpty()
                ? command.equals("/quiz")
                : manifest.at("/features/slash_commands")
                        .findValuesAsText("command")
                        .contains(command);
    }

    boolean subscribesTo(String event) {
        return manifest.isEmpty()
                || listed("/settings/event_subscriptions/bot_events").contains(event);
    }

    /** Slack also accepts a listed URL followed by a path or a query. */
    boolean redirectsTo(String url) {
        Predicate<String> covers = base -> url.equals(base) || url.startsWith(base + "/") || url.startsWith(base + "?");
        return manifest.isEmpty()
                || listed("/oauth_config/redirect_urls").stream().anyMatch(covers);
    }

    boolean hasHomeTab() {
        return manifest.isEmpty()
                || manifest.at("/features/app_home/home_tab_enabled").asBoolean();
    }

    boolean isDisabled(String manifestPointer) {
        return !manifest.at(manifestPointer).asBoolean(true);
    }

    private List<String> listed(String manifestPointer) {
        return manifest.at(manifestPointer).valueStream().map(JsonNode::asText).toList();
    }
}
