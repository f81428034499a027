package dev.studyhall.formats.draft;

import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.typed.Words;

/** Why one item is left out. It has no stack trace, since a file can raise 20,000 of them. */
public final class Skip extends RuntimeException {
    public Skip(String cause) {
        super(cause, null, false, false);
    }

    public static Skip ofType(String type) {
        return new Skip("its type is \"" + Words.echo(type) + "\", and only multiple choice and true/false are read");
    }

    public static Skip disagreement(String one, String other) {
        return new Skip("two markings disagree: " + one + ", but " + other);
    }

    public static Skip tooLong() {
        return new Skip("with its reasons it is longer than " + Phrase.count(Limits.ITEM, "character"));
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
