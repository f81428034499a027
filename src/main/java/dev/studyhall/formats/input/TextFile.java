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
import java.util.Iterator;

/** A file that is known to be text. It is decoded as it is read, and never held whole as characters. */
public final class TextFile {
    private static final int HEAD_BYTES = 64_000;
    private static final int MAX_LINES = 1_000_000;

    private final byte[] bytes;
    private final int start;
    private final String head;

    public TextFile(byte[] bytes) {
        this.bytes = bytes;
        start = bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF
                ? 3
                : 0;
        int from = start;
        for (int i = start; i < bytes.length && bytes[i] >= 0 && bytes[i] <= ' '; i++) {
            from = bytes[i] == '\n' || bytes[i] == '\r' || i - from > 100 ? i + 1 : from;
        }
        head = new String(bytes, from, Math.min(HEAD_BYTES, bytes.length - from), UTF_8)
                .replaceAll("\r\n?", "\n")
                .replace('\u00a0', ' ');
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

    public BufferedReader reader() {
        return new BufferedReader(new InputStreamReader(
                new ByteArrayInputStream(bytes, start, bytes.length - start), UTF_8.newDecoder()));
    }

    /** Refuses a file that has too many, or too long a one. */
    public Iterator<String> lines() {
        limitLines(FileLimits.LINE);
        return reader().lines().iterator();
    }

    /** The opening, from its first line with text: enough to tell the format. */
    public String head() {
        return head;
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
