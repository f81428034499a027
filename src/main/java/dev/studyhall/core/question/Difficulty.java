package dev.studyhall.core.question;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    public static Optional<Difficulty> named(@Nullable String word) {
        return Arrays.stream(values())
                .filter(level -> level.name().equalsIgnoreCase(word))
                .findFirst();
    }

    public static Difficulty orMedium(@Nullable Difficulty given) {
        return requireNonNullElse(given, MEDIUM);
    }

    /** "Medium". */
    public String label() {
        return name().charAt(0) + word().substring(1);
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
