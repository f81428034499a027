package dev.studyhall.features.readiness;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.draw.QuestionCounts;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        Exam exam = new BankTable(tx, member.workspace()).exam(examId);
        Map<String, QuestionCounts> counts = new ReadinessQuery(tx).counts(member.workspace(), examId);
        QuestionCounts bank = counts.values().stream().reduce(QuestionCounts.NONE, QuestionCounts::plus);
        int bankSize = bank.questions();
        List<Blueprint.Domain> domains = new ArrayList<>();
        for (Exam.Domain domain : exam.domains()) {
            QuestionCounts its = counts.getOrDefault(domain.id(), QuestionCounts.NONE);
            domains.add(new Blueprint.Domain(domain.id(), exam.isWeighted() ? domain.weight() : its.questions(), its));
        }
        List<Attempt> attempts = learner.answerLog().attempts(examId);
        QuestionCounts unfiled = counts.get(UNFILED);
        if (!domains.isEmpty() && !exam.isWeighted() && unfiled != null) {
            domains.add(new Blueprint.Domain(UNFILED, unfiled.questions(), unfiled));
            attempts = attempts.stream().map(it -> it.orInDomain(UNFILED)).toList();
        }
        return new Progress(
                exam,
                Readiness.of(
                        new Blueprint(domains, exam.sittingOrUsual().questions(), bank),
                        attempts,
                        new ReadinessQuery(tx).group(member, examId, learner.now())),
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

    /** How many more first attempts an estimate needs in a domain, or among the questions that have none. */
    public int needed(@Nullable String domain) {
        if (readiness.domains().isEmpty()) {
            return readiness.needed();
        }
        return readiness.domains().stream()
                .filter(score -> score.domain().equals(requireNonNullElse(domain, UNFILED)))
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
