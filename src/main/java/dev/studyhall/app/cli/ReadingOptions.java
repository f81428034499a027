package dev.studyhall.app.cli;

import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.ReadOptions;
import dev.studyhall.formats.TableColumns;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options of every command that reads question files. */
final class ReadingOptions {
    static final class Base implements CommandLine.ITypeConverter<Numbering> {
        @Override
        public Numbering convert(String value) {
            return switch (value) {
                case "0" -> Numbering.FROM_ZERO;
                case "1" -> Numbering.FROM_ONE;
                default -> throw new CommandLine.TypeConversionException("expected 0 or 1");
            };
        }
    }

    @CommandLine.Option(
            names = "--numbers-from",
            paramLabel = "0|1",
            converter = Base.class,
            description = "The number of the first option, where answers are numbers.")
    private Numbering numbering = Numbering.UNSTATED;

    @CommandLine.Option(
            names = "--columns",
            paramLabel = "NAMES",
            description = "What each column of a table holds, like question,option,option,answer. A - leaves one out.")
    private @Nullable String columns;

    @CommandLine.Option(
            names = "--first-row",
            paramLabel = "N",
            description = "With --columns, the row of the first question.")
    private int firstRow = 1;

    ReadOptions options() {
        return new ReadOptions(
                numbering, columns == null ? null : TableColumns.checked(List.of(columns.split("[,;]", -1)), firstRow));
    }
}
