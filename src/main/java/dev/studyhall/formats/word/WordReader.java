package dev.studyhall.formats.word;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.formats.QuestionFile;
import dev.studyhall.formats.Readers;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.platform.OperatorException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.poi.xwpf.usermodel.IBodyElement;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFNumbering;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFSDT;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;

/** A .docx file. It is written out as the text that Word shows, and read as that. */
public final class WordReader {
    /** The library holds the whole document, at many times this size. */
    private static final int MAX_XML = 5_000_000;

    private static final int MAX_UNPACKED = 20_000_000;
    private static final int MAX_PARTS = 1_000;

    private static final List<String> ROMAN = List.of("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X");

    private final StringBuilder text = new StringBuilder();

    /** The latest number at each level of each list. */
    private final Map<BigInteger, int[]> counters = new HashMap<>();

    private final Set<BigInteger> listsBegun = new HashSet<>();

    private WordReader() {}

    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        if (!file.isZip() || !new String(file.bytes(), StandardCharsets.ISO_8859_1).contains("word/document")) {
            return Optional.empty();
        }
        WordReader reader = new WordReader();
        try {
            checkLimits(file.bytes());
            try (XWPFDocument document = new XWPFDocument(new ByteArrayInputStream(file.bytes()))) {
                document.getBodyElements().forEach(reader::write);
            }
        } catch (OperatorException fault) {
            throw fault;
        } catch (IOException | RuntimeException | StackOverflowError damaged) {
            throw new OperatorException(
                    "The Word document is damaged. Open it, and save it again as .docx or as plain text in UTF-8.",
                    damaged);
        }
        return Optional.of(Readers.read(file.as(reader.text), collector)
                .map(layout -> "a Word document")
                .orElseThrow(QuestionFile::noQuestion));
    }

    private static void checkLimits(byte[] bytes) throws IOException {
        long xml = 0;
        long all = 0;
        int parts = 0;
        try (ZipArchiveInputStream zip = new ZipArchiveInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipArchiveEntry part = zip.getNextEntry(); part != null; part = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(MAX_UNPACKED + 1);
                all += content.length;
                xml += new String(content, 0, Math.min(content.length, 8), StandardCharsets.UTF_8).contains("<")
                                || part.getName().endsWith(".xml")
                        ? content.length
                        : 0;
                if (xml > MAX_XML || all > MAX_UNPACKED || ++parts > MAX_PARTS) {
                    throw new OperatorException(
                            "The Word document is too large: it can hold 5 MB of text and formatting. Split it, or save it as plain text in UTF-8.");
                }
            }
        }
    }

    /** A row of several cells becomes a row of a Markdown table. */
    private void write(IBodyElement element) {
        if (element instanceof XWPFParagraph paragraph) {
            String words = words(paragraph);
            String label = label(paragraph);
            text.append(words.isBlank() ? "" : label + words).append('\n');
        } else if (element instanceof XWPFTable table) {
            for (XWPFTableRow row : table.getRows()) {
                if (row.getTableCells().size() == 1) {
                    row.getCell(0).getBodyElements().forEach(this::write);
                } else {
                    text.append(row.getTableCells().stream()
                            .map(this::cell)
                            .collect(Collectors.joining(" | ", "| ", " |\n")));
                }
            }
        } else if (element instanceof XWPFSDT control) {
            text.append(control.getContent().getText()).append('\n');
        }
    }

    private String cell(XWPFTableCell cell) {
        return cell.getParagraphs().stream()
                .map(paragraph -> label(paragraph) + words(paragraph))
                .collect(Collectors.joining(" "))
                .replace('\n', ' ');
    }

    /** A paragraph that is all bold or highlighted, but for a typed letter, keeps that as its mark. */
    private static String words(XWPFParagraph paragraph) {
        StringBuilder words = new StringBuilder();
        StringBuilder unmarked = new StringBuilder();
        for (XWPFRun run : paragraph.getRuns()) {
            if (!run.isVanish() && !run.isStrikeThrough() && run.getCTR().sizeOfDelTextArray() == 0) {
                String shown = run.getVerticalAlignment().toString().equals("superscript")
                                && !run.text().matches("st|nd|rd|th|[®™]")
                        ? "^" + run.text()
                        : run.text();
                words.append(shown).append(run.getEmbeddedPictures().isEmpty() ? "" : " ![picture](file)");
                unmarked.append(run.isBold() || run.isHighlighted() ? "" : shown);
            }
        }
        words.append(
                paragraph.getCTP().sizeOfOMathArray() + paragraph.getCTP().sizeOfOMathParaArray() == 0
                        ? ""
                        : " ![equation](file)");
        String plain = unmarked.toString().strip();
        String all = words.toString().strip();
        boolean marked = plain.matches("(?:\\(?\\w{1,3}[.)])?")
                && all.startsWith(plain)
                && all.length() > plain.length()
                && all.indexOf('\n') < 0;
        return marked ? (plain + " **" + all.substring(plain.length()).strip() + "**").strip() : all;
    }

    /** The letter, number or dash that Word puts before a paragraph of a list. */
    private String label(XWPFParagraph paragraph) {
        String format = paragraph.getNumFmt();
        if (format == null || format.equals("none")) {
            return "";
        }
        XWPFNumbering numbering = paragraph.getDocument().getNumbering();
        BigInteger definition = numbering.getAbstractNumID(paragraph.getNumID());
        int level = requireNonNullElse(paragraph.getNumIlvl(), BigInteger.ZERO).intValue();
        int[] counts = counters.computeIfAbsent(definition, id -> new int[9]);
        BigInteger restart = listsBegun.add(paragraph.getNumID()) ? paragraph.getNumStartOverride() : null;
        int count = restart != null
                ? restart.intValue()
                : counts[level] == 0 ? start(numbering, definition, level) : counts[level] + 1;
        counts[level] = count;
        Arrays.fill(counts, level + 1, counts.length, 0);
        return switch (format) {
            case "upperLetter" -> Character.toString('A' + (count - 1) % 26) + ". ";
            case "lowerLetter" -> Character.toString('a' + (count - 1) % 26) + ". ";
            case "decimal" -> count + (level == 0 ? ". " : ") ");
            case "upperRoman", "lowerRoman" -> count <= ROMAN.size() ? ROMAN.get(count - 1) + ". " : "- ";
            default -> "- ";
        };
    }

    private static int start(XWPFNumbering numbering, BigInteger definition, int level) {
        return numbering.getAbstractNum(definition).getCTAbstractNum().getLvlList().stream()
                .filter(it -> it.getIlvl().intValue() == level && it.isSetStart())
                .mapToInt(it -> it.getStart().getVal().intValue())
                .findFirst()
                .orElse(1);
    }
}
