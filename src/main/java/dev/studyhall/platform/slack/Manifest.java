package dev.studyhall.platform.slack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The app's description for Slack. */
public final class Manifest {
    /** Each scope that the bot cannot do without, and what it is for. */
    public static final Map<String, String> SCOPES = Collections.unmodifiableMap(new TreeMap<>(Map.of(
            "commands",
            "take the slash command",
            "chat:write",
            "post questions",
            "channels:read",
            "see whether it is in a public channel",
            "groups:read",
            "see whether it is in a private channel",
            "channels:join",
            "join a public channel when it is set up",
            "im:write",
            "put files in direct messages, and find its messages there",
            "files:read",
            "fetch a file that a member imports",
            "files:write",
            "hand over an export, and post charts",
            "users:read",
            "read an organiser's time zone and recognise admins")));

    /** Used to find the bot's own messages, such as one whose reply was lost, and to hear direct messages. */
    public static final List<String> HISTORY_SCOPES = List.of("channels:history", "groups:history", "im:history");

    private Manifest() {}

    /**
     * Builds the manifest.
     *
     * @param requestUrl where Slack should send requests, or null for Socket Mode
     */
    public static ObjectNode of(String command, boolean history, @Nullable String requestUrl) {
        ObjectNode manifest = JsonNodeFactory.instance.objectNode();
        manifest.putObject("display_information")
                .put("name", "Studyhall")
                .put(
                        "description",
                        "Daily certification exam questions, option-by-option breakdowns and team leaderboards.")
                .put("background_color", "#1f3a5f");

        ObjectNode features = manifest.putObject("features");
        features.putObject("bot_user").put("display_name", "Studyhall").put("always_online", true);
        features.putObject("app_home")
                .put("home_tab_enabled", true)
                .put("messages_tab_enabled", true)
                .put("messages_tab_read_only_enabled", false);
        ObjectNode slash = features.putArray("slash_commands")
                .addObject()
                .put("command", command)
                .put("description", "Practise for an exam, or run this channel's daily question")
                .put("usage_hint", "today | pmle | setup | help")
                .put("should_escape", false);

        ArrayNode scopes =
                manifest.putObject("oauth_config").putObject("scopes").putArray("bot");
        scopes(history).forEach(scopes::add);

        ObjectNode settings = manifest.putObject("settings")
                .put("socket_mode_enabled", requestUrl == null)
                .put("org_deploy_enabled", false)
                .put("token_rotation_enabled", false);
        ObjectNode interactivity = settings.putObject("interactivity").put("is_enabled", true);
        ObjectNode events = settings.putObject("event_subscriptions");
        ArrayNode botEvents = events.putArray("bot_events")
                .add("app_home_opened")
                .add("app_uninstalled")
                .add("tokens_revoked")
                .add("channel_id_changed");
        if (history) {
            botEvents.add("message.im");
        }
        if (requestUrl != null) {
            events.put("request_url", requestUrl);
            slash.put("url", requestUrl);
            interactivity.put("request_url", requestUrl);
        }
        return manifest;
    }

    /** For an app that any workspace can install, and whose installs come back to {@code redirectUrl}. */
    public static ObjectNode distributed(String command, boolean history, String requestUrl, String redirectUrl) {
        ObjectNode manifest = of(command, history, requestUrl);
        manifest.withObject("/oauth_config").putArray("redirect_urls").add(redirectUrl);
        return manifest;
    }

    public static List<String> scopes(boolean history) {
        return Stream.concat(SCOPES.keySet().stream(), history ? HISTORY_SCOPES.stream() : Stream.empty())
                .toList();
    }

    /** Opens Slack's "create an app" page with the manifest filled in. */
    public static String link(JsonNode manifest) {
        return "https://api.slack.com/apps?new_app=1&manifest_json="
                + URLEncoder.encode(manifest.toString(), UTF_8).replace("+", "%20");
    }
}
