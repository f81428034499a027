package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Finds a folder's PostgreSQL processes. Each folder has its own copy of the programs, so a process
 * is known by its executable: unlike a pid, that is never reused by an unrelated process.
 */
final class ServerProcesses {
    private static final Duration KILL_TIMEOUT = Duration.ofSeconds(30);

    record Postmaster(long pid, int port) {}

    private final ServerFolder folder;

    ServerProcesses(ServerFolder folder) {
        this.folder = folder;
    }

    Optional<Postmaster> postmaster() {
        try {
            // The layout is that of PostgreSQL's pidfile.h.
            List<String> lines = Files.readAllLines(folder.pidFile());
            var postmaster = new Postmaster(Long.parseLong(lines.get(0)), Integer.parseInt(lines.get(3)));
            return ProcessHandle.of(postmaster.pid()).filter(this::isOurs).map(process -> postmaster);
        } catch (IOException | NumberFormatException | IndexOutOfBoundsException absentOrHalfWritten) {
            return Optional.empty();
        }
    }

    List<ProcessHandle> all() {
        return ProcessHandle.allProcesses().filter(this::isOurs).toList();
    }

    void killAll() throws InterruptedException {
        long start = System.nanoTime();
        for (List<ProcessHandle> left = all(); !left.isEmpty(); left = all()) {
            if (System.nanoTime() - start > KILL_TIMEOUT.toNanos()) {
                throw new OperatorException("PostgreSQL processes " + left + " from " + folder.root()
                        + " do not end when killed. Check the disk, or restart the machine.");
            }
            left.forEach(ProcessHandle::destroyForcibly);
            Thread.sleep(20);
        }
    }

    private boolean isOurs(ProcessHandle process) {
        return process.info()
                .command()
                .filter(executable -> executable.startsWith(folder.programs() + "/"))
                .isPresent();
    }
}
