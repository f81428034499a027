package dev.studyhall.platform;

import dev.studyhall.platform.slack.api.Upload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files to and from members. */
public interface FileTransfer {
    /** Reads at most one byte past the limit, whatever size the file was said to have. */
    byte[] download(Member member, Upload file, int limit);

    /** Puts a file in the member's direct messages, and returns whether Slack took it. Refuses if Slack does not say. */
    boolean send(Member member, String name, Path file);

    default boolean sendText(Member member, String name, String text) {
        try {
            Path file = Files.createTempFile("studyhall-text", "");
            try {
                return send(member, name, Files.writeString(file, text));
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
