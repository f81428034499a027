package dev.studyhall.app;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.domain.Fault;
import dev.studyhall.domain.Numbering;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

final class NumberingOption {
    @CommandLine.Option(
            names = "--numbers-from",
            paramLabel = "0|1",
            description = "Where a file that leaves it open starts counting its options.")
    private @Nullable String from;

    Numbering chosen() {
        return switch (requireNonNullElse(from, "")) {
            case "" -> Numbering.UNSTATED;
            case "0" -> Numbering.FROM_ZERO;
            case "1" -> Numbering.FROM_ONE;
            default -> throw new Fault("--numbers-from must be 0 or 1.");
        };
    }
}
