package dev.studyhall.features.readiness;

import dev.studyhall.core.draw.QuestionCounts;
import java.util.List;

/**
 * An exam's shape, and how many questions the bank has for it.
 *
 * @param domains possibly none
 * @param examLength in questions
 * @param bank counts the questions without a domain too
 */
public record Blueprint(List<Domain> domains, int examLength, QuestionCounts bank) {
    /**
     * A part of the exam.
     *
     * @param weight on any scale; if no domain has one, all weigh the same
     * @param counts what the bank has, so that a member is never asked for more
     */
    public record Domain(String id, int weight, QuestionCounts counts) {}

    public Blueprint {
        if (examLength < 1) {
            throw new IllegalArgumentException("An exam has at least one question, not " + examLength);
        }
        domains = List.copyOf(domains);
    }

    /** The domains that bear on a score, each with a positive weight. */
    List<Domain> examined() {
        List<Domain> withQuestions =
                domains.stream().filter(it -> it.counts().questions() > 0).toList();
        List<Domain> weighted =
                withQuestions.stream().filter(it -> it.weight() > 0).toList();
        return weighted.isEmpty()
                ? withQuestions.stream()
                        .map(it -> new Domain(it.id(), 1, it.counts()))
                        .toList()
                : weighted;
    }
}
