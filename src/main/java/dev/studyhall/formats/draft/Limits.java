package dev.studyhall.formats.draft;

import dev.studyhall.domain.Fault;

/** The limits on one file. Together they bound the time and the memory that reading it can take. */
public final class Limits {
    public static final int BYTES = 10_000_000;
    public static final int QUESTIONS = 20_000;
    public static final int NESTING = 20;

    /** Characters in one question with its reasons. */
    public static final int ITEM = 50_000;

    /** Characters of markup in one value. A word processor's HTML is mostly styling. */
    public static final int VALUE = 200_000;

    /** Bytes in one line of text, which may hold an embedded picture. */
    public static final int LINE = 2_000_000;

    private Limits() {}

    public static Fault tooBig() {
        return new Fault("A file can be at most 10 MB. Split it into several.");
    }

    public static Fault tooMany() {
        return new Fault("A file can hold at most 20,000 questions. Split it into several.");
    }

    public static Fault tooDeep() {
        return new Fault(
                "The file is nested more than " + NESTING + " levels deep. Save the questions as a plain list.");
    }
}
