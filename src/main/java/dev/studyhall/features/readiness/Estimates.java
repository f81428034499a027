package dev.studyhall.features.readiness;

import dev.studyhall.core.draw.QuestionCounts;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Readiness on one bank, which is read once for any number of members. */
public final class Estimates {
    /** Stands for a domain in a bank whose blueprint has no weights and leaves some questions out. */
    static final String UNFILED = "";

    private final Tx tx;
    private final Exam exam;
    private final Blueprint blueprint;
    private final boolean weighsUnfiled;

    public Estimates(Tx tx, String workspace, Exam exam) {
        this.tx = tx;
        this.exam = exam;
        Map<String, QuestionCounts> counts = new ReadinessQuery(tx).counts(workspace, exam.id());
        List<Blueprint.Domain> domains = new ArrayList<>();
        for (Exam.Domain domain : exam.domains()) {
            QuestionCounts its = counts.getOrDefault(domain.id(), QuestionCounts.NONE);
            domains.add(new Blueprint.Domain(domain.id(), exam.isWeighted() ? domain.weight() : its.questions(), its));
        }
        QuestionCounts unfiled = counts.getOrDefault(UNFILED, QuestionCounts.NONE);
        this.weighsUnfiled = !domains.isEmpty() && !exam.isWeighted() && unfiled.questions() > 0;
        if (weighsUnfiled) {
            domains.add(new Blueprint.Domain(UNFILED, unfiled.questions(), unfiled));
        }
        this.blueprint = new Blueprint(
                domains,
                exam.sittingOrUsual().questions(),
                counts.values().stream().reduce(QuestionCounts.NONE, QuestionCounts::plus));
    }

    public QuestionCounts bank() {
        return blueprint.bank();
    }

    /** The attempts are the member's at this exam, oldest first. */
    public Readiness of(Member member, List<Attempt> attempts, Instant now) {
        return Readiness.of(
                blueprint,
                weighsUnfiled
                        ? attempts.stream().map(it -> it.orInDomain(UNFILED)).toList()
                        : attempts,
                new ReadinessQuery(tx).group(member, exam.id(), now));
    }
}
