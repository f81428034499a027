package dev.studyhall.study.coach;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.domain.Drill;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.learning.Attempt;
import dev.studyhall.domain.learning.Blueprint;
import dev.studyhall.domain.learning.Pace;
import dev.studyhall.domain.learning.Readiness;
import dev.studyhall.store.Tx;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a member stands in one exam.
 *
 * @param seen different questions answered
 * @param pace empty without a goal
 */
public record Progress(Exam exam, Readiness readiness, int bankSize, int seen, Optional<Pace> pace) {
    /** Stands for a domain in a bank whose blueprint has no weights and leaves some questions out. */
    private static final String UNFILED = "";

    public static Progress of(Tx tx, Learner learner, String examId) {
        Member member = learner.member();
        Exam exam = tx.banks(member.workspace()).exam(examId);
        Map<String, Integer> sizes = tx.logbooks().domainSizes(member.workspace(), examId);
        int bankSize = sizes.values().stream().mapToInt(size -> size).sum();
        List<Blueprint.Domain> domains = new ArrayList<>();
        for (Exam.Domain domain : exam.domains()) {
            int size = sizes.getOrDefault(domain.id(), 0);
            domains.add(new Blueprint.Domain(domain.id(), exam.isWeighted() ? domain.weight() : size, size));
        }
        List<Attempt> attempts = learner.logbook().attempts(examId);
        int unfiled = sizes.getOrDefault(UNFILED, 0);
        if (!domains.isEmpty() && !exam.isWeighted() && unfiled > 0) {
            domains.add(new Blueprint.Domain(UNFILED, unfiled, unfiled));
            attempts = attempts.stream()
                    .map(it ->
                            new Attempt(it.questionId(), requireNonNullElse(it.domain(), UNFILED), it.right(), it.at()))
                    .toList();
        }
        return new Progress(
                exam,
                Readiness.of(
                        new Blueprint(domains, exam.sittingOrUsual().questions(), bankSize),
                        attempts,
                        tx.logbooks().group(member, examId, learner.now())),
                bankSize,
                (int) learner.all().stream()
                        .filter(it -> it.exam().equals(examId))
                        .count(),
                learner.goals().stream()
                        .filter(goal -> goal.exam().equals(examId))
                        .findFirst()
                        .map(goal -> Pace.of(goal, learner.today(), bankSize, learner.all())));
    }

    public String name(Readiness.DomainScore score) {
        return exam.domain(score.domain()).map(Exam.Domain::name).orElse("Without a topic");
    }

    /** The domain to work on: one that is not yet sampled, or else the weakest. */
    public Optional<Exam.Domain> focus() {
        return readiness.domains().stream()
                .filter(score -> score.needed() > 0)
                .max(Comparator.comparingInt(Readiness.DomainScore::needed))
                .or(readiness::weakest)
                .flatMap(score -> exam.domain(score.domain()));
    }

    public Drill drill() {
        return new Drill(exam.id(), focus().map(Exam.Domain::id).orElse(null), null);
    }
}
