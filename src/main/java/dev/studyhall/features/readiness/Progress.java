package dev.studyhall.features.readiness;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a member stands in one exam.
 *
 * @param seen different questions answered
 * @param pace empty without a goal
 */
public record Progress(Exam exam, Readiness readiness, int bankSize, int seen, Optional<Pace> pace) {
    public static Progress of(Tx tx, Learner learner, String examId) {
        Member member = learner.member();
        Exam exam = new BankTable(tx, member.workspace()).exam(examId);
        Estimates estimates = new Estimates(tx, member.workspace(), exam);
        int bankSize = estimates.bank().questions();
        return new Progress(
                exam,
                estimates.of(member, learner.answerLog().attempts(examId), learner.now()),
                bankSize,
                (int) learner.all().stream()
                        .filter(it -> it.exam().equals(examId))
                        .count(),
                learner.goals().stream()
                        .filter(goal -> goal.exam().equals(examId))
                        .findFirst()
                        .map(goal ->
                                Pace.of(goal, learner.today(), bankSize, learner.all(), DailyTime.of(tx, member))));
    }

    public String name(Readiness.DomainScore score) {
        return exam.domain(score.domain()).map(Exam.Domain::name).orElse("Without a topic");
    }

    /** How many more first attempts an estimate needs in a domain, or among the questions that have none. */
    public int needed(@Nullable String domain) {
        if (readiness.domains().isEmpty()) {
            return readiness.needed();
        }
        return readiness.domains().stream()
                .filter(score -> score.domain().equals(requireNonNullElse(domain, Estimates.UNFILED)))
                .mapToInt(Readiness.DomainScore::needed)
                .sum();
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
