package dev.studyhall.sandbox.events;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.install.RegisteredApp;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;

/** The JSON that Slack sends to an app. */
public final class Payloads {
    private final Workspace workspace;

    public Payloads(Workspace workspace) {
        this.workspace = workspace;
    }

    public ObjectNode command(Person person, Channel channel, String command, String text) {
        return Json.object()
                .put("token", "unused")
                .put("team_id", workspace.teamId())
                .put("team_domain", workspace.name())
                .put("api_app_id", RegisteredApp.ID)
                .put("is_enterprise_install", "false")
                .put("channel_id", channel.id())
                .put("channel_name", nameOf(channel))
                .put("user_id", person.id())
                .put("user_name", person.name())
                .put("command", command)
                .put("text", text)
                .put("response_url", workspace.responseUrls.issue(person, channel, null))
                .put("trigger_id", workspace.triggers.issue(person));
    }

    public ObjectNode blockAction(Person person, Surface surface, Control control, JsonNode value) {
        ObjectNode payload =
                interaction("block_actions", person, surface).put("trigger_id", workspace.triggers.issue(person));
        payload.putArray("actions").add(action(control, value));
        if (surface instanceof View view) {
            payload.putObject("container").put("type", "view").put("view_id", view.id());
            payload.set("view", withState(view));
        } else if (surface instanceof Message message) {
            addMessage(payload, person, message);
        }
        return payload;
    }

    public ObjectNode submission(Person person, View view) {
        ObjectNode payload =
                interaction("view_submission", person, view).put("trigger_id", workspace.triggers.issue(person));
        payload.putArray("response_urls");
        return payload.set("view", withState(view));
    }

    public ObjectNode viewClosed(Person person, View view, boolean cleared) {
        return interaction("view_closed", person, view)
                .put("is_cleared", cleared)
                .set("view", withState(view));
    }

    ObjectNode event(ObjectNode event) {
        ObjectNode payload = Json.object()
                .put("type", "event_callback")
                .put("token", "unused")
                .put("team_id", workspace.teamId())
                .put("api_app_id", RegisteredApp.ID)
                .put("event_id", workspace.nextId("Ev"))
                .put("event_time", workspace.clock.instant().getEpochSecond());
        // An event that is sent after an uninstall has no authorizations.
        if (workspace.isInstalled()) {
            payload.putArray("authorizations")
                    .addObject()
                    .put("team_id", workspace.teamId())
                    .put("user_id", workspace.botUserId())
                    .put("is_bot", true)
                    .put("is_enterprise_install", false);
        }
        return payload.set("event", event.deepCopy().put("event_ts", workspace.shared.nextTs()));
    }

    private void addMessage(ObjectNode payload, Person person, Message message) {
        Channel channel = workspace.directory.channelOf(message);
        ObjectNode container = payload.putObject("container")
                .put("type", "message")
                .put("message_ts", message.ts())
                .put("channel_id", channel.id())
                .put("is_ephemeral", message.isEphemeral());
        message.threadTs().ifPresent(ts -> container.put("thread_ts", ts));
        payload.putObject("channel").put("id", channel.id()).put("name", nameOf(channel));
        payload.put("response_url", workspace.responseUrls.issue(person, channel, message));
        payload.set("state", workspace.drafts.state(person.id(), message));
        if (!message.isEphemeral()) {
            payload.set("message", message.json());
        }
    }

    private ObjectNode action(Control control, JsonNode value) {
        ObjectNode action = Json.object()
                .put("type", control.type())
                .put("block_id", control.blockId())
                .put("action_id", control.actionId())
                .put("action_ts", workspace.shared.nextTs());
        if (!control.isButton()) {
            return action.set(control.valueName(), value);
        }
        for (String name : List.of("text", "value", "url", "style")) {
            if (control.element().has(name)) {
                action.set(name, control.element().get(name));
            }
        }
        return action;
    }

    private ObjectNode withState(View view) {
        ObjectNode json = Json.object();
        view.json().forEachEntry(json::set);
        return json.set("state", workspace.drafts.state(view.ownerId(), view));
    }

    /** In a view, {@code team} is the person's own, so only {@code app_installed_team_id} names the installation. */
    private ObjectNode interaction(String type, Person person, Surface surface) {
        ObjectNode payload = Json.object()
                .put("type", type)
                .put("token", "unused")
                .put("api_app_id", RegisteredApp.ID)
                .put("is_enterprise_install", false)
                .putNull("enterprise");
        boolean foreign = person.isGuest() && surface instanceof View;
        payload.putObject("team")
                .put("id", foreign ? person.teamId() : workspace.teamId())
                .put("domain", foreign ? "elsewhere" : workspace.name());
        payload.putObject("user")
                .put("id", person.id())
                .put("username", person.name())
                .put("name", person.name())
                .put("team_id", person.teamId());
        return payload;
    }

    private static String nameOf(Channel channel) {
        return switch (channel.kind()) {
            case PUBLIC -> channel.name();
            case PRIVATE -> "privategroup";
            case DIRECT -> "directmessage";
        };
    }
}
