package dev.studyhall.platform.slack.route;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Phrase;
import java.util.Arrays;
import java.util.function.Supplier;

/** A modal's form, submitted. */
public record Submission(Member member, String metadata, Inputs inputs) {
    /** One of the metadata's parts, which spaces divide. */
    public String part(int index) {
        return Arrays.stream(metadata.split(" ", -1)).skip(index).findFirst().orElseThrow(MemberException::stale);
    }

    /** Shows a refusal under the input that caused it. */
    public static <T> T under(String blockId, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (MemberException refusal) {
            throw new Hint(blockId, refusal.phrase());
        }
    }

    /** Keeps the form open, with a hint under one of its inputs. */
    public static final class Hint extends RuntimeException {
        private final String blockId;
        private final Phrase phrase;

        public Hint(String blockId, Phrase phrase) {
            super(null, null, false, false);
            this.blockId = blockId;
            this.phrase = phrase;
        }

        String blockId() {
            return blockId;
        }

        Phrase phrase() {
            return phrase;
        }
    }
}
