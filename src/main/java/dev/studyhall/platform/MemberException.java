package dev.studyhall.platform;

import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** A member's request that changes nothing. The phrase tells them why, and what to do instead. */
public final class MemberException extends RuntimeException {
    /** A button under the refusal, which runs a command. */
    public record Offer(String label, String command) {}

    private final Phrase phrase;
    private final List<Offer> offers = new ArrayList<>();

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

    public MemberException offering(String label, String command) {
        offers.add(new Offer(label, command));
        return this;
    }

    public List<Offer> offers() {
        return offers;
    }
}
