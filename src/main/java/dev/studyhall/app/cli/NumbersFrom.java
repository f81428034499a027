package dev.studyhall.app.cli;

import dev.studyhall.formats.Numbering;
import picocli.CommandLine;

/** The option of every command that reads question files. */
final class NumbersFrom {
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
            description = "The number of the first option, for files that do not settle it.")
    private Numbering numbering = Numbering.UNSTATED;

    Numbering numbering() {
        return numbering;
    }
}
