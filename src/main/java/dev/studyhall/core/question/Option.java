package dev.studyhall.core.question;

import org.jspecify.annotations.Nullable;

/** One answer on offer. Its id outlives shuffles and edits; a letter belongs to one showing only. */
public record Option(
        String id, String text, boolean correct, @Nullable String why) {}
