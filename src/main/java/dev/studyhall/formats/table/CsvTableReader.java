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
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.formats.input.TextFile;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table as text. Its separator is the one that makes a header of some row near the top. */
public record CsvTableReader(char separator, int width, boolean spaced) {
    private static final int MAX_CELLS = 2_000;
    private static final int EVEN_ROWS = 12;

    /** Each one reads the file from its top again. */
    private static final int MAX_RESTARTS = 8;

    /** A Markdown table has no quoting, and text has no NUL. */
    private static final char NO_QUOTE = '\0';

    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        String head = file.text().head();
        return widest(head, csv -> csv.header(head).map(header -> header.names().size()))
                .or(() -> file.columns() == null ? Optional.empty() : even(head))
                .map(csv -> csv.readAll(file, collector));
    }

    /** Reads only the top, to ask what the columns hold. */
    public static Optional<String> readWithoutHeader(SourceFile file, DraftCollector collector) {
        String head = file.text().head();
        return even(head).map(csv -> {
            TableReader table = new TableReader(collector, true, null);
            csv.top(head).forEach(row -> table.row((int) row.getStartingLineNumber(), row.getFields()));
            table.sample().ifPresent(collector::noteTable);
            return "table";
        });
    }

    /** The separator that gives most of the first rows three cells or more, without the spaces that follow one in prose. */
    private static Optional<CsvTableReader> even(String head) {
        return widest(head, csv -> {
            List<CsvRecord> top = csv.top(head);
            int[] widths = top.stream()
                    .filter(row -> row.getFieldCount() > 2)
                    .filter(row -> csv.separator != ','
                            || csv.spaced
                            || !row.getField(2).startsWith(" "))
                    .mapToInt(CsvRecord::getFieldCount)
                    .sorted()
                    .toArray();
            return 4 * widths.length >= 3 * top.size() && widths.length > 0
                    ? Optional.of(widths[widths.length / 2])
                    : Optional.empty();
        });
    }

    private List<CsvRecord> top(String head) {
        return rows(new StringReader(head)).stream().limit(EVEN_ROWS).toList();
    }

    private static Optional<CsvTableReader> widest(String head, Function<CsvTableReader, Optional<Integer>> width) {
        List<CsvTableReader> found = new ArrayList<>();
        for (char separator : "\t;,|".toCharArray()) {
            try {
                if (head.indexOf(separator) >= 0) {
                    boolean spaced = isSpaced(head, separator);
                    width.apply(new CsvTableReader(separator, 0, spaced))
                            .ifPresent(cells -> found.add(new CsvTableReader(separator, cells, spaced)));
                }
            } catch (CsvParseException notThisSeparator) {
                // Another may fit.
            }
        }
        return found.stream().max(Comparator.comparingInt(csv -> csv.width));
    }

    private Optional<HeaderRow> header(String head) {
        TableReader table = new TableReader(DraftCollector.counting(), true, null);
        for (CsvRecord row : rows(new StringReader(head))) {
            // A header below a lettered question is a table inside one.
            if (row.getField(0).matches("(?s)\\W{0,4}(?:[Bb][.)]|\\[[ xX]]) .*")) {
                break;
            }
            table.row(0, row.getFields());
            if (table.end().isPresent()) {
                break;
            }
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
    private CsvReader<CsvRecord> rows(Reader text) {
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
    private String readAll(SourceFile file, DraftCollector collector) {
        TextFile source = file.text();
        source.limitLines(FileLimits.LINE);
        TableReader table = new TableReader(collector, true, file.columns());
        int skipped = readFrom(0, source, table, collector);
        for (int restarts = 0; skipped > 0; restarts++) {
            if (restarts == MAX_RESTARTS) {
                throw new OperatorException("Line " + skipped
                        + " and several before it have a quotation mark that is not closed. Mend them.");
            }
            skipped = readFrom(skipped, source, table, collector);
        }
        table.sample().ifPresent(collector::noteTable);
        String vendor = table.end().map(HeaderRow::vendor).orElse("");
        return (vendor + (separator == '\t' ? " TSV" : separator == '|' ? " table" : " CSV")).strip();
    }

    /** Stops at a row whose open quotation mark swallowed those after it, and returns its line; otherwise 0. */
    private int readFrom(int skipped, TextFile source, TableReader table, DraftCollector collector) {
        int line = skipped;
        try (BufferedReader text = source.reader()) {
            for (int i = 0; i < skipped && text.readLine() != null; i++) {}
            for (CsvRecord row : rows(text)) {
                line = skipped + (int) row.getStartingLineNumber();
                List<String> cells = separator == '|' ? markdownCells(row.getFields()) : row.getFields();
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

    /** What follows the closing bar is no column, and would hide a cell too many. */
    private static List<String> markdownCells(List<String> fields) {
        boolean closed = fields.get(fields.size() - 1).isBlank();
        return fields.stream()
                .limit(fields.size() - (closed ? 1 : 0))
                .map(CsvTableReader::unpadded)
                .toList();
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
