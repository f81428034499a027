package dev.studyhall.platform.database.backup;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** A folder of daily backups, each named after its time. Other files in it are left alone. */
public record BackupFolder(Path path) {
    private static final int KEPT = 7;
    private static final Pattern NAME = Pattern.compile("studyhall-\\d{4}-\\d\\d-\\d\\dT\\d{6}Z\\.zip");
    private static final DateTimeFormatter NAME_FORMAT = DateTimeFormatter.ofPattern(
                    "'studyhall-'uuuu-MM-dd'T'HHmmss'Z.zip'")
            .withZone(ZoneOffset.UTC);

    /** What a backup must leave free, besides its own size, since PostgreSQL may be on the same disk. */
    private static final long SPARE_BYTES = 100_000_000;

    /** A folder that is missing will be made. */
    public void requireUsable() {
        Path existing = Folders.nearestExisting(path);
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new OperatorException(
                    "STUDYHALL_BACKUPS must be a folder that can be written to, and " + path + " is not.");
        }
        long largest = backups()
                .mapToLong(name -> path.resolve(name).toFile().length())
                .max()
                .orElse(0);
        if (existing.toFile().getUsableSpace() < largest + SPARE_BYTES) {
            throw new OperatorException(
                    "The disk of " + path + " has no room for another backup. Free some space on it.");
        }
    }

    /** Deletes the oldest ones only once the new one is whole. */
    public void add(DataSource server, Instant now) {
        try {
            deleteLeftovers(now);
            requireUsable();
            Files.createDirectories(path);
            Backup.take(server, path.resolve(NAME_FORMAT.format(now)), now);
            for (Instant old : times(now).stream().skip(KEPT).toList()) {
                Files.deleteIfExists(path.resolve(NAME_FORMAT.format(old)));
            }
        } catch (IOException failure) {
            throw new OperatorException(
                    "The backups in " + path + " could not be kept in order: " + failure.getMessage(), failure);
        }
    }

    /** Newest first. Those that a wrong clock dated after {@code now} are left out. */
    public List<Instant> times(Instant now) {
        return backups()
                .map(name -> NAME_FORMAT.parse(name, Instant::from))
                .filter(time -> !time.isAfter(now))
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Of a backup during which the bot was killed. */
    private void deleteLeftovers(Instant now) throws IOException {
        for (String name : names()) {
            boolean partial = name.startsWith(BackupFile.PARTIAL_PREFIX) && name.endsWith(BackupFile.PARTIAL_SUFFIX);
            if (partial
                    && Files.getLastModifiedTime(path.resolve(name))
                            .toInstant()
                            .isBefore(now.minus(Duration.ofHours(1)))) {
                Files.deleteIfExists(path.resolve(name));
            }
        }
    }

    private Stream<String> backups() {
        return names().stream().filter(NAME.asMatchPredicate());
    }

    private List<String> names() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.map(file -> String.valueOf(file.getFileName())).toList();
        } catch (IOException unreadable) {
            throw new OperatorException("The folder " + path + " in STUDYHALL_BACKUPS cannot be read.", unreadable);
        }
    }
}
