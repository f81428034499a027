package dev.studyhall.features.corrections;

import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a change to questions does to the posts and answers so far. A preview shows it, and saving is held to it.
 *
 * @param regraded answers that are graded by another key
 * @param voided answers that no longer count
 */
public record Impact(int voidedPosts, int regraded, int voided) {
    public static final Impact NONE = new Impact(0, 0, 0);

    /** A change would no longer do what its preview said. Throwing it rolls the change back. */
    public static final class OutdatedException extends RuntimeException {
        public OutdatedException() {
            super(null, null, false, false);
        }
    }

    /** For a button. It leaves out the numbers of answers, which grow all the time while a post is open. */
    public String outline() {
        return voidedPosts + (regraded > 0 ? "r" : "") + (voided > 0 ? "v" : "");
    }

    /** {@code shown} is null for a button that carries no outline. */
    public static void requireAsShown(String outline, @Nullable String shown) {
        if (shown != null && !shown.equals(outline)) {
            throw new OutdatedException();
        }
    }

    /** "regrades 4 answers, and voids 1 post and 3 answers"; empty when it does nothing. */
    public String inWords() {
        List<String> lost = new ArrayList<>();
        if (voidedPosts > 0) {
            lost.add(Phrase.count(voidedPosts, "post"));
        }
        if (voided > 0) {
            lost.add(Phrase.count(voided, "answer"));
        }
        List<String> parts = new ArrayList<>();
        if (regraded > 0) {
            parts.add("regrades " + Phrase.count(regraded, "answer"));
        }
        if (!lost.isEmpty()) {
            parts.add("voids " + String.join(" and ", lost));
        }
        return String.join(", and ", parts);
    }
}
