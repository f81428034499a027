package dev.studyhall.features.cohort.plan;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A topic that a plan can teach.
 *
 * @param weight its share of the exam, on any scale
 * @param size the bank's questions on it
 */
public record PlanTopic(String id, String name, String domain, double weight, int size) {
    /** Each is a checkbox in a week's form. */
    static final int MAX = 200;

    /** In the blueprint's order: a domain's objectives, or the domain itself if most of its questions have none. */
    public static List<PlanTopic> of(Exam exam, Map<String, Integer> sizes) {
        List<PlanTopic> topics = of(exam, sizes, true);
        return topics.size() > MAX ? of(exam, sizes, false) : topics;
    }

    private static List<PlanTopic> of(Exam exam, Map<String, Integer> sizes, boolean byObjective) {
        List<PlanTopic> topics = new ArrayList<>();
        for (Exam.Domain domain : exam.domains()) {
            int size = sizes.getOrDefault(domain.id(), 0);
            if (size == 0) {
                continue;
            }
            List<Topic> objectives = domain.objectives().stream()
                    .filter(it -> sizes.containsKey(it.id()))
                    .toList();
            int filed = objectives.stream()
                    .mapToInt(it -> sizes.getOrDefault(it.id(), 0))
                    .sum();
            List<Topic> parts =
                    byObjective && 2 * filed >= size ? objectives : List.of(new Topic(domain.id(), domain.name()));
            double weight = domain.weight() > 0 ? domain.weight() : 100.0 * size / sizes.getOrDefault("", size);
            parts.forEach(part -> topics.add(new PlanTopic(
                    part.id(), part.name(), domain.id(), weight / parts.size(), sizes.getOrDefault(part.id(), 0))));
        }
        return topics;
    }

    public String label() {
        return id + " " + name;
    }
}
