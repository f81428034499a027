package dev.studyhall.platform.database.backup;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;

/** Folders that may not exist yet. */
public final class Folders {
    private Folders() {}

    /** The folder itself, or else the one in which it would be made. */
    public static Path nearestExisting(Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        return existing;
    }
}
