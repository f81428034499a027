package dev.studyhall.platform.database.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts and stops a folder's server. Only the holder of the {@link OwnerLock} may do either. */
final class EmbeddedServer {
    static final String HOST = "127.0.0.1";

    private static final long LOG_LIMIT_BYTES = 1_000_000;
    private static final int LOG_LINES_QUOTED = 6;

    private final ServerFolder folder;
    private final PostgresArchive bundle;
    private final ServerProcesses processes;
    private @Nullable ProgramRunner programs;

    EmbeddedServer(ServerFolder folder, PostgresArchive bundle) {
        this.folder = folder;
        this.bundle = bundle;
        this.processes = new ServerProcesses(folder);
    }

    boolean isRunning() {
        return processes.postmaster().isPresent();
    }

    /** Whatever a crash left behind is cleared first, so every start takes the same path. */
    void start() throws IOException, InterruptedException {
        if (!isRunning()) {
            // An orphaned initdb would go on writing into the folder that is about to be replaced.
            processes.killAll();
        }
        ProgramRunner unpacked = ProgramRunner.in(bundle.unpackInto(folder.programs()));
        programs = unpacked;
        stop();
        DatabaseCluster.createIfMissing(folder, unpacked);
        // PostgreSQL would take any process that has inherited the pid for a running server.
        Files.deleteIfExists(folder.pidFile());
        rotateLog();
        // pg_ctl gives the server a session of its own, out of reach of the terminal's Ctrl-C.
        ProgramRunner.Outcome started = unpacked.run(
                "pg_ctl",
                "start",
                "--pgdata=" + folder.cluster(),
                "--log=" + folder.log(),
                "--timeout=600",
                "--options=-h " + HOST + " -p " + freePort() + " -c unix_socket_directories="
                        // systemd deletes the usual kind of shared memory when its user logs out.
                        + " -c dynamic_shared_memory_type=mmap");
        if (!started.succeeded()) {
            if (Files.exists(folder.log()) && endOfLog().contains("No space left on device")) {
                throw new OperatorException("The disk of " + folder.root()
                        + " is full, so the embedded PostgreSQL did not start. Free some space on it.");
            }
            throw new OperatorException(
                    "The embedded PostgreSQL did not start. Mend what it reports, or set DATABASE_URL to a"
                            + " PostgreSQL server. Its log is " + folder.log() + ":\n"
                            + (Files.exists(folder.log()) ? endOfLog() : started.output()));
        }
    }

    void stop() throws InterruptedException {
        if (programs != null && isRunning()) {
            programs.run("pg_ctl", "stop", "--pgdata=" + folder.cluster(), "--mode=fast", "--timeout=20");
        }
        // Safe for the data: the next start replays every commit from the write-ahead log.
        processes.killAll();
    }

    private void rotateLog() throws IOException {
        if (Files.exists(folder.log()) && Files.size(folder.log()) > LOG_LIMIT_BYTES) {
            Files.move(folder.log(), folder.root().resolve("server.log.old"), REPLACE_EXISTING);
        }
    }

    private String endOfLog() throws IOException {
        List<String> lines =
                new String(Files.readAllBytes(folder.log()), UTF_8).lines().toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES_QUOTED), lines.size()));
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
