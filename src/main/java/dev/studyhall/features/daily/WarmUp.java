package dev.studyhall.features.daily;

import dev.studyhall.core.answer.Grading;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Plan;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.slack.route.Origin;
import dev.studyhall.platform.time.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Answers made-up posts in a transaction that is rolled back, so that the first real burst meets code that has run. */
final class WarmUp {
    private static final int QUESTIONS = 12;
    private static final Member NOBODY = new Member(WorkspaceTable.BUILT_IN, "warm-up");

    private WarmUp() {}

    static List<Reply> run(Services services) {
        return services.context()
                .database()
                .dryRun(tx -> new BankTable(tx, NOBODY.workspace())
                        .exams().stream()
                                .limit(1)
                                .flatMap(exam -> replies(tx, services, exam).stream())
                                .toList());
    }

    private static List<Reply> replies(Tx tx, Services services, Exam exam) {
        Context context = services.context();
        Instant now = context.now();
        Schedule schedule = new Schedule(LocalTime.NOON, Schedule.EVERY_DAY, ZoneOffset.UTC);
        Group group = new GroupTable(tx)
                .add(NOBODY, NOBODY.id(), new Plan(exam.id(), schedule, 1, null))
                .orElseThrow();
        List<Reply> replies = new ArrayList<>();
        for (Candidate candidate : new CandidateQuery(tx)
                .forChannel(group, group.plan().exam(), now).stream()
                        .limit(QUESTIONS)
                        .toList()) {
            LetteredQuestion lettered = LetteredQuestion.asWritten(new BankTable(tx, group.workspace())
                    .revision(candidate.revisionId())
                    .question());
            Post post = new Post(
                    context.newId(),
                    group.id(),
                    schedule.dateAt(now),
                    false,
                    replies.size(),
                    1,
                    candidate.questionId(),
                    candidate.revisionId(),
                    lettered.order(),
                    1,
                    1,
                    now.plus(Duration.ofHours(1)),
                    null,
                    false);
            new PostTable(tx).add(group.workspace(), post, now);
            new PostTable(tx).setArrived(post.id(), "0");
            Set<String> answer = lettered.lines().stream()
                    .limit(lettered.question().key().size())
                    .map(LetteredQuestion.Line::letter)
                    .collect(Collectors.toSet());
            for (Set<String> letters : List.of(Set.<String>of(), answer)) {
                new Grading(tx, services, group.workspace(), post.id())
                        .grade(List.of(new Grading.Try(NOBODY, Origin.ELSEWHERE, letters, true)))
                        .forEach(reply -> replies.add(reply.get()));
            }
        }
        return replies;
    }
}
