package dev.studyhall.study.answer;

import dev.studyhall.domain.Candidate;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Group;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Plan;
import dev.studyhall.domain.Post;
import dev.studyhall.domain.Schedule;
import dev.studyhall.domain.Sheet;
import dev.studyhall.store.Tx;
import dev.studyhall.store.WorkspaceTable;
import dev.studyhall.study.Context;
import dev.studyhall.study.delivery.Outbox;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Answers made-up posts in a transaction that is rolled back, so that the first real burst meets code that has run. */
final class Rehearsal {
    private static final int QUESTIONS = 12;
    private static final Member STAND_IN = new Member(WorkspaceTable.BUILT_IN, "rehearsal");

    private Rehearsal() {}

    static List<Reply> run(Context context, Outbox outbox) {
        return context.database()
                .dryRun(tx -> tx.banks(STAND_IN.workspace()).exams().stream()
                        .limit(1)
                        .flatMap(exam -> replies(tx, context, outbox, exam).stream())
                        .toList());
    }

    private static List<Reply> replies(Tx tx, Context context, Outbox outbox, Exam exam) {
        Instant now = context.now();
        Schedule schedule = new Schedule(LocalTime.NOON, Schedule.EVERY_DAY, ZoneOffset.UTC);
        Group group = tx.groups()
                .found(STAND_IN, STAND_IN.id(), new Plan(exam.id(), schedule, 1, null))
                .orElseThrow();
        List<Reply> replies = new ArrayList<>();
        for (Candidate candidate :
                tx.candidates().forChannel(group, now).stream().limit(QUESTIONS).toList()) {
            Sheet sheet = Sheet.asWritten(
                    tx.banks(group.workspace()).revision(candidate.revisionId()).question());
            Post post = new Post(
                    context.newId(),
                    group.id(),
                    schedule.dateAt(now),
                    false,
                    replies.size(),
                    1,
                    candidate.questionId(),
                    candidate.revisionId(),
                    sheet.order(),
                    1,
                    1,
                    now.plus(Duration.ofHours(1)),
                    null,
                    false);
            tx.posts().add(group.workspace(), post, now);
            tx.posts().setArrived(post.id(), "0");
            Set<String> answer = sheet.lines().stream()
                    .limit(sheet.choose())
                    .map(Sheet.Line::letter)
                    .collect(Collectors.toSet());
            for (Set<String> letters : List.of(Set.<String>of(), answer)) {
                new Grading(tx, context, outbox, group.workspace(), post.id())
                        .grade(List.of(new Grading.Try(STAND_IN, Origin.ELSEWHERE, letters, true)))
                        .forEach(reply -> replies.add(reply.get()));
            }
        }
        return replies;
    }
}
