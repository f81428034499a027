package dev.studyhall.features.cohort;

import dev.studyhall.core.learning.AnswerLog;
import dev.studyhall.core.learning.AnswerLogQuery;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.readiness.Estimates;
import dev.studyhall.features.readiness.MockScores;
import dev.studyhall.features.readiness.Readiness;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row of the cohort with the figures that take longer to work out.
 *
 * @param readiness the expected score, in percent, once there is one
 * @param mocks newest first
 */
public record MemberDetail(Cohort.Row row, @Nullable Integer readiness, List<MockScores.Taken> mocks) {
    /** Readiness moves only after this many new questions, so that watching it shows no single answer. */
    static final int STEP = 5;

    public static List<MemberDetail> of(
            Registry registry, Tx tx, ChannelPlan shown, List<Cohort.Row> rows, Member viewer, Instant now) {
        String exam = shown.exam().id();
        Estimates estimates = new Estimates(tx, shown.group().workspace(), shown.exam());
        List<MemberDetail> details = new ArrayList<>();
        for (Cohort.Row row : rows) {
            if (row.standing() == Standing.INVITED) {
                details.add(new MemberDetail(row, null, List.of()));
                continue;
            }
            Member member = new Member(shown.group().workspace(), row.member());
            List<Attempt> attempts = new AnswerLog(
                            new AnswerLogQuery(tx).entries(member, now, member.equals(viewer)), ZoneOffset.UTC)
                    .attempts(exam);
            Readiness readiness =
                    estimates.of(member, inSteps(attempts, estimates.bank().sets()), now);
            details.add(new MemberDetail(
                    row,
                    readiness instanceof Readiness.Estimate estimate ? estimate.expected() : null,
                    MockScores.latest(registry, tx, member, exam, 1, now, member.equals(viewer))));
        }
        return details;
    }

    /** Up to the last full step. Once the bank is used up, repeats make the steps. */
    static List<Attempt> inSteps(List<Attempt> oldestFirst, int sets) {
        Set<String> seen = new HashSet<>();
        int counted = 0;
        int end = 0;
        for (int index = 0; index < oldestFirst.size(); index++) {
            if (seen.size() >= sets || seen.add(oldestFirst.get(index).setOrQuestion())) {
                counted++;
                end = counted % STEP == 0 ? index + 1 : end;
            }
        }
        return oldestFirst.subList(0, end);
    }
}
