package dev.studyhall.features.cohort.plan;

import java.util.List;
import java.util.Map;

/** How much of a plan a member has answered. */
public record Coverage(Map<String, Integer> answeredByTopic) {
    /** A topic is covered by this many different questions, or by all that it has. */
    public static final int PER_TOPIC = 5;

    public static final Coverage NONE = new Coverage(Map.of());

    public static int needed(List<PlanTopic> topics) {
        return topics.stream()
                .mapToInt(topic -> Math.min(PER_TOPIC, topic.size()))
                .sum();
    }

    /** The target so far: what its finished weeks cover, in percent. */
    public static int planned(ChannelPlan shown) {
        return 100
                * needed(shown.topics(shown.plan().topicsDueOn(shown.today())))
                / Math.max(1, needed(shown.topics(shown.plan().topics())));
    }

    public int counted(List<PlanTopic> topics) {
        return topics.stream()
                .mapToInt(topic -> Math.min(PER_TOPIC, answeredByTopic.getOrDefault(topic.id(), 0)))
                .sum();
    }

    public int percentOf(List<PlanTopic> topics) {
        return 100 * counted(topics) / Math.max(1, needed(topics));
    }

    /** How many more questions, on topics that are not covered yet, reach that percentage. */
    public int missingFor(int percent, List<PlanTopic> topics) {
        return Math.max(0, (percent * needed(topics) + 99) / 100 - counted(topics));
    }
}
