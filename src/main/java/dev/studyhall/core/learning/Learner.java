package dev.studyhall.core.learning;

import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A member on one day of their own calendar.
 *
 * @param all in the order in which to take them
 * @param revisits the same without those that cannot be served now
 * @param twins those that are due because a miss was put right, and can be served now
 */
public record Learner(
        Member member,
        Instant now,
        AnswerLog answerLog,
        List<Goal> goals,
        List<AnswerLog.Revisit> all,
        List<AnswerLog.Revisit> revisits,
        List<Due> twins) {
    public static Learner load(Tx tx, Member member, ZoneId zone, Instant now) {
        LocalDate today = LocalDate.ofInstant(now, zone);
        AnswerLog answerLog = new AnswerLog(new AnswerLogQuery(tx).entries(member, now), zone);
        List<Goal> goals = new GoalTable(tx).from(member, today);
        List<AnswerLog.Revisit> all = answerLog.revisits(goals, today);
        Set<Long> held = new HeldKeyQuery(tx, member.workspace()).from(member.id(), now);
        return new Learner(
                member,
                now,
                answerLog,
                goals,
                all,
                all.stream().filter(it -> !held.contains(it.questionId())).toList(),
                new AnswerLogQuery(tx)
                        .twins(member.workspace(), answerLog.awaitingTwin()).stream()
                                .filter(it -> !held.contains(it.questionId()))
                                .toList());
    }

    public LocalDate today() {
        return LocalDate.ofInstant(now, answerLog.zone());
    }

    /** Twins come first, so that one follows the answer that called for it. */
    public List<Due> due() {
        LocalDate today = today();
        return Due.distinct(
                twins.stream(),
                revisits.stream().filter(it -> !it.due().isAfter(today)).map(AnswerLog.Revisit::now));
    }

    /** Those with a goal first, then the most recently answered. */
    public List<String> exams() {
        return Stream.concat(goals.stream().map(Goal::exam), answerLog.exams().stream())
                .distinct()
                .toList();
    }
}
