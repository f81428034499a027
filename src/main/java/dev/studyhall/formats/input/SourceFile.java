package dev.studyhall.formats.input;

import dev.studyhall.formats.TableColumns;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A file to read, with what its user has said of its columns. */
public final class SourceFile {
    private final byte[] bytes;
    private final @Nullable TableColumns columns;
    private final int depth;
    private @Nullable TextFile text;

    public SourceFile(byte[] bytes, @Nullable TableColumns columns) {
        this(bytes, columns, 0);
    }

    private SourceFile(byte[] bytes, @Nullable TableColumns columns, int depth) {
        if (bytes.length > FileLimits.BYTES) {
            throw FileLimits.tooBig();
        }
        this.bytes = bytes;
        this.columns = columns;
        this.depth = depth;
    }

    /** A part of it, or the same in another form. */
    public SourceFile as(CharSequence part) {
        return new SourceFile(part.toString().getBytes(StandardCharsets.UTF_8), columns, depth + 1);
    }

    /** How often it has been taken out of another. */
    public int depth() {
        return depth;
    }

    public byte[] bytes() {
        return bytes;
    }

    public @Nullable TableColumns columns() {
        return columns;
    }

    public boolean isZip() {
        return bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3;
    }

    /** Refuses a file that is not text. */
    public TextFile text() {
        text = text == null ? new TextFile(bytes) : text;
        return text;
    }
}
