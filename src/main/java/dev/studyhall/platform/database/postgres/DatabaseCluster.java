package dev.studyhall.platform.database.postgres;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Creates the database files on first use. They appear by a rename, so they are either whole or absent. */
final class DatabaseCluster {
    static final String USER = "studyhall";
    static final String DATABASE = "postgres";

    private DatabaseCluster() {}

    static void createIfMissing(ServerFolder folder, ProgramRunner programs) throws IOException, InterruptedException {
        if (Files.exists(folder.cluster())) {
            return;
        }
        Path partial = folder.root().resolve("cluster.partial");
        FileUtils.deleteDirectory(partial.toFile());
        writeNewPassword(folder.passwordFile());
        ProgramRunner.Outcome initdb = programs.run(
                "initdb",
                "--pgdata=" + partial,
                "--username=" + USER,
                "--pwfile=" + folder.passwordFile(),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                // The built-in provider knows Unicode's cases without any locale of the system's.
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8",
                "--data-checksums",
                // The password is random, so stretching it would only slow every new connection.
                "--set=scram_iterations=16",
                "--set=log_checkpoints=off");
        if (!initdb.succeeded()) {
            throw new OperatorException(
                    "Cannot create the embedded database in " + folder.root() + ". Check that its disk has"
                            + " free space and lets programs run, or set DATABASE_URL to a PostgreSQL server. initdb said:\n"
                            + initdb.output());
        }
        Files.move(partial, folder.cluster(), ATOMIC_MOVE);
        // If a power cut undid the rename, the next start would discard the data as partial.
        try (FileChannel directory = FileChannel.open(folder.root())) {
            directory.force(true);
        }
    }

    private static void writeNewPassword(Path file) throws IOException {
        Files.deleteIfExists(file);
        Files.writeString(file, UUID.randomUUID().toString(), CREATE_NEW, SYNC);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    }
}
