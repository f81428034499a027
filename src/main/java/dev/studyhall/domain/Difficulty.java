package dev.studyhall.domain;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    public static Optional<Difficulty> named(String word) {
        return Arrays.stream(values())
                .filter(level -> level.name().equalsIgnoreCase(word))
                .findFirst();
    }

    /** "Medium". */
    public String label() {
        return name().charAt(0) + word().substring(1);
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
