package dev.studyhall.features.goals;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.learning.Due;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.learning.GoalTable;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.readiness.Pace;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.today.DailySets;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.time.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A daily nudge for those who ask: at most one a day, only when there is something to do, and not for ever. */
public final class Reminders {
    static final String TASK = "REMIND";

    public static final LocalTime USUAL_TIME = LocalTime.of(18, 0);

    /** After this many in a row without an answer, they stop. */
    public static final int MAX_UNHEEDED = 5;

    /** Later than this, after an outage or a journey, a reminder could come in the night. */
    private static final Duration LATEST = Duration.ofHours(3);

    private final Context context;
    private final MemberZones zones;
    private final TaskQueue tasks;
    private final Outbox outbox;

    public Reminders(Services services) {
        this.context = services.context();
        this.zones = new MemberZones(services);
        this.tasks = services.tasks();
        this.outbox = services.outbox();
    }

    public Optional<Schedule> of(Member member) {
        return context.database()
                .get(tx -> new ReminderTable(tx).reminder(member))
                .map(ReminderTable.Reminder::schedule);
    }

    public Schedule start(Member member, ReminderChange change) {
        Optional<Schedule> was = of(member);
        Schedule schedule = new Schedule(
                change.time().or(() -> was.map(Schedule::time)).orElse(USUAL_TIME),
                change.days().or(() -> was.map(Schedule::days)).orElse(Schedule.EVERY_DAY),
                zones.certainZone(member));
        context.database().run(tx -> {
            // Whoever asks after their exam is studying on, so its date must not silence the reminder.
            examsOver(tx, member, schedule.dateAt(context.now()))
                    .forEach(exam -> new GoalTable(tx).clear(member, exam));
            plan(tx, member, schedule, null, 0);
        });
        return schedule;
    }

    public void stop(Member member) {
        context.database().run(tx -> new ReminderTable(tx).clearReminder(member));
    }

    /** For a member who has passed an exam. */
    public void stopUnlessExamAhead(Tx tx, Member member, LocalDate today) {
        if (new GoalTable(tx).from(member, today).isEmpty()) {
            new ReminderTable(tx).clearReminder(member);
        }
    }

    /** Brings forward those that were planned under a clock that has since been set back. */
    public void recoverFromWrongClock() {
        context.database().run(tx -> {
            Instant now = context.now();
            for (Member member : new ReminderTable(tx).remindedAfter(now.plus(Duration.ofDays(1)))) {
                new ReminderTable(tx)
                        .reminder(member)
                        .filter(it -> it.nextAt()
                                .isAfter(it.schedule().next(now, null).at()))
                        .ifPresent(it -> plan(tx, member, it.schedule(), null, 0));
            }
        });
    }

    /** Run by the scheduler, for a subject that {@link #plan} made. It follows the member to another zone. */
    void remind(String subject, Instant dueAt) {
        String[] ids = subject.split(" ", 2);
        Member member = new Member(ids[0], ids[1]);
        ZoneId zone = zones.profile(member).zone();
        context.database()
                .run(tx -> new ReminderTable(tx)
                        .reminder(member)
                        .filter(it -> it.nextAt().equals(dueAt))
                        .ifPresent(reminder -> remind(tx, member, reminder, zone)));
    }

    private void remind(Tx tx, Member member, ReminderTable.Reminder reminder, @Nullable ZoneId zone) {
        Instant now = Collections.max(List.of(context.now(), reminder.nextAt()));
        Schedule was = reminder.schedule();
        Schedule schedule = new Schedule(was.time(), was.days(), requireNonNullElse(zone, was.zone()));
        Instant sentAt = reminder.sentAt();
        boolean heeded = sentAt == null
                || new AnswerTable(tx)
                        .before(member, Long.MAX_VALUE, 1).stream()
                                .anyMatch(last -> last.at().isAfter(sentAt));
        int unheeded = heeded ? 0 : reminder.unheeded();
        boolean last = unheeded + 1 == MAX_UNHEEDED;
        Optional<ReminderNotice> notice = schedule.due(now, null)
                .filter(slot -> now.isBefore(slot.at().plus(LATEST)))
                .flatMap(slot -> notice(tx, Learner.load(tx, member, schedule.zone(), now), slot.date(), last));
        if (notice.isEmpty() || !outbox.add(tx, member.workspace(), null, notice.get(), context.now(), LATEST)) {
            plan(tx, member, schedule, sentAt, unheeded, now);
        } else if (last) {
            new ReminderTable(tx).clearReminder(member);
        } else {
            plan(tx, member, schedule, now, unheeded + 1, now);
        }
    }

    private static Optional<ReminderNotice> notice(Tx tx, Learner learner, LocalDate date, boolean last) {
        if (DailySets.Status.of(tx, learner).isFull()) {
            return Optional.empty();
        }
        List<Due> due = learner.due();
        Set<String> over = examsOver(tx, learner.member(), date);
        List<Pace> paces = learner.goals().stream()
                .flatMap(goal -> Progress.of(tx, learner, goal.exam()).pace().stream())
                .filter(pace -> pace.daysLeft() > 0)
                .toList();
        Optional<Pace> behind = paces.stream()
                .filter(pace -> learner.answerLog().newSince(pace.goal().exam(), date) < pace.newADay())
                .findFirst();
        if (behind.isEmpty() && due.stream().allMatch(it -> over.contains(it.exam()))) {
            return Optional.empty();
        }
        Pace shown = behind.or(() -> paces.stream().findFirst()).orElse(null);
        return Optional.of(new ReminderNotice(learner.member().id(), date, due.size(), shown, last));
    }

    private static Set<String> examsOver(Tx tx, Member member, LocalDate today) {
        return new GoalTable(tx)
                .from(member, LocalDate.EPOCH).stream()
                        .filter(goal -> goal.date().isBefore(today))
                        .map(Goal::exam)
                        .collect(Collectors.toSet());
    }

    private void plan(Tx tx, Member member, Schedule schedule, @Nullable Instant sentAt, int unheeded) {
        plan(tx, member, schedule, sentAt, unheeded, context.now());
    }

    private void plan(Tx tx, Member member, Schedule schedule, @Nullable Instant sentAt, int unheeded, Instant now) {
        Instant next = schedule.next(now, null).at();
        new ReminderTable(tx).setReminder(member, new ReminderTable.Reminder(schedule, next, sentAt, unheeded));
        tasks.add(tx, TASK, member.workspace() + " " + member.id(), next);
    }
}
