package dev.studyhall.formats.table;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.formats.TableColumns;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.platform.OperatorException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** An xlsx workbook. Every sheet that has a header is read. */
public final class WorkbookReader {
    private static final int MAX_COLUMNS = 200;
    private static final long MAX_CHARACTERS = 20_000_000;
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    /** The one date format whose look depends on the reader's country. */
    private static final int LOCAL_DATE = 14;

    private final DraftCollector collector;
    private final @Nullable TableColumns columns;
    private final DataFormatter formatter = new DataFormatter(Locale.US);
    private long characters;

    private WorkbookReader(DraftCollector collector, @Nullable TableColumns columns) {
        this.collector = collector;
        this.columns = columns;
    }

    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        if (!file.isZip()) {
            return Optional.empty();
        }
        byte[] bytes = file.bytes();

        try {
            ReadingOptions options = new ReadingOptions(WorkbookLimits.checkLimits(bytes), true);
            try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes), options)) {
                WorkbookReader reader = new WorkbookReader(collector, file.columns());
                Optional<String> name = Optional.empty();
                for (Sheet sheet : book.getSheets().toList()) {
                    Optional<String> found =
                            reader.sheet(sheet).map(header -> (header.vendor() + " spreadsheet").strip());
                    name = name.or(() -> found);
                }
                return name.or(() -> Optional.of("spreadsheet"));
            }
        } catch (OperatorException fault) {
            throw fault;
        } catch (IOException | XMLStreamException | RuntimeException damaged) {
            // The library reports damage with whichever unchecked exception it runs into.
            throw new OperatorException(
                    "The workbook or document is damaged. Open it, and save it again as .xlsx, .docx or CSV in UTF-8.",
                    damaged);
        }
    }

    private Optional<HeaderRow> sheet(Sheet sheet) throws IOException {
        collector.beginSheet(sheet.getName());
        TableReader table = new TableReader(collector, false, columns);
        int firstWide = 0;
        try (Stream<Row> rows = sheet.openStream()) {
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
                Row row = each.next();
                List<String> cells =
                        row.stream().limit(MAX_COLUMNS).map(this::displayText).toList();
                // One long shared text can stand in every cell, so that a workbook holds more than it unpacks to.
                characters += cells.stream().mapToLong(String::length).sum();
                if (characters > MAX_CHARACTERS) {
                    throw new OperatorException(
                            "The workbook's cells hold more than 20 million characters. Split it into several.");
                }
                table.row(row.getRowNum(), cells);
                if (firstWide == 0
                        && cells.stream().filter(cell -> !cell.isBlank()).count() > 3) {
                    firstWide = row.getRowNum();
                }
            }
        }
        Optional<HeaderRow> header = table.end();
        table.sample().ifPresent(collector::noteTable);
        if (header.isEmpty() && firstWide > 0) {
            collector.add(new QuestionDraft(firstWide)
                    .add(DraftField.STEM, "Sheet " + sheet.getName())
                    .skip(new SkipException("no row names its columns, such as Question, A, B and Answer")));
        }
        return header;
    }

    /** As the spreadsheet shows it: 25% is stored as 0.25, and a date as a count of days. */
    private String displayText(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        if (cell.getValue() instanceof Boolean flag) {
            return flag ? "True" : "False";
        }
        if (!(cell.getValue() instanceof BigDecimal number) || Math.abs(number.scale()) > 40) {
            return cell.getText();
        }
        String format = cell.getDataFormatString();
        int index = requireNonNullElse(cell.getDataFormatId(), 0);
        if (index == 0 || format == null || format.length() > 100 || format.matches("(?i)general|@")) {
            return number.round(SHOWN_DIGITS).stripTrailingZeros().toPlainString();
        }
        return formatter
                .formatRawCellContents(number.doubleValue(), index, index == LOCAL_DATE ? "yyyy-mm-dd" : format)
                .strip();
    }
}
