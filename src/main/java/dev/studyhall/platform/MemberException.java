package dev.studyhall.platform;

import dev.studyhall.platform.text.Phrase;

/** A member's request that changes nothing. The phrase tells them why, and what to do instead. */
public final class MemberException extends RuntimeException {
    private final Phrase phrase;

    public MemberException(String template, Object... values) {
        super(Phrase.of(template, values).toString(), null, false, false);
        this.phrase = Phrase.of(template, values);
    }

    /** For a button or form that points at nothing this member may use. */
    public static MemberException stale() {
        return new MemberException(
                "That button no longer works, and nothing was changed. Type `/quiz` for a fresh question.");
    }

    public Phrase phrase() {
        return phrase;
    }
}
