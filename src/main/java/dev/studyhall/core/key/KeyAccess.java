package dev.studyhall.core.key;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.util.Optional;

/** What {@link KeyGate} says of one question for one member. */
public sealed interface KeyAccess permits Revealed, KeyAccess.Locked {
    Optional<Revealed> ifVisible();

    /** Refuses while it is locked. */
    Revealed requireVisible();

    /** The member can still score with this key. */
    record Locked(Instant until) implements KeyAccess {
        public Phrase reason() {
            return Phrase.of(
                    "This question, or one with the same options, is open in a channel right now or is in your running mock. Answer it there first, or come back after {}. In a live round, wait for its reveal.",
                    until);
        }

        @Override
        public Optional<Revealed> ifVisible() {
            return Optional.empty();
        }

        @Override
        public Revealed requireVisible() {
            throw new MemberException("{}", reason());
        }
    }
}
