package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.wire.Json;

/** A bot may delete only what it posted or uploaded itself. */
final class DeleteMethods {
    private final Workspace workspace;

    DeleteMethods(Workspace workspace) {
        this.workspace = workspace;
    }

    ObjectNode message(ApiRequest request) {
        request.requireScope("chat:write");
        Channel channel = workspace.directory.requireChannel(request.required("channel"));
        DirectoryMethods.requireVisible(channel);
        String ts = request.required("ts");
        Message message = channel.find(ts)
                .orElseThrow(() -> SlackErrorException.of("message_not_found", "no message has the ts " + ts));
        if (!message.json().has("bot_id")) {
            throw SlackErrorException.violation("cant_delete_message", "somebody else wrote the message");
        }
        channel.delete(message);
        return Json.object().put("channel", channel.id()).put("ts", ts);
    }

    ObjectNode file(ApiRequest request) {
        request.requireScope("files:write");
        SlackFile file = workspace.files.require(request.required("file"));
        if (!file.json().path("user").asText().equals(workspace.botUserId())) {
            throw SlackErrorException.violation("cant_delete_file", "somebody else uploaded the file");
        }
        workspace.files.remove(file);
        return Json.object();
    }
}
