package dev.studyhall.formats;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of reading one file. */
public sealed interface ReadResult {
    /** The file's keys are numbers, and it does not show whether they start at 0 or 1. */
    record Undecided(NumberingDoubt doubt) implements ReadResult {}

    /** The file is a table, and no question can be read until its columns are named. */
    record UnknownColumns(TableSample table) implements ReadResult {}

    /**
     * The questions in file order, duplicates included.
     *
     * @param format the kind of file, in a member's words
     * @param exam the exam that the file names, if it does
     * @param flagged questions among {@code items} that need a look, such as those with a picture that cannot be shown
     */
    record Questions(
            String format,
            @Nullable Exam exam,
            List<Item> items,
            List<Remark> skipped,
            List<Remark> flagged,
            @Nullable TableSample table)
            implements ReadResult {}

    /**
     * One question of the file.
     *
     * @param where as for a {@link Remark}
     * @param flag why it needs a look, if it does
     */
    record Item(
            Question question,
            int line,
            @Nullable String where,
            @Nullable String flag,
            Evidence evidence) {}
}
