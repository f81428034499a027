package dev.studyhall.sandbox.preview;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.wire.Json;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one person's client holds, as JSON. Nothing private to anyone else leaves the server. */
record PageState(Sandbox slack, PreviewHost host, Person person) {
    private static final String APP_CHAT = "app";

    Channel conversation(String key) {
        List<Channel> all = conversations();
        return all.stream().filter(it -> key(it).equals(key)).findFirst().orElse(all.get(0));
    }

    ObjectNode of(Channel open) {
        ObjectNode json = Json.object()
                .put("now", host.now().getEpochSecond())
                .put("as", person.id())
                .put("in", key(open))
                .put("app", slack.botUserId());
        ArrayNode people = json.putArray("people");
        slack.people()
                .forEach(it -> people.addObject()
                        .put("id", it.id())
                        .put("name", it.name())
                        .put("zone", it.zone().getId())
                        .put("caption", host.caption(it)));
        ArrayNode conversations = json.putArray("conversations");
        conversations()
                .forEach(it -> conversations
                        .addObject()
                        .put("key", key(it))
                        .put("id", it.id())
                        .put("name", it.name())
                        .put("hasApp", it.hasBot())
                        .put("count", it.messages().size()));
        ArrayNode messages = json.putArray("messages");
        for (Message message : person.sees(open)) {
            ArrayNode replies = add(messages, message).putArray("replies");
            thread(open, message).forEach(reply -> add(replies, reply));
        }
        person.modal().ifPresent(view -> json.set("modal", view(view)));
        person.home().ifPresent(view -> json.set("home", view(view)));
        return json;
    }

    private List<Channel> conversations() {
        return Stream.concat(
                        slack.channels().stream().filter(it -> it.kind() != Channel.Kind.DIRECT && it.has(person)),
                        Stream.of(person.botChat()))
                .toList();
    }

    /** Everyone's chat with the app has one key, so that it stays open when the page switches person. */
    private String key(Channel channel) {
        return channel.kind() == Channel.Kind.DIRECT ? APP_CHAT : channel.id();
    }

    private Stream<Message> thread(Channel channel, Message parent) {
        return Stream.concat(
                        channel.thread(parent).stream(),
                        person.ephemerals(channel).stream()
                                .filter(it -> it.threadTs().equals(Optional.of(parent.ts()))))
                .sorted(Comparator.comparing(Message::ts));
    }

    private ObjectNode add(ArrayNode list, Message message) {
        ObjectNode json = list.addObject()
                .put("id", message.id())
                .put("user", message.json().path("user").asText())
                .put("at", message.postedAt().getEpochSecond())
                .put("text", message.fallbackText())
                .put("private", message.isEphemeral())
                .put("edits", message.edits());
        json.set("blocks", message.blocks());
        message.json().path("files").forEach(json.putArray("files")::add);
        json.set("inputs", person.inputs(message));
        return json;
    }

    private ObjectNode view(View view) {
        ObjectNode json = view.json().deepCopy();
        json.remove(List.of("private_metadata", "state"));
        json.set("inputs", person.inputs(view));
        view.errors().forEach(json.putObject("errors")::put);
        return json;
    }
}
