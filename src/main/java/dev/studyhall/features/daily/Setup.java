package dev.studyhall.features.daily;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Plan;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Dates;
import dev.studyhall.platform.time.Schedule;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Gives a channel its plan, from a typed command or from the form. */
public final class Setup {
    public static final int MAX_ORGANISERS = 10;

    private static final LocalTime DEFAULT_TIME = LocalTime.of(9, 0);

    /** What the form holds. */
    public record Form(Plan plan, Set<String> organisers) {}

    private final Context context;
    private final Directory directory;
    private final Organisers organisers;
    private final Publishing publishing;

    public Setup(Services services) {
        this.context = services.context();
        this.directory = services.directory();
        this.organisers = new Organisers(services);
        this.publishing = new Publishing(services);
    }

    /** Returns a sentence for each thing that the change removed. */
    public List<Phrase> typed(Member member, String channel, String arguments) {
        Optional<Group> group = organisers.existing(member, channel);
        Optional<Plan> old = group.map(Group::plan);
        List<Exam> exams = exams(member);
        PlanChange change = PlanChange.read(arguments, exams);
        String exam = change.exam()
                .map(Exam::id)
                .or(() -> old.map(Plan::exam))
                .orElseThrow(() -> new MemberException(
                        "Which exam is it for: {}? Type it like `/quiz setup pmle 09:00 weekdays`.",
                        ExamName.choices(exams)));
        Optional<Schedule> was = old.map(Plan::schedule);
        Schedule schedule = new Schedule(
                change.time().or(() -> was.map(Schedule::time)).orElse(DEFAULT_TIME),
                change.days().or(() -> was.map(Schedule::days)).orElse(Schedule.WEEKDAYS),
                change.zone()
                        .or(() -> was.map(Schedule::zone))
                        .or(() -> profileZone(member))
                        .orElseThrow(() -> new MemberException(
                                "Your Slack profile has no time zone. Add one to the command, like `Europe/London`.")));
        int perDay = change.perDay().or(() -> old.map(Plan::perDay)).orElse(1);
        LocalDate examDate =
                old.filter(it -> it.exam().equals(exam)).map(Plan::examDate).orElse(null);
        List<Phrase> removed = new ArrayList<>();
        old.filter(it -> it.examDate() != null && examDate == null)
                .ifPresent(it -> removed.add(Phrase.of(
                        "The exam date, {}, was for {}, so I removed it. Type `/quiz setup` to set a new one.",
                        Phrase.day(requireNonNull(it.examDate())),
                        label(it))));
        removed.addAll(save(
                member,
                channel,
                group,
                new Form(
                        new Plan(exam, schedule, perDay, examDate),
                        group.map(Group::organisers).orElse(Set.of()))));
        return removed;
    }

    /** For a channel that was picked from a list, which also has those that the member is not in. */
    public void requireInChannel(Member member, String channel) {
        if (!directory.channels(member).contains(channel)) {
            throw new MemberException(
                    "Pick a channel that you are in. If it is private, first type `/invite @Studyhall` there.");
        }
    }

    /** Changes nothing, and may refuse. */
    public boolean wouldAccept(Member member, String channel, String arguments) {
        boolean isSetUp = organisers.existing(member, channel).isPresent();
        return arguments.isBlank()
                || PlanChange.read(arguments, exams(member)).exam().isPresent()
                || isSetUp;
    }

    /** The channel's present plan, or a sensible first one. */
    public Form form(Member member, String channel) {
        return organisers
                .existing(member, channel)
                .map(group -> new Form(group.plan(), Set.copyOf(group.allOrganisers())))
                .orElseGet(() -> {
                    Schedule schedule = new Schedule(
                            DEFAULT_TIME, Schedule.WEEKDAYS, profileZone(member).orElse(ZoneId.of("UTC")));
                    return new Form(new Plan(exams(member).get(0).id(), schedule, 1, null), Set.of(member.id()));
                });
    }

    /** Refuses a date in the past, unless the channel already has it for this exam. */
    public Form withDateChecked(Member member, String channel, Form form) {
        Plan plan = form.plan();
        LocalDate date = plan.examDate();
        if (date != null
                && organisers
                        .existing(member, channel)
                        .map(Group::plan)
                        .filter(old -> old.exam().equals(plan.exam()) && date.equals(old.examDate()))
                        .isEmpty()) {
            Dates.requireAhead(date, plan.schedule().dateAt(context.now()));
        }
        return form;
    }

    /** Returns a sentence for each thing that the change removed. */
    public List<Phrase> submit(Member member, String channel, Form form) {
        Optional<Group> group = organisers.existing(member, channel);
        Plan plan = form.plan();
        boolean knownExam = exams(member).stream().anyMatch(exam -> exam.id().equals(plan.exam()));
        boolean allowedCount = plan.perDay() >= 1 && plan.perDay() <= Plan.MAX_PER_DAY;
        if (!knownExam || !allowedCount || form.organisers().size() > MAX_ORGANISERS + 1) {
            throw MemberException.stale();
        }
        return save(member, channel, group, form);
    }

    private List<Phrase> save(Member member, String channel, Optional<Group> existing, Form form) {
        directory.enter(member.workspace(), channel);
        return context.database().get(tx -> {
            Group group = new GroupTable(tx)
                    .lock(existing.or(() -> new GroupTable(tx).add(member, channel, form.plan()))
                            .orElseThrow(() -> new MemberException(
                                    "This channel was set up a moment ago. Type `/quiz status` to see how."))
                            .id());
            new GroupTable(tx).setPlan(group.id(), form.plan());
            new GroupTable(tx).setOrganisers(group.id(), form.organisers());
            new GroupTable(tx).setProblem(group.id(), null);
            List<Phrase> removed = new ArrayList<>();
            if (!group.plan().exam().equals(form.plan().exam())) {
                new GroupTable(tx).setFocus(group.id(), null);
                group.focusOn(group.schedule().dateAt(context.now()))
                        .ifPresent(topic -> removed.add(
                                Phrase.of("The focus was on a {} topic, so I turned it off.", label(group.plan()))));
            }
            if (group.state() == Group.State.STOPPED) {
                new GroupTable(tx).setState(group.id(), Group.State.RUNNING, null);
            }
            publishing.replan(tx, group.id());
            return removed;
        });
    }

    private static String label(Plan plan) {
        return plan.exam().toUpperCase(Locale.ROOT);
    }

    private Optional<ZoneId> profileZone(Member member) {
        return Optional.ofNullable(directory.profile(member).zone());
    }

    private List<Exam> exams(Member member) {
        return context.database().get(tx -> new BankTable(tx, member.workspace()).exams());
    }
}
