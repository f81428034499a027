package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.regex.Pattern;

/** Where the embedded server keeps everything. It is a subfolder, so that its owner-only permissions affect nothing else. */
record ServerFolder(Path root) {
    // initdb and pg_ctl put their own path between double quotes in a shell command.
    private static final Pattern UNQUOTABLE = Pattern.compile("[\"$`\\\\\\n\\r]");

    static ServerFolder in(Path dataFolder) {
        var ownerOnly = PosixFilePermissions.fromString("rwx------");
        try {
            Path root = dataFolder.resolve("postgres");
            if (!Files.isDirectory(root)) {
                Files.createDirectories(root, PosixFilePermissions.asFileAttribute(ownerOnly));
            }
            root = root.toRealPath();
            if (UNQUOTABLE.matcher(root.toString()).find()) {
                throw new OperatorException(
                        "PostgreSQL cannot run from " + root + ". Set STUDYHALL_DATA to a path without"
                                + " double quotes, backticks, backslashes, dollar signs or line breaks.");
            }
            String owner = Files.getOwner(root).getName();
            if (!ProcessHandle.current().info().user().orElse(owner).equals(owner)) {
                throw new OperatorException("The database in " + root + " belongs to the user " + owner
                        + ". Run Studyhall as that user, or set STUDYHALL_DATA to another folder.");
            }
            Files.setPosixFilePermissions(root, ownerOnly);
            return new ServerFolder(root);
        } catch (IOException e) {
            throw unusable(dataFolder, e);
        }
    }

    static OperatorException unusable(Path folder, IOException cause) {
        return new OperatorException(
                "Cannot keep the database in " + folder + " ("
                        + cause.getClass().getSimpleName() + ": " + cause.getMessage()
                        + "). Set STUDYHALL_DATA to a folder that this user can write, on a disk with free space.",
                cause);
    }

    Path programs() {
        return root.resolve("programs");
    }

    Path cluster() {
        return root.resolve("cluster");
    }

    Path pidFile() {
        return cluster().resolve("postmaster.pid");
    }

    Path passwordFile() {
        return root.resolve("password");
    }

    Path lockFile() {
        return root.resolve("owner.lock");
    }

    Path log() {
        return root.resolve("server.log");
    }
}
