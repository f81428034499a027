package dev.studyhall.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.TextFile;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table as text. Its separator is the one that makes a header of some row near the top. */
public final class CsvTableReader {
    private static final int MAX_CELLS = 2_000;

    /** Each one reads the file from its top again. */
    private static final int MAX_RESTARTS = 8;

    /** A Markdown table has no quoting, and text has no NUL. */
    private static final char NO_QUOTE = '\0';

    private final char separator;
    private final int width;
    private final boolean spaced;

    private CsvTableReader(char separator, int width, boolean spaced) {
        this.spaced = spaced;
        this.separator = separator;
        this.width = width;
    }

    public static Optional<CsvTableReader> recognise(String head) {
        return "\t;,|"
                .chars()
                .filter(separator -> head.indexOf(separator) >= 0)
                .mapToObj(separator -> header(head, (char) separator)
                        .map(found -> new CsvTableReader(
                                (char) separator, found.names().size(), isSpaced(head, (char) separator))))
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(csv -> csv.width));
    }

    private static Optional<HeaderRow> header(String head, char separator) {
        TableReader table = new TableReader(DraftCollector.counting(), true);
        try {
            for (CsvRecord row : rows(new StringReader(head), separator, isSpaced(head, separator))) {
                // A header below a lettered question is a table inside one.
                if (row.getField(0).matches("(?s)\\W{0,4}(?:[Bb][.)]|\\[[ xX]]) .*")) {
                    break;
                }
                table.row(0, row.getFields());
                if (table.end().isPresent()) {
                    break;
                }
            }
        } catch (CsvParseException notThisSeparator) {
            return Optional.empty();
        }
        return table.end();
    }

    /** A typed file may have a space between a separator and the next cell's quotation mark. */
    private static boolean isSpaced(String head, char separator) {
        return (separator == ',' || separator == ';')
                && Pattern.compile(separator + " {1,9}\"[^\"" + separator + "]")
                        .matcher(head)
                        .find();
    }

    @SuppressWarnings("removal") // Nothing else lets a typed cell open with a quoted word and go on.
    private static CsvReader<CsvRecord> rows(Reader text, char separator, boolean spaced) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(separator == '|' ? NO_QUOTE : '"')
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowExtraCharsAfterClosingQuote(!spaced)
                .allowUnclosedQuote(true)
                .trimWhitespacesAroundQuotes(spaced)
                .maxBufferSize(FileLimits.LINE)
                .build(CsvRecordHandler.of(limits -> limits.maxFields(MAX_CELLS)), text);
    }

    /** Returns the name of the layout. */
    public String read(TextFile source, DraftCollector collector) {
        source.limitLines(FileLimits.LINE);
        TableReader table = new TableReader(collector, true);
        int skipped = readFrom(0, source, table, collector);
        for (int restarts = 0; skipped > 0; restarts++) {
            if (restarts == MAX_RESTARTS) {
                throw new OperatorException("Line " + skipped
                        + " and several before it have a quotation mark that is not closed. Mend them.");
            }
            skipped = readFrom(skipped, source, table, collector);
        }
        String vendor = table.end().map(HeaderRow::vendor).orElse("");
        return (vendor + (separator == '\t' ? " TSV" : separator == '|' ? " table" : " CSV")).strip();
    }

    /** Stops at a row whose open quotation mark swallowed those after it, and returns its line; otherwise 0. */
    private int readFrom(int skipped, TextFile source, TableReader table, DraftCollector collector) {
        int line = skipped;
        try (BufferedReader text = source.reader()) {
            for (int i = 0; i < skipped && text.readLine() != null; i++) {}
            for (CsvRecord row : rows(text, separator, spaced)) {
                line = skipped + (int) row.getStartingLineNumber();
                List<String> cells = separator == '|'
                        ? row.getFields().stream().map(CsvTableReader::unpadded).toList()
                        : row.getFields();
                if (!table.isOwnFormat() && cells.stream().anyMatch(this::holdsRows)) {
                    table.end();
                    collector.add(new QuestionDraft(line)
                            .add(DraftField.STEM, Words.echo(String.join(" ", cells)))
                            .skip(new SkipException("a quotation mark is not closed")));
                    return line;
                }
                table.row(line, cells);
            }
            return 0;
        } catch (CsvParseException | IOException malformed) {
            throw new OperatorException(
                    "The row after line " + line + " has over 2,000 cells, or a stray quotation mark. Mend it.",
                    malformed);
        }
    }

    private static String unpadded(String cell) {
        String text = cell.strip();
        return text.matches(":?-{3,}+:?|:-++:?")
                ? ""
                : text.length() > 1 && text.startsWith("\"") && text.indexOf('"', 1) == text.length() - 1
                        ? text.substring(1, text.length() - 1)
                        : text;
    }

    /** Whether a cell's lines are themselves rows. In prose and code, a space follows most separators. */
    private boolean holdsRows(String cell) {
        return cell.indexOf('\n') >= 0
                && !cell.contains("```")
                && cell.lines().filter(line -> separators(line) > 0).count() > 1
                && cell.lines()
                        .mapToLong(this::separators)
                        .anyMatch(count -> count >= Math.max(3, width - 2) && count <= width);
    }

    private long separators(String line) {
        return IntStream.range(0, line.length())
                .filter(i -> line.charAt(i) == separator && (i + 1 == line.length() || line.charAt(i + 1) != ' '))
                .count();
    }
}
