package dev.studyhall.features.cohort.plan;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A plan with what its screens and rules need, on one day of its channel.
 *
 * @param topics all that the bank has questions on now, whether the plan has them or not
 */
public record ChannelPlan(StudyPlan plan, Group group, Exam exam, List<PlanTopic> topics, LocalDate today) {
    public static ChannelPlan of(Tx tx, StudyPlan plan, Instant now) {
        Group group = new GroupTable(tx).get(plan.groupId());
        Exam exam = new BankTable(tx, group.workspace()).exam(plan.exam());
        Map<String, Integer> sizes = new ListingQuery(tx, group.workspace()).topicSizes(exam.id());
        List<PlanTopic> topics = new ArrayList<>(PlanTopic.of(exam, sizes));
        // An import can give a domain objectives after the plan has named the domain itself.
        for (Exam.Domain domain : exam.domains()) {
            Stream.concat(Stream.of(new Topic(domain.id(), domain.name())), domain.objectives().stream())
                    .filter(topic -> plan.topics().contains(topic.id()) && sizes.containsKey(topic.id()))
                    .filter(topic -> topics.stream().noneMatch(it -> it.id().equals(topic.id())))
                    .forEach(topic -> topics.add(new PlanTopic(
                            topic.id(), topic.name(), domain.id(), 0, sizes.getOrDefault(topic.id(), 0))));
        }
        return new ChannelPlan(plan, group, exam, topics, group.schedule().dateAt(now));
    }

    /** Refuses a plan that is gone, or another workspace's. */
    public static ChannelPlan require(Tx tx, String workspace, UUID id, Instant now) {
        return find(tx, workspace, id, now)
                .orElseThrow(
                        () -> new MemberException(
                                "That study plan has been dropped or replaced, so nothing was changed. Type `/quiz plan` in its channel."));
    }

    public static Optional<ChannelPlan> find(Tx tx, String workspace, UUID id, Instant now) {
        return new StudyPlanTable(tx).find(workspace, id).map(plan -> of(tx, plan, now));
    }

    public UUID id() {
        return plan.id();
    }

    public boolean isOver() {
        return plan.isOverOn(today);
    }

    /** Leaves out those that no longer have questions. */
    public List<PlanTopic> topics(List<String> ids) {
        return topics.stream().filter(topic -> ids.contains(topic.id())).toList();
    }

    public List<PlanTopic> leftOut() {
        List<String> planned = plan.topics();
        return topics.stream()
                .filter(topic -> !planned.contains(topic.id()) && !planned.contains(topic.domain()))
                .toList();
    }

    public Phrase.ChannelLink channel() {
        return new Phrase.ChannelLink(group.channel());
    }

    ChannelPlan with(StudyPlan changed) {
        return new ChannelPlan(changed, group, exam, topics, today);
    }
}
