package dev.studyhall.formats;

/** What a file means by a key given as a number. */
public enum Numbering {
    /** Nobody has said, so the file has to settle it. */
    UNSTATED,
    FROM_ZERO,
    FROM_ONE
}
