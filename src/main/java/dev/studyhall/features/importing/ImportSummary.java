package dev.studyhall.features.importing;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.Remark;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What importing a file would do.
 *
 * @param format the kind of file, in a member's words
 * @param known questions that the bank has as they are
 * @param repeated questions that the file has twice
 * @param sample the first new question, if any
 * @param changed questions that the bank has in another version
 * @param update null in a preview of the first release, like {@code reading}
 */
public record ImportSummary(
        String format,
        Exam exam,
        boolean newBank,
        int fresh,
        int known,
        int repeated,
        @Nullable Question sample,
        List<Remark> skipped,
        List<Remark> flagged,
        List<Remark> changed,
        @Nullable Update update,
        @Nullable Reading reading) {
    /**
     * How the file was read.
     *
     * @param held the new questions that would be held back
     * @param giveaways ways to score on the new questions without knowing the subject; null when they are too few to tell
     */
    public record Reading(
            List<RuleUse> rules, int held, @Nullable List<String> giveaways) {}

    /** One rule that gave keys, with the first question that it gave one. */
    public record RuleUse(int count, boolean trusted, Evidence evidence, String stem, List<String> keys) {}

    /**
     * What updating the chosen questions would do.
     *
     * @param indexes of the changed ones in the file, in their order
     * @param kept the indexes of those that are to stay as the bank has them
     * @param keeping the impact if all answers to the old wordings stand
     * @param voiding the impact if none of them does
     * @param digest changes when the bank does, in a way that bears on the file
     */
    public record Update(
            List<Integer> indexes, Set<Integer> kept, Impact impact, Impact keeping, Impact voiding, int digest) {}

    public int chosen() {
        return changed.size() - (update == null ? 0 : update.kept().size());
    }
}
