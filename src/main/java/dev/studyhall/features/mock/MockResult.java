package dev.studyhall.features.mock;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.answer.Verdict;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.Readiness;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.chart.Score;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A finished mock, graded by today's keys.
 *
 * @param missed the places of wrong and unanswered questions
 * @param weakest the domain with the lowest share, if any fell short
 * @param leftOut questions since voided or withdrawn, or open in a channel where the member has yet to answer them
 */
public record MockResult(
        Mock mock,
        Exam exam,
        Score total,
        List<Score> domains,
        List<Integer> missed,
        int unanswered,
        int partlyAnswered,
        int leftOut,
        Optional<Exam.Domain> weakest) {
    public static MockResult of(Tx tx, Member member, Mock mock, Instant now) {
        return of(
                tx,
                member,
                mock,
                now,
                () -> Progress.of(tx, Learner.load(tx, member, ZoneOffset.UTC, now), mock.exam())
                        .readiness());
    }

    /** Readiness is asked for only to settle a tie for the weakest domain. */
    static MockResult of(Tx tx, Member member, Mock mock, Instant now, Supplier<Readiness> readiness) {
        Exam exam = new BankTable(tx, member.workspace()).exam(mock.exam());
        List<Mock.Item> items = new MockTable(tx).items(mock);
        List<Long> questions =
                items.stream().map(item -> item.question().questionId()).toList();
        Map<Long, QuestionTable.Key> keys = new QuestionTable(tx, member.workspace()).keys(questions);
        Map<Long, String> domainOf = new ListingQuery(tx, member.workspace()).domains(questions);
        Set<Long> secret = new HeldKeyQuery(tx, member.workspace()).shared(member.id(), now);
        Map<String, Score> domains = new LinkedHashMap<>();
        exam.domains().forEach(it -> domains.put(it.id(), new Score(it.name(), 0, 0)));
        Score total = new Score(exam.label(), 0, 0);
        List<Integer> missed = new ArrayList<>();
        int unanswered = 0;
        int partlyAnswered = 0;
        for (Mock.Item item : items) {
            QuestionTable.Key key = requireNonNull(keys.get(item.question().revisionId()));
            String domain = domainOf.get(item.question().questionId());
            if (domain != null
                    && !key.retracted()
                    && !secret.contains(item.question().questionId())) {
                Score one = new Score("Without a topic", Verdict.isRight(item.picked(), key.optionIds()) ? 1 : 0, 1);
                total = total.plus(one);
                domains.merge(domain, one, Score::plus);
                if (item.picked().isEmpty()) {
                    unanswered++;
                } else if (!item.isAnswered()) {
                    partlyAnswered++;
                }
                if (one.right() == 0) {
                    missed.add(item.place());
                }
            }
        }
        List<Score> scored = exam.domains().isEmpty()
                ? List.of()
                : domains.values().stream().filter(it -> it.answered() > 0).toList();
        return new MockResult(
                mock,
                exam,
                total,
                scored,
                missed,
                unanswered,
                partlyAnswered,
                mock.size() - total.answered(),
                weakest(exam, domains, readiness));
    }

    private static Optional<Exam.Domain> weakest(
            Exam exam, Map<String, Score> byDomain, Supplier<Readiness> readiness) {
        Map<Integer, List<Exam.Domain>> byPercent = new TreeMap<>();
        for (Exam.Domain domain : exam.domains()) {
            Score score = requireNonNull(byDomain.get(domain.id()));
            if (score.right() < score.answered()) {
                byPercent
                        .computeIfAbsent(score.percent(), percent -> new ArrayList<>())
                        .add(domain);
            }
        }
        List<Exam.Domain> lowest = byPercent.values().stream().findFirst().orElse(List.of());
        if (lowest.size() < 2) {
            return lowest.stream().findFirst();
        }
        Map<String, Integer> expected = readiness.get().domains().stream()
                .collect(Collectors.toMap(Readiness.DomainScore::domain, Readiness.DomainScore::expected));
        return lowest.stream().min(Comparator.comparingInt(domain -> expected.getOrDefault(domain.id(), 100)));
    }
}
