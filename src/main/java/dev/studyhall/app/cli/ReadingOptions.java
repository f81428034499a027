package dev.studyhall.app.cli;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.ReadOptions;
import dev.studyhall.formats.TableColumns;
import dev.studyhall.platform.OperatorException;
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
            description =
                    "What each column of a table holds, like question,option,option,answer or question,right,wrong,wrong. A - leaves one out.")
    private @Nullable String columns;

    @CommandLine.Option(
            names = "--first-row",
            paramLabel = "N",
            description = "With --columns, the row of the first question.")
    private @Nullable Integer firstRow;

    ReadOptions options() {
        if (firstRow != null && (columns == null || firstRow < 1)) {
            throw new OperatorException("--first-row counts from 1, and needs --columns.");
        }
        return new ReadOptions(
                numbering,
                columns == null
                        ? null
                        : TableColumns.checked(List.of(columns.split("[,;]", -1)), requireNonNullElse(firstRow, 1)));
    }
}
