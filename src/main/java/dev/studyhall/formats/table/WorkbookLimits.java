package dev.studyhall.formats.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.XmlStream;
import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Measures a workbook before it is opened, since the library that reads it has no limits of its own. */
final class WorkbookLimits {
    private static final int MAX_PARTS = 1_000;
    private static final long MAX_UNPACKED = 40_000_000;
    private static final int MAX_TAG = 500_000;

    /** What the library holds in memory: shared texts, styles and the lists of parts. */
    private static final int MAX_HELD = 700_000;

    private static final long MAX_HELD_CHARACTERS = 12_000_000;

    /** The library pads each row out to its last cell. */
    private static final long MAX_CELLS = 20_000_000;

    /** A row takes as long as this many empty cells. */
    private static final int ROW_COST = 40;

    private static final int MAX_COLUMNS = 16_384;

    private final Set<String> sheets = new HashSet<>();
    private long unpacked;
    private int held;
    private long characters;
    private long cells;
    private boolean styled;

    private WorkbookLimits() {}

    /** Returns whether it has styles, without which the library cannot be asked for number formats. */
    static boolean checkLimits(byte[] bytes) throws IOException, XMLStreamException {
        if (parts(bytes) > MAX_PARTS) {
            throw tooLarge("has more than 1,000 parts");
        }
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            if (entries.stream().noneMatch(entry -> entry.getName().matches("(?i)/?xl/.*\\.xml"))) {
                throw new OperatorException(
                        "This is an archive, but no .xlsx or .docx file. Unpack it, or save the questions as one of those or as CSV.");
            }
            WorkbookLimits archive = new WorkbookLimits();
            List<ZipArchiveEntry> xml = new ArrayList<>();
            for (ZipArchiveEntry entry : entries) {
                try (InputStream part = zip.getInputStream(entry)) {
                    if (archive.measure(part)) {
                        xml.add(entry);
                    }
                }
            }
            for (ZipArchiveEntry entry : xml) {
                try (InputStream part = zip.getInputStream(entry)) {
                    archive.scan(new XmlStream(part), entry.getName());
                }
            }
            return archive.styled;
        }
    }

    /** Counted from their signatures, because listing 100,000 parts would itself fill the heap. */
    private static long parts(byte[] bytes) {
        return IntStream.range(0, bytes.length - 3)
                .filter(i -> bytes[i] == 'P' && bytes[i + 1] == 'K' && bytes[i + 2] == 1 && bytes[i + 3] == 2)
                .count();
    }

    /** Counts what really unpacks, whatever the archive claims, and says whether the part is a workbook's XML. */
    private boolean measure(InputStream part) throws IOException {
        byte[] buffer = new byte[16_384];
        int length = part.readNBytes(buffer, 0, buffer.length);
        String opening = new String(buffer, 0, Math.min(length, 400), UTF_8).replace("\0", "");
        boolean xml = opening.matches(
                        "(?s)[\\s\\uFEFF\\uFFFD]*+(?:<(?!svg)(?!xml\\s)(?!\\?xml[^>]*+>\\s*+<(?:svg|!DOCTYPE svg)).*)?")
                && length > 0;
        for (int run = 0; length > 0; length = part.read(buffer)) {
            unpacked += length;
            for (int i = 0; xml && i < length; i++) {
                run = buffer[i] == '<' ? 0 : run + 1;
            }
            if (unpacked > MAX_UNPACKED || run > MAX_TAG) {
                throw tooLarge(run > MAX_TAG ? "has a value of over 500,000 characters" : "unpacks to more than 40 MB");
            }
        }
        return xml;
    }

    private void scan(XmlStream xml, String part) throws XMLStreamException {
        int column = 0;
        long inRow = 0;
        while (xml.next()) {
            if (xml.isText()) {
                inRow += xml.textLength();
                characters += column == 0 ? xml.textLength() : 0;
            }
            switch (xml.opened()) {
                case "" -> {}
                case "row" -> {
                    cells += column + ROW_COST;
                    column = 0;
                    inRow = 0;
                }
                case "c" -> column = Math.max(column + 1, column(xml.attribute("r")));
                case "si", "xf", "numFmt" -> held++;
                case "Override" -> styled |= xml.attribute("ContentType").endsWith(".styles+xml");
                case "sheet" -> requireListedOnce(part + xml.attribute("id"));
                case "Relationship" -> {
                    held++;
                    if (xml.attribute("Type").endsWith("/worksheet")) {
                        requireListedOnce(part + xml.attribute("Target"));
                    }
                }
                default -> {}
            }
            if (held > MAX_HELD || characters > MAX_HELD_CHARACTERS || (column > 0 && inRow > FileLimits.LINE)) {
                throw tooLarge("holds more than 10 MB of text");
            }
            if (column > MAX_COLUMNS || cells > MAX_CELLS) {
                throw tooLarge("spans more than 500,000 rows or 20 million cells");
            }
        }
    }

    /** A sheet that is listed many times would be unpacked as often. */
    private void requireListedOnce(String sheet) throws XMLStreamException {
        if (!sheets.add(sheet) || sheets.size() > MAX_PARTS) {
            throw new XMLStreamException("a sheet is listed twice");
        }
    }

    private static int column(String reference) {
        int column = 0;
        for (int i = 0; i < reference.length() && column <= MAX_COLUMNS; i++) {
            column = Character.isLetter(reference.charAt(i))
                    ? column * 26 + Character.toUpperCase(reference.charAt(i)) - 'A' + 1
                    : column;
        }
        return column;
    }

    private static OperatorException tooLarge(String how) {
        return new OperatorException("The workbook " + how + ". Copy only the questions into a new one, or split it.");
    }
}
