package dev.studyhall.core.member;

import org.jspecify.annotations.Nullable;

/** A member's own choices. */
public record Preferences(@Nullable String team, boolean hidden, boolean confirmFirst) {
    public static final Preferences DEFAULT = new Preferences(null, false, false);
}
