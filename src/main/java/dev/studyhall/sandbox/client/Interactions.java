package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.api.ResponseUrls;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.wire.EventDelivery;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.Transport;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns what a person does into a delivery, after making sure that a real client would let them do it. */
public final class Interactions {
    private final Workspace workspace;

    public Interactions(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Payloads share JSON with the surfaces they describe, so an edit gets a copy. */
    public static UnaryOperator<ObjectNode> editing(Consumer<ObjectNode> edit) {
        return payload -> {
            ObjectNode copy = payload.deepCopy();
            edit.accept(copy);
            return copy;
        };
    }

    public Ack command(Person person, Channel channel, String line) {
        requireCanWrite(person, channel);
        requireOwnApp(person);
        String[] words = line.strip().split("\\s+", 2);
        if (!workspace.installation.scopes().contains("commands") || !workspace.app.hasCommand(words[0])) {
            throw new IllegalArgumentException(words[0] + " is not a command of the installed app");
        }
        workspace.activity.recordScopes(List.of("commands"));
        ObjectNode payload = workspace.payloads.command(person, channel, words[0], words.length > 1 ? words[1] : "");
        return workspace.shared.sender.send(new EventDelivery(Transport.Kind.SLASH_COMMANDS, payload), line, body -> {
            if (ResponseUrls.hasContent(body)) {
                workspace.responseUrls.reply(person, channel, body);
            }
        });
    }

    public Message say(Person person, Channel channel, String text) {
        requireCanWrite(person, channel);
        Message message = channel.append(
                Json.object()
                        .put("type", "message")
                        .put("user", person.id())
                        .put("text", text)
                        .put("ts", workspace.shared.nextTs()),
                List.of());
        workspace.activity.changed();
        workspace.announce(channel, message);
        return message;
    }

    public Ack press(Person person, Surface surface, Control button, UnaryOperator<ObjectNode> edit) {
        if (!button.isButton()) {
            throw new IllegalArgumentException(button.actionId() + " is a " + button.type() + ", not a button");
        }
        return sendBlockAction(person, surface, button, NullNode.getInstance(), edit);
    }

    public Optional<Ack> enter(Person person, Surface surface, Control control, List<String> values) {
        JsonNode value = InputValues.of(control, values);
        if (control.keepsState()) {
            workspace.drafts.put(person.id(), surface, control, value);
            workspace.activity.changed();
        }
        return control.dispatches()
                ? Optional.of(sendBlockAction(person, surface, control, value, UnaryOperator.identity()))
                : Optional.empty();
    }

    /** One box at a time, each on the newest version, since the app may redraw after any of them. */
    public void tick(Person person, Surface surface, List<String> labels) {
        List<CheckboxClicks.Step> steps = CheckboxClicks.plan(
                current(person, surface), labels, group -> workspace.drafts.value(person.id(), surface, group));
        for (CheckboxClicks.Step step : steps) {
            Surface now = current(person, surface);
            Control group =
                    ControlFinder.byId(now, step.group().blockId(), step.group().actionId());
            enter(person, now, group, step.values());
        }
    }

    public Ack openHome(Person person) {
        requireOwnApp(person);
        if (!workspace.app.hasHomeTab() || !workspace.app.subscribesTo("app_home_opened")) {
            throw new IllegalStateException("The manifest must turn the Home tab on and ask for app_home_opened");
        }
        ObjectNode event = Json.object()
                .put("type", "app_home_opened")
                .put("user", person.id())
                .put("channel", person.botChat().id())
                .put("tab", "home");
        person.home().ifPresent(view -> event.set("view", view.json()));
        return workspace.sendEvent(event);
    }

    public Optional<Surface> find(Person person, String surfaceId) {
        int colon = surfaceId.indexOf(':');
        if (colon < 0) {
            return Stream.concat(person.modal().stream(), person.home().stream())
                    .filter(view -> view.id().equals(surfaceId))
                    .map(Surface.class::cast)
                    .findFirst();
        }
        String ts = surfaceId.substring(colon + 1);
        return workspace
                .directory
                .channelByAnyId(surfaceId.substring(0, colon))
                .filter(channel -> channel.isOpenTo(person))
                .flatMap(channel -> channel.find(ts).or(() -> person.inbox().find(ts)))
                .map(Surface.class::cast);
    }

    public Surface current(Person person, Surface snapshot) {
        return find(person, snapshot.id()).orElseThrow(() -> cannotSee(person, snapshot));
    }

    /** A snapshot may be out of date or gone, but it has to be one that the person was allowed to see. */
    public Surface requireWasVisible(Person person, Surface snapshot) {
        if (!wasVisibleTo(person, snapshot)) {
            throw cannotSee(person, snapshot);
        }
        return snapshot;
    }

    private boolean wasVisibleTo(Person person, Surface snapshot) {
        if (snapshot instanceof Message message) {
            return message.isEphemeral()
                    ? person.id().equals(message.onlyFor())
                    : workspace.directory.channelOf(message).isOpenTo(person);
        }
        return person.id().equals(((View) snapshot).ownerId());
    }

    private Ack sendBlockAction(
            Person person, Surface surface, Control control, JsonNode value, UnaryOperator<ObjectNode> edit) {
        workspace.installation.requirePresent();
        if (workspace.app.isDisabled("/settings/interactivity/is_enabled")) {
            throw new IllegalStateException("The manifest turns interactivity off");
        }
        ObjectNode payload = edit.apply(workspace.payloads.blockAction(person, surface, control, value));
        return workspace.shared.sender.send(Transport.Kind.INTERACTIVE, "block_actions " + control.actionId(), payload);
    }

    private void requireOwnApp(Person person) {
        workspace.installation.requirePresent();
        if (person.isGuest()) {
            throw new IllegalStateException(person + " is a guest, and has neither the app's command nor its Home");
        }
    }

    private static void requireCanWrite(Person person, Channel channel) {
        if (!channel.has(person) || channel.isArchived()) {
            throw new IllegalStateException(
                    person + " cannot write in " + channel + ": not a member, or it is archived");
        }
    }

    private static IllegalStateException cannotSee(Person person, Surface surface) {
        return new IllegalStateException(person + " cannot see " + surface);
    }
}
