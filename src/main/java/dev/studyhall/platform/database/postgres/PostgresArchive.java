package dev.studyhall.platform.database.postgres;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.studyhall.platform.OperatorException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.FileUtils;
import org.tukaani.xz.XZInputStream;

/** The archive of PostgreSQL's programs inside the jar. */
final class PostgresArchive {
    private final URL archive;

    private PostgresArchive(URL archive) {
        this.archive = archive;
    }

    static PostgresArchive forThisMachine() {
        return forPlatform(System.getProperty("os.name"), System.getProperty("os.arch"));
    }

    static PostgresArchive forPlatform(String os, String arch) {
        String system = os.startsWith("Mac") ? "darwin" : os.toLowerCase(Locale.ROOT);
        String processor = arch.replace("amd64", "x86_64").replace("aarch64", "arm_64");
        URL archive = PostgresArchive.class.getResource("/postgres-" + system + "-" + processor + ".txz");
        if (archive == null) {
            throw new OperatorException("This build of Studyhall has no embedded PostgreSQL for " + os + " on " + arch
                    + ". Set DATABASE_URL to a PostgreSQL server, version 15 or newer.");
        }
        return new PostgresArchive(archive);
    }

    /** Returns the folder of executables. It appears by a rename, so it is either whole or absent. */
    Path unpackInto(Path programs) throws IOException {
        // The archive's name carries no version; its size identifies the release.
        Path release = programs.resolve(Long.toString(archive.openConnection().getContentLengthLong()));
        if (!Files.isDirectory(release)) {
            FileUtils.deleteDirectory(programs.toFile());
            Path partial = programs.resolve("partial");
            extract(partial);
            Files.move(partial, release, ATOMIC_MOVE);
        }
        return release.resolve("bin");
    }

    private void extract(Path target) throws IOException {
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive.openStream())))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (entry.isDirectory()) {
                    continue;
                }
                Path file = entry.resolveIn(target);
                Files.createDirectories(file.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (entry.isLink()) {
                    Files.createLink(file, target.resolve(entry.getLinkName()));
                } else {
                    try (FileChannel out = FileChannel.open(file, CREATE_NEW, WRITE)) {
                        tar.transferTo(Channels.newOutputStream(out));
                        out.force(false);
                    }
                    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
                }
            }
        }
    }
}
