package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.wire.Json;
import java.util.Optional;

final class ChatMethods {
    private static final int UPDATE_TEXT_LIMIT = 4000;

    private final Workspace workspace;

    ChatMethods(Workspace workspace) {
        this.workspace = workspace;
    }

    ObjectNode postMessage(ApiRequest request) {
        request.requireScope("chat:write");
        MessageContent content = MessageContent.read(request.args(), workspace);
        Channel channel = writable(request);
        if (channel.kind() == Channel.Kind.DIRECT
                && workspace.app.isDisabled("/features/app_home/messages_tab_enabled")) {
            throw SlackErrorException.of("messages_tab_disabled", "the manifest turns the Messages tab off");
        }
        return describe(channel.post(content, request.optional("thread_ts"), request.flag("reply_broadcast")));
    }

    ObjectNode postEphemeral(ApiRequest request) {
        request.requireScope("chat:write");
        MessageContent content = MessageContent.read(request.args(), workspace);
        if (!content.metadata().isMissingNode()) {
            throw SlackErrorException.violation("invalid_arguments", "an ephemeral message carries no metadata");
        }
        Channel channel = writable(request);
        Person reader = workspace
                .directory
                .person(request.required("user"))
                .filter(channel::has)
                .orElseThrow(() -> SlackErrorException.of("user_not_in_channel", "the user is not in " + channel));
        Message message = reader.inbox().show(channel, content, request.optional("thread_ts"));
        return Json.object().put("message_ts", message.ts());
    }

    ObjectNode update(ApiRequest request) {
        request.requireScope("chat:write");
        MessageContent content = MessageContent.read(request.args(), workspace);
        if (content.text().codePoints().count() > UPDATE_TEXT_LIMIT) {
            throw SlackErrorException.violation(
                    "msg_too_long", "an update allows " + UPDATE_TEXT_LIMIT + " characters of text");
        }
        // Only a new message can be addressed to a user id.
        Channel channel = writable(request, workspace.directory.requireChannel(request.required("channel")));
        String ts = request.required("ts");
        if (channel.find(ts).filter(message -> !message.json().has("bot_id")).isPresent()) {
            throw SlackErrorException.of("cant_update_message", "somebody else wrote the message");
        }
        return describe(channel.rewrite(ts, content)).put("text", content.text());
    }

    private Channel writable(ApiRequest request) {
        String id = request.required("channel");
        Optional<Person> person = workspace.directory.person(id);
        Channel channel =
                person.isPresent() ? workspace.directory.botChat(person.get()) : workspace.directory.requireChannel(id);
        return writable(request, channel);
    }

    private static Channel writable(ApiRequest request, Channel channel) {
        DirectoryMethods.requireVisible(channel);
        if (channel.isArchived()) {
            throw SlackErrorException.of("is_archived", channel + " is archived");
        }
        if (!channel.hasBot()) {
            if (!request.granted().contains("chat:write.public")) {
                throw SlackErrorException.of(
                        "not_in_channel", "the bot is not in " + channel + " and lacks chat:write.public");
            }
            request.requireScope("chat:write.public");
        }
        return channel;
    }

    private static ObjectNode describe(Message message) {
        return Json.object()
                .put("channel", message.channelId())
                .put("ts", message.ts())
                .set("message", message.json());
    }
}
