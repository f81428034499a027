package dev.studyhall.domain.bank;

import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Remark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What importing a file would do.
 *
 * @param format the kind of file, in a member's words
 * @param known questions that the bank has as they are
 * @param repeated questions that the file has twice
 * @param sample the first new question, if any
 * @param changed questions that the bank has in another version
 */
public record Findings(
        String format,
        Exam exam,
        boolean newBank,
        int fresh,
        int known,
        int repeated,
        @Nullable Question sample,
        List<Remark> skipped,
        List<Remark> flagged,
        List<Remark> changed) {}
