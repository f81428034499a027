package dev.studyhall.sandbox.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file that a person attached or the app uploaded. */
public final class SlackFile {
    /** What the uploader said about it. */
    public record Labels(String name, String title, String altText) {}

    private final String id;
    private final String userId;
    private final Labels labels;
    private final FileType type;
    private final String folderUrl;
    private volatile ByteBuffer content;
    private volatile long claimedSize;
    private volatile @Nullable String claimedUrl;

    SlackFile(String id, String userId, Labels labels, byte[] bytes, String folderUrl) {
        this.id = id;
        this.userId = userId;
        this.labels = labels;
        this.type = FileType.of(labels.name(), bytes);
        this.folderUrl = folderUrl;
        this.content = ByteBuffer.wrap(bytes.clone());
        this.claimedSize = bytes.length;
    }

    public String id() {
        return id;
    }

    public String name() {
        return labels.name();
    }

    public String title() {
        return labels.title();
    }

    /** Empty when the uploader gave none. */
    public String altText() {
        return labels.altText();
    }

    public String mimetype() {
        return type.mimetype();
    }

    public boolean isImage() {
        return type.isImage();
    }

    public byte[] bytes() {
        return content.array().clone();
    }

    /** From now on payloads and {@code files.info} give this size. The download stays as it is. */
    public void claimSize(long size) {
        claimedSize = size;
    }

    /** From now on payloads and {@code files.info} give this address for both private URLs. */
    public void claimUrl(String url) {
        claimedUrl = url;
    }

    /** Changes the download and not the stated size, which is the way to get past the client's 10 MB. */
    public void serveInstead(byte[] bytes) {
        content = ByteBuffer.wrap(bytes.clone());
    }

    @Override
    public String toString() {
        return "File " + id + " " + name();
    }

    public OutgoingResponse download() {
        return new OutgoingResponse(200, Map.of(), mimetype(), content);
    }

    public ObjectNode json() {
        String slug = name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9._-]", "_");
        ObjectNode json = Json.object()
                .put("id", id)
                .put("user", userId)
                .put("name", name())
                .put("title", title())
                .put("mimetype", mimetype())
                .put("filetype", type.name())
                .put("size", claimedSize)
                .put("mode", "hosted")
                .put("is_external", false)
                .put("url_private", Objects.requireNonNullElse(claimedUrl, folderUrl + slug))
                .put("url_private_download", Objects.requireNonNullElse(claimedUrl, folderUrl + "download/" + slug));
        return altText().isEmpty() ? json : json.put("alt_txt", altText());
    }
}
