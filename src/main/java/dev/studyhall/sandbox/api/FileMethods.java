package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.files.FileStore;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The three steps of an upload, and the two ways of reading a file back. */
final class FileMethods {
    static final String UPLOAD_PATH = "/upload/v1/";
    static final OutgoingResponse SIGN_IN_PAGE = OutgoingResponse.text(
            200,
            "text/html",
            "<!DOCTYPE html><html><head><title>Slack</title></head><body>Sign in to see this file.</body></html>");

    private static final Pattern DOWNLOAD = Pattern.compile(FileStore.PATH + "\\w+-(F\\w+)/.+");

    private record PendingUpload(
            String name,
            String altText,
            long length,
            @Nullable ByteBuffer received) {}

    private final Map<String, PendingUpload> uploads = new ConcurrentHashMap<>();
    private final Workspace workspace;

    FileMethods(Workspace workspace) {
        this.workspace = workspace;
    }

    ObjectNode info(ApiRequest request) {
        request.requireScope("files:read");
        return Json.object()
                .set("file", workspace.files.require(request.required("file")).json());
    }

    OutgoingResponse download(ApiRequest request, String path) {
        request.requireScope("files:read");
        Matcher address = DOWNLOAD.matcher(path);
        String fileId = address.matches() ? address.group(1) : path;
        return workspace.files.require(fileId).download();
    }

    ObjectNode uploadUrl(ApiRequest request) {
        request.requireScope("files:write");
        String length = request.required("length");
        if (!length.matches("[1-9]\\d{0,8}")) {
            throw SlackErrorException.violation(
                    "invalid_arguments", "length must be the file's size in bytes, and not zero");
        }
        // Slack's reference and its SDKs spell this argument differently.
        String altText = request.args().path("alt_txt").asText(request.optional("alt_text"));
        if (altText.codePoints().count() > 1000) {
            throw SlackErrorException.violation("alt_txt_too_large", "a file's description takes 1000 characters");
        }
        String id = workspace.nextId("F");
        uploads.put(id, new PendingUpload(request.required("filename"), altText, Long.parseLong(length), null));
        return Json.object()
                .put("file_id", id)
                .put("upload_url", workspace.shared.origin() + UPLOAD_PATH + workspace.teamId() + "-" + id);
    }

    synchronized OutgoingResponse receive(String path, byte[] bytes) {
        String id = path.substring(path.lastIndexOf('-') + 1);
        PendingUpload upload = uploads.get(id);
        if (upload == null) {
            throw SlackErrorException.violation("invalid_url", "no upload is waiting at this URL");
        }
        if (bytes.length != upload.length()) {
            throw SlackErrorException.violation(
                    "invalid_length", upload.length() + " bytes were announced and " + bytes.length + " sent");
        }
        uploads.put(id, new PendingUpload(upload.name(), upload.altText(), upload.length(), ByteBuffer.wrap(bytes)));
        return OutgoingResponse.text(200, "text/plain", "OK - " + bytes.length);
    }

    synchronized ObjectNode complete(ApiRequest request) {
        request.requireScope("files:write");
        JsonNode listed = request.args().path("files");
        if (!listed.isArray() || listed.isEmpty()) {
            throw SlackErrorException.violation("invalid_arguments", "files must be a JSON array of ids and titles");
        }
        Optional<Channel> channel = destination(request);
        String threadTs =
                channel.map(it -> it.threadRoot(request.optional("thread_ts"))).orElse("");
        MessageContent comment = MessageContent.comment(request, workspace);
        // Every upload is checked before any is completed, so that an error leaves them all pending.
        listed.forEach(entry -> received(entry.path("id").asText()));
        List<SlackFile> files = listed.valueStream().map(this::finish).toList();
        channel.ifPresent(it -> it.share(comment, threadTs, files));
        ObjectNode reply = Json.object();
        ArrayNode described = reply.putArray("files");
        files.forEach(file -> described.add(file.json()));
        return reply;
    }

    /** Unlike a message, a file cannot be addressed to a user id, nor to a public channel that the bot is not in. */
    private Optional<Channel> destination(ApiRequest request) {
        String id = request.args().path("channel_id").asText(request.optional("channels"));
        if (id.isEmpty()) {
            return Optional.empty();
        }
        if (!id.matches("[CGD][A-Z0-9]+")) {
            throw SlackErrorException.violation("invalid_arguments", "channel_id must be the id of one conversation");
        }
        Channel channel = workspace.directory.requireChannel(id);
        DirectoryMethods.requireVisible(channel);
        if (!channel.hasBot()) {
            throw SlackErrorException.of("not_in_channel", "only members can share a file in " + channel);
        }
        if (channel.isArchived()) {
            throw SlackErrorException.of("is_archived", channel + " is archived");
        }
        return Optional.of(channel);
    }

    private ByteBuffer received(String id) {
        return Optional.ofNullable(requireUpload(id).received())
                .orElseThrow(() -> SlackErrorException.violation("file_not_found", "nothing was uploaded for " + id));
    }

    private PendingUpload requireUpload(String id) {
        return Optional.ofNullable(uploads.get(id))
                .orElseThrow(() -> SlackErrorException.of(
                        "file_not_found", "no upload is waiting as " + id + "; each is completed once"));
    }

    private SlackFile finish(JsonNode entry) {
        String id = entry.path("id").asText();
        PendingUpload upload = requireUpload(id);
        byte[] bytes = received(id).array();
        uploads.remove(id);
        SlackFile.Labels labels =
                new SlackFile.Labels(upload.name(), entry.path("title").asText(upload.name()), upload.altText());
        return workspace.files.add(id, workspace.botUserId(), labels, bytes);
    }
}
