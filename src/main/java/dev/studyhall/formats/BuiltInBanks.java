package dev.studyhall.formats;

import dev.studyhall.core.question.BankSource;
import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/** The banks of {@code seeds/}, which the build packs beside the classes. */
public final class BuiltInBanks {
    /** Raise it when the same files come to be read differently, so that stored banks are updated. */
    private static final byte READER_VERSION = 1;

    private BuiltInBanks() {}

    public static List<BankSource> sources() {
        return withSeeds(seeds -> {
            List<BankSource> editions = new ArrayList<>();
            for (Path folder : BankReader.banksAt(seeds)) {
                String name = String.valueOf(folder.getFileName());
                editions.add(new BankSource(
                        fingerprint(folder), () -> withSeeds(again -> BankReader.read(again.resolve(name)))));
            }
            return editions;
        });
    }

    private static String fingerprint(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(READER_VERSION);
            for (Path file : files.sorted().toList()) {
                digest.update(Files.readAllBytes(file));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static <T> T withSeeds(IOFunction<Path, T> action) {
        try {
            Path classes = Path.of(BuiltInBanks.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(classes)) {
                return action.apply(classes.resolve("seeds"));
            }
            try (FileSystem jar = FileSystems.newFileSystem(classes)) {
                return action.apply(jar.getPath("seeds"));
            }
        } catch (IOException | URISyntaxException damaged) {
            throw new OperatorException("The built-in questions cannot be read. Build the jar again.", damaged);
        }
    }
}
