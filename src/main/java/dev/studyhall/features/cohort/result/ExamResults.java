package dev.studyhall.features.cohort.result;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.learning.GoalTable;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.cohort.MembershipTable;
import dev.studyhall.features.goals.Reminders;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.time.Dates;
import dev.studyhall.platform.time.Period;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Recording how an exam went, and what follows from it. */
public final class ExamResults implements Eraser {
    private static final int WEAK_DOMAINS = 3;

    /**
     * A member's result as it stands.
     *
     * @param next their exam date, if it is ahead
     * @param inCohort whether they share their progress in this exam with some organisers
     */
    public record Own(Exam exam, Optional<ExamResult> result, Optional<Goal> next, boolean inCohort, LocalDate today) {}

    private final Context context;
    private final Directory directory;
    private final MemberZones zones;
    private final Reminders reminders;
    private final Outbox outbox;

    public ExamResults(Services services) {
        this.context = services.context();
        this.directory = services.directory();
        this.zones = new MemberZones(services);
        this.reminders = new Reminders(services);
        this.outbox = services.outbox();
    }

    public Own own(Member member, Exam exam) {
        LocalDate today = today(member);
        return context.database()
                .get(tx -> new Own(
                        exam,
                        new ExamResultTable(tx).find(member, exam.id()),
                        new GoalTable(tx)
                                .from(member, today.plusDays(1)).stream()
                                        .filter(goal -> goal.exam().equals(exam.id()))
                                        .findFirst(),
                        new MembershipTable(tx).sharesExam(member, exam.id()),
                        today));
    }

    /** The exams that they have or had a date for. */
    public List<Goal> dates(Member member) {
        return context.database().get(tx -> new GoalTable(tx).from(member, LocalDate.EPOCH));
    }

    /** The exams that they have taken since that date, and given no final result for. */
    public List<String> awaited(Member member, Period.Dates taken) {
        return context.database()
                .get(tx -> new GoalTable(tx)
                        .from(member, taken.first()).stream()
                                .filter(goal -> !goal.date().isAfter(taken.last()))
                                .filter(goal -> new ExamResultTable(tx)
                                        .find(member, goal.exam())
                                        .map(it -> it.outcome() == ExamResult.Outcome.PENDING
                                                || (!it.isPass()
                                                        && it.recordedOn().isBefore(goal.date())))
                                        .orElse(true))
                                .map(Goal::exam)
                                .toList());
    }

    /** A pass ends the member's reminder, unless another exam is ahead of them. A second tap changes nothing. */
    public Own record(Member member, Exam exam, ExamResult.Outcome outcome) {
        LocalDate today = today(member);
        context.database().run(tx -> {
            ExamResultTable results = new ExamResultTable(tx);
            boolean repeated = results.find(member, exam.id())
                    .filter(it -> it.outcome() == outcome
                            && (it.isPass() || it.recordedOn().equals(today)))
                    .isPresent();
            if (!repeated) {
                results.set(member, exam.id(), new ExamResult(outcome, today, false));
                amendCelebrations(tx, member);
            }
            if (outcome == ExamResult.Outcome.PASSED) {
                results.setTaken(member, exam.id(), today.minusDays(1));
                reminders.stopUnlessExamAhead(tx, member, today);
            }
        });
        return own(member, exam);
    }

    public void remove(Member member, Exam exam) {
        context.database().run(tx -> {
            new ExamResultTable(tx).delete(member, exam.id());
            amendCelebrations(tx, member);
        });
    }

    /** For a "not yet". */
    public Own setShared(Member member, Exam exam, boolean shared) {
        context.database()
                .run(tx -> new ExamResultTable(tx)
                        .find(member, exam.id())
                        .filter(it -> it.outcome() == ExamResult.Outcome.NOT_YET)
                        .ifPresent(it -> new ExamResultTable(tx)
                                .set(member, exam.id(), new ExamResult(it.outcome(), it.recordedOn(), shared))));
        return own(member, exam);
    }

    public Own setNextDate(Member member, Exam exam, LocalDate date) {
        LocalDate today = today(member);
        if (!Dates.requireAhead(date, today).isAfter(today)) {
            throw new MemberException("Give a date after today.");
        }
        context.database().run(tx -> new GoalTable(tx).set(member, new Goal(exam.id(), date)));
        return own(member, exam);
    }

    /** The weakest first. A domain that has too few answers to tell comes before them. */
    public List<Exam.Domain> weakDomains(Member member, Exam exam) {
        ZoneId zone = zones.zone(member);
        return context
                .database()
                .get(tx -> Progress.of(tx, Learner.load(tx, member, zone, context.now()), exam.id()))
                .readiness()
                .domains()
                .stream()
                .sorted(Comparator.comparingInt(score -> score.needed() > 0 ? -score.needed() : score.expected()))
                .flatMap(score -> exam.domain(score.domain()).stream())
                .limit(WEAK_DOMAINS)
                .toList();
    }

    /** The member's channels that study for this exam. None when Slack does not say which they are in. */
    public List<Group> channels(Member member, Exam exam) {
        List<Group> groups = context.database().get(tx -> new GroupTable(tx).all(member.workspace())).stream()
                .filter(group -> group.plan().exam().equals(exam.id()))
                .toList();
        try {
            Set<String> own = groups.isEmpty() ? Set.of() : directory.channels(member);
            return groups.stream()
                    .filter(group -> own.contains(group.channel()))
                    .toList();
        } catch (MemberException unanswered) {
            return List.of();
        }
    }

    /** Returns false if that channel has been told before. */
    public boolean celebrate(Member member, Exam exam, String channel) {
        Group group = channels(member, exam).stream()
                .filter(it -> it.channel().equals(channel))
                .findFirst()
                .orElseThrow(MemberException::stale);
        return context.database().get(tx -> {
            if (new ExamResultTable(tx)
                    .find(member, exam.id())
                    .filter(ExamResult::isPass)
                    .isEmpty()) {
                throw new MemberException("You have no pass on record for {}, so I posted nothing.", exam.label());
            }
            UUID id = context.newId();
            return new ExamResultTable(tx)
                            .addCelebration(
                                    member.workspace(),
                                    group.id(),
                                    new ExamResultTable.Celebration(id, member.id(), exam.id()))
                    && outbox.add(
                            tx, member.workspace(), group.id(), new PassMessage(id), context.now(), Outbox.USUAL_LIFE);
        });
    }

    @Override
    public void erase(Tx tx, Member member) {
        amendCelebrations(tx, member);
        new MemberTable(tx).deleteRows("celebrations", member);
        new MemberTable(tx).deleteRows("exam_results", member);
    }

    private void amendCelebrations(Tx tx, Member member) {
        new ExamResultTable(tx)
                .celebrations(member)
                .forEach(it -> outbox.amend(tx, member.workspace(), new PassMessage(it.id())));
    }

    private LocalDate today(Member member) {
        return LocalDate.ofInstant(context.now(), zones.zone(member));
    }
}
