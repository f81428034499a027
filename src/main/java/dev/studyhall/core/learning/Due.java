package dev.studyhall.core.learning;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A question that review would serve now. */
public record Due(long questionId, long revisionId, String exam, Cause cause) {
    public enum Cause {
        /** Its twin was missed, and has now been answered rightly. */
        TWIN,
        /** Its latest answer was wrong, or a guess. */
        MISSED,
        TIME
    }

    /** One list after the other, with each question once. */
    public static List<Due> distinct(Stream<Due> first, Stream<Due> then) {
        Map<Long, Due> byQuestion = new LinkedHashMap<>();
        Stream.concat(first, then).forEachOrdered(it -> byQuestion.putIfAbsent(it.questionId(), it));
        return List.copyOf(byQuestion.values());
    }
}
