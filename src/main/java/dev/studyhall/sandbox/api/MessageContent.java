package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.blockkit.BlockRules;
import dev.studyhall.sandbox.install.RegisteredApp;
import dev.studyhall.sandbox.wire.Json;

/** The checked body of a message, by whichever route it came. Blocks and metadata are missing nodes when absent. */
public record MessageContent(String text, JsonNode blocks, JsonNode metadata, boolean linkNames) {
    private static final int MAX_TEXT_LENGTH = 40_000;

    static MessageContent read(JsonNode body, Workspace workspace) {
        JsonNode blocks = body.path("blocks");
        if (body.hasNonNull("blocks")) {
            if (!blocks.isArray()) {
                throw SlackErrorException.violation("invalid_blocks_format", "blocks must be a JSON array");
            }
            SlackErrorException.throwIfAny("invalid_blocks", BlockRules.checkMessage(blocks));
            SlackErrorException.throwIfAny("msg_blocks_too_long", BlockRules.checkMessageSize(blocks));
            workspace.files.checkImages(blocks, "invalid_blocks", "/blocks");
        }
        if (!body.path("attachments").isEmpty()) {
            throw SlackErrorException.violation(
                    "invalid_attachments", "the sandbox cannot show attachments; use blocks");
        }
        String text = body.path("text").asText("");
        if (text.isBlank() && blocks.isEmpty()) {
            throw SlackErrorException.violation("no_text", "a message needs text or blocks");
        }
        return new MessageContent(
                text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)),
                blocks.isEmpty() ? MissingNode.getInstance() : workspace.withIds(blocks),
                metadata(body),
                ApiRequest.isTrue(body.path("link_names")));
    }

    /** What goes with a shared file, which may be nothing. Slack ignores the blocks when there is a comment. */
    static MessageContent comment(ApiRequest request, Workspace workspace) {
        String text = request.optional("initial_comment");
        return text.isEmpty() && request.args().hasNonNull("blocks")
                ? read(Json.object().set("blocks", request.args().path("blocks")), workspace)
                : new MessageContent(text, MissingNode.getInstance(), MissingNode.getInstance(), false);
    }

    /** Old blocks go when there are no new ones, whereas old metadata stays. */
    public void writeTo(ObjectNode message) {
        message.put("text", text).remove("blocks");
        if (!blocks.isMissingNode()) {
            message.set("blocks", blocks);
        }
        if (!metadata.isMissingNode()) {
            message.set("metadata", metadata);
        }
    }

    /** Builds a bot message with a new ts. It is in the thread {@code threadTs} unless that is empty. */
    public ObjectNode toNewMessage(Workspace workspace, String threadTs) {
        ObjectNode message = Json.object()
                .put("type", "message")
                .put("user", workspace.botUserId())
                .put("bot_id", workspace.installation.botId)
                .put("app_id", RegisteredApp.ID)
                .put("team", workspace.teamId())
                .put("ts", workspace.shared.nextTs());
        if (!threadTs.isEmpty()) {
            message.put("thread_ts", threadTs);
        }
        writeTo(message);
        return message;
    }

    private static JsonNode metadata(JsonNode body) {
        if (!body.hasNonNull("metadata")) {
            return MissingNode.getInstance();
        }
        JsonNode metadata = body.path("metadata");
        if (metadata.path("event_type").asText("").isEmpty()
                || !metadata.path("event_payload").isObject()) {
            throw SlackErrorException.violation(
                    "invalid_metadata_format", "metadata needs an event_type and an event_payload object");
        }
        return metadata;
    }
}
