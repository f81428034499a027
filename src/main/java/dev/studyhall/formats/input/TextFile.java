package dev.studyhall.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Phrase;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file that is known to be text. It is decoded as it is read, and never held whole as characters. */
public final class TextFile {
    private static final int HEAD_BYTES = 64_000;
    private static final int MAX_LINES = 1_000_000;

    /** Text that is copied from a chat comes wrapped in a code block. */
    private static final Pattern FENCE = Pattern.compile("\\s*+```\\w*+ *+(?=[\\r\\n])");

    private final byte[] bytes;
    private final int start;
    private final int end;

    public TextFile(byte[] bytes) {
        this.bytes = bytes;
        boolean byteOrderMark =
                bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF;
        int first = byteOrderMark ? 3 : 0;
        Matcher fence = FENCE.matcher(new String(bytes, first, Math.min(40, bytes.length - first), UTF_8));
        int closing = fence.lookingAt() ? closingFence(first + fence.end()) : -1;
        start = closing < 0 ? first : first + fence.end();
        end = closing < 0 ? bytes.length : closing;
        try (Reader text = reader()) {
            text.transferTo(Writer.nullWriter());
            for (byte value : bytes) {
                if (value == 0) {
                    throw new CharacterCodingException();
                }
            }
        } catch (IOException undecodable) {
            throw new OperatorException(
                    "The file is not text in UTF-8. Save it again as UTF-8: in Excel choose \"CSV UTF-8\" or .xlsx,"
                            + " and in an editor set the encoding under Save As.",
                    undecodable);
        }
    }

    /** Where the code block that opens the file closes, if that is the file's end; otherwise -1. */
    private int closingFence(int from) {
        for (int i = from; i + 3 < bytes.length; i++) {
            if (bytes[i] == '\n' && isFenceAt(i + 1)) {
                return IntStream.range(i + 4, bytes.length).allMatch(rest -> bytes[rest] >= 0 && bytes[rest] <= ' ')
                        ? i
                        : -1;
            }
        }
        return -1;
    }

    private boolean isFenceAt(int index) {
        return bytes[index] == '`' && bytes[index + 1] == '`' && bytes[index + 2] == '`';
    }

    /** The file's only code block, without the words around it. Its lines keep their numbers. */
    public Optional<TextFile> onlyCodeBlock() {
        int[] fences = IntStream.range(start, end - 2)
                .filter(i -> isFenceAt(i) && (i == start || bytes[i - 1] == '\n'))
                .limit(3)
                .toArray();
        if (fences.length != 2) {
            return Optional.empty();
        }
        byte[] block = new byte[fences[1]];
        int length = 0;
        boolean inside = false;
        for (int i = 0; i < fences[1]; i++) {
            inside |= i > fences[0] && bytes[i] == '\n';
            if (inside || bytes[i] == '\n') {
                block[length++] = bytes[i];
            }
        }
        return Optional.of(new TextFile(Arrays.copyOf(block, length)))
                .filter(it -> !it.head().isBlank());
    }

    public BufferedReader reader() {
        return new BufferedReader(
                new InputStreamReader(new ByteArrayInputStream(bytes, start, end - start), UTF_8.newDecoder()));
    }

    /** The opening, from its first line with text: enough to tell the format. */
    public String head() {
        int from = start;
        for (int i = start; i < end && bytes[i] >= 0 && bytes[i] <= ' '; i++) {
            from = bytes[i] == '\n' || bytes[i] == '\r' || i - from > 100 ? i + 1 : from;
        }
        return new String(bytes, from, Math.min(HEAD_BYTES, end - from), UTF_8);
    }

    /** For a format that is read a line at a time. {@code longest} is in bytes. */
    public void limitLines(int longest) {
        int lines = 0;
        int length = 0;
        for (byte value : bytes) {
            length = value == '\n' || value == '\r' ? 0 : length + 1;
            if (length == 1 && ++lines > MAX_LINES) {
                throw new OperatorException("A file can have at most 1,000,000 lines of text. Split it into several.");
            }
            if (length > longest) {
                throw new OperatorException("A line is longer than " + Phrase.count(longest, "character")
                        + ". Break it up, or take out the picture that is embedded in it.");
            }
        }
    }
}
