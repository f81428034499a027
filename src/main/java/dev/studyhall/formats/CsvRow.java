package dev.studyhall.formats;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** A row of CSV in which no cell can become a spreadsheet formula. */
public final class CsvRow {
    /** Apostrophes before the sign count too, so that taking one off always gives back what was written. */
    private static final Pattern FORMULA = Pattern.compile("'*+(?:[\\t\\r\\n]|\\s*+[-=+@＝＋－＠])");

    private CsvRow() {}

    /** A cell as it was before {@link #of} wrote it. */
    public static String unescape(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    /** The row ends in CRLF. */
    public static String of(List<String> cells) {
        StringWriter row = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().bufferSize(0).build(row)) {
            csv.writeRecord(cells.stream()
                    .map(cell -> FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell)
                    .toList());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return row.toString();
    }
}
