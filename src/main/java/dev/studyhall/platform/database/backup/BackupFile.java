package dev.studyhall.platform.database.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.studyhall.platform.OperatorException;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A ZIP of a manifest and each table's rows. The format is released: every later Studyhall must read it. */
public final class BackupFile implements AutoCloseable {
    static final String PARTIAL_PREFIX = ".studyhall-";
    static final String PARTIAL_SUFFIX = ".partial";

    private static final int FORMAT = 1;
    private static final String MANIFEST = "studyhall-backup.json";
    private static final JsonMapper JSON = new JsonMapper();

    /** @param schema the version of the last migration that had been applied */
    record Manifest(int format, String schema, String takenAt, List<String> tables) {}

    interface Rows {
        void write(String table, OutputStream out) throws IOException, SQLException;
    }

    private final ZipFile zip;
    private final Manifest manifest;

    private BackupFile(ZipFile zip, Manifest manifest) {
        this.zip = zip;
        this.manifest = manifest;
    }

    /** Reads the file to its end, and throws a {@link OperatorException} unless all of it is sound. */
    public static BackupFile verified(Path path) {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new OperatorException(path + " is not a file that can be read.");
        }
        try {
            ZipFile zip = new ZipFile(path.toFile());
            try {
                return new BackupFile(zip, verify(zip));
            } catch (IOException | RuntimeException failure) {
                zip.close();
                throw failure;
            }
        } catch (IOException | IllegalArgumentException damaged) {
            throw new OperatorException(
                    path + " is damaged, cut short or not a Studyhall backup. Nothing was changed.", damaged);
        }
    }

    /** The file takes its name only once it is whole and on the disk. */
    static void write(Path path, String schema, Instant takenAt, List<String> tables, Rows rows)
            throws IOException, SQLException {
        Path target = destination(path);
        // A temporary file is readable only by its owner.
        Path partial = Files.createTempFile(target.getParent(), PARTIAL_PREFIX, PARTIAL_SUFFIX);
        partial.toFile().deleteOnExit();
        try {
            try (FileChannel file = FileChannel.open(partial, WRITE);
                    ZipOutputStream zip =
                            new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)))) {
                zip.setLevel(Deflater.BEST_SPEED);
                zip.putNextEntry(new ZipEntry(MANIFEST));
                zip.write(JSON.writeValueAsBytes(new Manifest(FORMAT, schema, takenAt.toString(), tables)));
                for (String table : tables) {
                    zip.putNextEntry(new ZipEntry(entryOf(table)));
                    rows.write(table, zip);
                }
                zip.finish();
                zip.flush();
                file.force(true);
            }
            Files.move(partial, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    public Instant takenAt() {
        return Instant.parse(manifest.takenAt());
    }

    String schema() {
        return manifest.schema();
    }

    List<String> tables() {
        return manifest.tables();
    }

    List<String> columns(String table) throws IOException {
        try (var lines = new BufferedReader(new InputStreamReader(rows(table), UTF_8))) {
            return List.of(requireNonNullElse(lines.readLine(), "").split("\t", -1));
        }
    }

    InputStream rows(String table) throws IOException {
        return zip.getInputStream(zip.getEntry(entryOf(table)));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static Manifest verify(ZipFile zip) throws IOException {
        JsonNode tree = JSON.readTree(zip.getInputStream(sound(zip, MANIFEST)));
        if (tree.path("format").asInt() > FORMAT) {
            throw newer();
        }
        if (!tree.path("tables").isArray() || !tree.hasNonNull("schema") || !tree.hasNonNull("takenAt")) {
            throw new ZipException("The manifest is incomplete");
        }
        Manifest manifest = JSON.treeToValue(tree, Manifest.class);
        for (String table : manifest.tables()) {
            sound(zip, entryOf(table));
        }
        return manifest;
    }

    static OperatorException newer() {
        return new OperatorException(
                "This backup was made by a newer Studyhall. Restore it with that version or a later one.");
    }

    /** {@link ZipFile} does not compare checksums by itself. */
    private static ZipEntry sound(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException(name + " is missing");
        }
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            if (in.transferTo(OutputStream.nullOutputStream()) != entry.getSize()
                    || in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(name + " fails its checksum");
            }
        }
        return entry;
    }

    private static Path destination(Path path) throws IOException {
        if (!Files.exists(path)) {
            Path target = path.toAbsolutePath();
            Path folder = requireNonNull(target.getParent());
            if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
                throw new OperatorException(folder + " is not a folder that can be written to.");
            }
            return target;
        }
        if (!Files.isRegularFile(path) || (Files.size(path) > 0 && !isBackup(path))) {
            throw new OperatorException(
                    path + " exists and is not a Studyhall backup. Name another file, or delete it first.");
        }
        return path.toRealPath();
    }

    private static boolean isBackup(Path path) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            return zip.getEntry(MANIFEST) != null;
        } catch (ZipException other) {
            return false;
        }
    }

    private static String entryOf(String table) {
        return "tables/" + table + ".tsv";
    }
}
