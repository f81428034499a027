package dev.studyhall.formats.input;

import dev.studyhall.platform.OperatorException;

/** The limits on one file. Together they bound the time and the memory that reading it can take. */
public final class FileLimits {
    public static final int BYTES = 10_000_000;
    public static final int QUESTIONS = 20_000;
    public static final int NESTING = 20;

    /** Characters in one question with its reasons. */
    public static final int ITEM = 50_000;

    /** Characters of markup in one value. A word processor's HTML is mostly styling. */
    public static final int VALUE = 200_000;

    /** Bytes in one line of text, which may hold an embedded picture. */
    public static final int LINE = 2_000_000;

    private FileLimits() {}

    public static OperatorException tooBig() {
        return new OperatorException("A file can be at most 10 MB. Split it into several.");
    }

    public static OperatorException tooMany() {
        return new OperatorException("A file can hold at most 20,000 questions. Split it into several.");
    }

    public static OperatorException tooDeep() {
        return new OperatorException(
                "The file is nested more than " + NESTING + " levels deep. Save the questions as a plain list.");
    }
}
