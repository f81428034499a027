package dev.studyhall.platform.database.postgres;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Says who owns a folder's server. The system frees it when its holder dies, however that happens. */
final class OwnerLock {
    // POSIX drops a process's lock when it closes any handle on the file, so a JVM opens one at most.
    private static final Set<Path> OPEN_IN_THIS_JVM = ConcurrentHashMap.newKeySet();

    private final Path file;
    private @Nullable FileChannel channel;

    OwnerLock(Path file) {
        this.file = file;
    }

    boolean isHeld() {
        return channel != null;
    }

    boolean tryAcquire() throws IOException {
        if (!OPEN_IN_THIS_JVM.add(file)) {
            return false;
        }
        boolean acquired = false;
        try {
            channel = FileChannel.open(file, CREATE, WRITE);
            acquired = channel.tryLock() != null;
            return acquired;
        } finally {
            if (!acquired) {
                release();
            }
        }
    }

    void release() throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            channel = null;
            OPEN_IN_THIS_JVM.remove(file);
        }
    }
}
