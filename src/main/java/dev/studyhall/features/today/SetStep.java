package dev.studyhall.features.today;

import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.features.readiness.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a daily set shows next. */
public sealed interface SetStep {
    enum Kind {
        POST,
        MISS,
        TWIN,
        REVIEW,
        NEW
    }

    /** {@code channel} is that of a post. */
    record Ask(
            Reply.Ask question,
            int place,
            int size,
            Kind kind,
            @Nullable String channel) implements SetStep {}

    /** Of the {@code done}, only those are {@code marked} that count and whose key the member may see. */
    record Summary(int done, int marked, int right, DailyTime time, Progress progress, List<String> channelsWaiting)
            implements SetStep {}

    /** For a member of whom nothing says which exam they study. */
    record WhichExam(List<Exam> exams) implements SetStep {}
}
