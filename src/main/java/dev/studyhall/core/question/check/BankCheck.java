package dev.studyhall.core.question.check;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Everything that {@code check} has to say of one bank. */
public record BankCheck(List<Finding> findings, List<Share> shares, List<BlindStrategy.Score> blindScores) {
    /** How far, in points, a domain's share of the questions may be from its weight. */
    private static final double BALANCE = 3;

    /**
     * One fault.
     *
     * @param question its index in the bank; empty for a fault of the bank as a whole
     */
    public record Finding(OptionalInt question, String message) {}

    /** A domain's part of the bank and of the exam, both in percent. */
    public record Share(Exam.Domain domain, double ofBank, double ofExam) {}

    public static BankCheck of(Bank bank) {
        List<Question> questions = bank.questions();
        List<Finding> findings = new ArrayList<>();
        NearDuplicates seen = new NearDuplicates();
        TwinCheck twins = new TwinCheck();
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < questions.size(); i++) {
            Question question = questions.get(i);
            List<String> faults = new ArrayList<>(QuestionCheck.faults(question, bank.exam()));
            if (!ids.add(question.id())) {
                faults.add("an earlier question has the same id");
            }
            seen.add(question).ifPresent(earlier -> faults.add("nearly the same as " + earlier.id()));
            twins.add(question).ifPresent(faults::add);
            for (String fault : faults) {
                findings.add(new Finding(OptionalInt.of(i), fault));
            }
        }
        Exam exam = bank.exam();
        List<Share> shares = exam == null || questions.isEmpty() ? List.of() : shares(exam, questions);
        List<BlindStrategy.Score> scores = BlindStrategy.scores(questions);
        Stream.of(imbalances(shares, questions), scores.stream().flatMap(score -> score.fault().stream()))
                .flatMap(faults -> faults)
                .forEach(fault -> findings.add(new Finding(OptionalInt.empty(), fault)));
        return new BankCheck(findings, shares, scores);
    }

    private static List<Share> shares(Exam exam, List<Question> questions) {
        int total = Math.max(
                1, exam.domains().stream().mapToInt(Exam.Domain::weight).sum());
        return exam.domains().stream()
                .map(domain -> new Share(
                        domain,
                        100.0
                                * questions.stream()
                                        .filter(it -> domain.id().equals(it.domain()))
                                        .count()
                                / questions.size(),
                        100.0 * domain.weight() / total))
                .toList();
    }

    private static Stream<String> imbalances(List<Share> shares, List<Question> questions) {
        // In a small bank one question is worth more than the tolerance.
        double tolerance = Math.max(BALANCE, 100.0 / Math.max(1, questions.size()));
        Stream<String> skewed = shares.stream()
                .filter(share -> Math.abs(share.ofBank() - share.ofExam()) > tolerance)
                .map(share -> String.format(
                        Locale.ROOT,
                        "domain %s has %.0f%% of the questions but %.0f%% of the exam",
                        share.domain().id(),
                        share.ofBank(),
                        share.ofExam()));
        Stream<String> uncovered = shares.stream()
                .flatMap(share -> share.domain().objectives().stream())
                .filter(objective ->
                        questions.stream().noneMatch(it -> objective.id().equals(it.objective())))
                .map(objective -> "objective " + objective.id() + " has no question");
        return Stream.concat(skewed, uncovered);
    }
}
