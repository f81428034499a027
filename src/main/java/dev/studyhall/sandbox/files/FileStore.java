package dev.studyhall.sandbox.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.api.SlackErrorException;
import dev.studyhall.sandbox.blockkit.BlockImage;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A workspace's files, and the checks on the images that blocks refer to. */
public final class FileStore {
    public static final String PATH = "/files-pri/";

    private final Map<String, SlackFile> files = new ConcurrentHashMap<>();
    private final Map<String, AtomicInteger> usesUntilProcessed = new ConcurrentHashMap<>();
    private final Workspace workspace;

    public FileStore(Workspace workspace) {
        this.workspace = workspace;
    }

    public SlackFile add(String id, String userId, SlackFile.Labels labels, byte[] bytes) {
        String folderUrl = workspace.shared.origin() + PATH + workspace.teamId() + "-" + id + "/";
        SlackFile file = new SlackFile(id, userId, labels, bytes, folderUrl);
        usesUntilProcessed.put(id, new AtomicInteger(workspace.faults().usesUntilProcessed()));
        files.put(id, file);
        return file;
    }

    public void remove(SlackFile file) {
        files.remove(file.id());
    }

    public Optional<SlackFile> find(String id) {
        return Optional.ofNullable(files.get(id));
    }

    public SlackFile require(String id) {
        return find(id).orElseThrow(() -> SlackErrorException.of("file_not_found", "no file has the id " + id));
    }

    /** Nothing is ever fetched: a remote image is good unless a fault names it. */
    public void checkImages(JsonNode blocks, String error, String blocksPointer) {
        for (BlockImage image : BlockImage.in(blocks)) {
            String where = " [json-pointer:" + blocksPointer + image.pointer();
            if (image.url().isEmpty()) {
                checkFile(image, error, "invalid slack file" + where + "/slack_file]");
            } else if (image.url().filter(workspace.faults()::isUnreachable).isPresent()) {
                throw SlackErrorException.of(error, "downloading image failed" + where + "/image_url]");
            }
        }
    }

    private void checkFile(BlockImage image, String error, String reason) {
        SlackFile file = image.fileId()
                .flatMap(this::find)
                .filter(SlackFile::isImage)
                .orElseThrow(() -> SlackErrorException.violation(error, reason));
        AtomicInteger left = usesUntilProcessed.get(file.id());
        if (left != null && left.getAndUpdate(uses -> Math.max(0, uses - 1)) > 0) {
            throw SlackErrorException.of(error, reason);
        }
    }
}
