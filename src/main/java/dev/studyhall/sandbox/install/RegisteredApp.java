package dev.studyhall.sandbox.install;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/** The app's credentials and manifest, which are the same in every workspace. */
public final class RegisteredApp {
    public static final String ID = "A0SANDBOX";
    public static final String CLIENT_ID = "1000000000.2000000000";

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

    public final String token = "xapp-sandbox-" + secret();
    public final String signingSecret = secret();
    public final String clientSecret = secret();

    /** Until one is given, the app has every scope, every event and {@code /quiz}. */
    private volatile JsonNode manifest = Json.object();

    static String secret() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    public void configure(JsonNode newManifest) {
        manifest = newManifest.deepCopy();
    }

    public List<String> scopes() {
        return manifest.isEmpty() ? EVERY_SCOPE : listed("/oauth_config/scopes/bot");
    }

    public boolean hasCommand(String command) {
        return manifest.isEmpty()
                ? command.equals("/quiz")
                : manifest.at("/features/slash_commands")
                        .findValuesAsText("command")
                        .contains(command);
    }

    public boolean subscribesTo(String event) {
        return manifest.isEmpty()
                || listed("/settings/event_subscriptions/bot_events").contains(event);
    }

    /** Slack also accepts a listed URL followed by a path or a query. */
    boolean redirectsTo(String url) {
        Predicate<String> covers = base -> url.equals(base) || url.startsWith(base + "/") || url.startsWith(base + "?");
        return manifest.isEmpty()
                || listed("/oauth_config/redirect_urls").stream().anyMatch(covers);
    }

    public boolean hasHomeTab() {
        return manifest.isEmpty()
                || manifest.at("/features/app_home/home_tab_enabled").asBoolean();
    }

    public boolean isDisabled(String manifestPointer) {
        return !manifest.at(manifestPointer).asBoolean(true);
    }

    private List<String> listed(String manifestPointer) {
        return manifest.at(manifestPointer).valueStream().map(JsonNode::asText).toList();
    }
}
