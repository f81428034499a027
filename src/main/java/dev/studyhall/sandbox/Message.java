package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.api.MessageContent;
import dev.studyhall.sandbox.blockkit.VisibleText;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.wire.Json;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One version of a message. An ephemeral names its one reader in {@code onlyFor}. */
public record Message(
        String channelId, JsonNode json, @Nullable String onlyFor, int edits, Instant postedAt, List<SlackFile> files)
        implements Surface {
    @Override
    public String id() {
        return channelId + ":" + ts();
    }

    public String ts() {
        return json.path("ts").asText();
    }

    public Optional<String> threadTs() {
        return Optional.ofNullable(json.path("thread_ts").textValue());
    }

    public String fallbackText() {
        return json.path("text").asText();
    }

    /** A missing node when the message has none. */
    public JsonNode metadata() {
        return json.path("metadata");
    }

    public boolean isEphemeral() {
        return onlyFor != null;
    }

    @Override
    public JsonNode blocks() {
        return json.has("blocks") ? json.path("blocks") : Json.array();
    }

    @Override
    public String text() {
        return blocks().isEmpty() ? VisibleText.unescape(fallbackText()) : Surface.super.text();
    }

    @Override
    public String toString() {
        return (isEphemeral() ? "Ephemeral " : "Message ") + id() + "\n" + text();
    }

    boolean isTopLevel() {
        return threadTs().isEmpty() || json.path("subtype").asText().equals("thread_broadcast");
    }

    Message movedTo(String newChannelId) {
        return new Message(newChannelId, json, onlyFor, edits, postedAt, files);
    }

    public Message rewritten(MessageContent content) {
        ObjectNode next = json.deepCopy();
        content.writeTo(next);
        return new Message(channelId, next, onlyFor, edits + 1, postedAt, files);
    }
}
