package dev.studyhall.features.mock;

import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.AskedQuestion;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What a member sees after a tap in a mock exam. */
public sealed interface MockStep {
    /**
     * The question on screen.
     *
     * @param overfull whether the tap would have picked more options than it takes, and so picked none
     */
    record Page(
            Mock mock, Mock.Item item, Exam exam, AskedQuestion question, int answered, Instant now, boolean overfull)
            implements MockStep {}

    /** The list before handing in. {@code open} are the places that lack a full answer. */
    record Checklist(Mock mock, List<Integer> open, List<Integer> flagged, Instant now) implements MockStep {}

    /** {@code late} says that the tap came after the end, and changed nothing. */
    record Ended(MockResult result, boolean late) implements MockStep {}

    /** The member came back to a mock whose time has just run out. */
    record TimedOut(MockResult result) implements MockStep {}

    /** The member asked for a mock other than the one that they have running. */
    record Busy(Mock mock) implements MockStep {}

    /**
     * One question of a finished mock.
     *
     * @param breakdown empty while the question is open to the member, in a channel or their running mock
     */
    record Debrief(MockResult result, int place, Optional<Reply.Breakdown> breakdown) implements MockStep {}
}
