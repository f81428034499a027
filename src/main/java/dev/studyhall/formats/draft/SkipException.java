package dev.studyhall.formats.draft;

import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;

/** Why one item is left out. It has no stack trace, since a file can raise 20,000 of them. */
public final class SkipException extends RuntimeException {
    public SkipException(String cause) {
        super(cause, null, false, false);
    }

    public static SkipException ofType(String type) {
        return new SkipException(
                "its type is \"" + Words.echo(type) + "\", and only multiple choice and true/false are read");
    }

    public static SkipException disagreement(String one, String other) {
        return new SkipException("two markings disagree: " + one + ", but " + other);
    }

    public static SkipException tooLong() {
        return new SkipException("with its reasons it is longer than " + Phrase.count(FileLimits.ITEM, "character"));
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
