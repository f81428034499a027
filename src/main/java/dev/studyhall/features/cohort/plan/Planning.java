package dev.studyhall.features.cohort.plan;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.text.Phrase;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Proposing, editing, starting and dropping a channel's plan. Whatever changes one checks that an organiser asks. */
public final class Planning {
    private final Context context;
    private final Organisers organisers;
    private final PlanRunner runner;
    private final Outbox outbox;

    public Planning(Services services) {
        this.context = services.context();
        this.organisers = new Organisers(services);
        this.runner = new PlanRunner(services);
        this.outbox = services.outbox();
    }

    public Optional<ChannelPlan> started(Group group) {
        return context.database()
                .get(tx -> new StudyPlanTable(tx)
                        .startedIn(group.id())
                        .map(plan -> ChannelPlan.of(tx, plan, context.now())));
    }

    /** As it would be if it started today. */
    public Optional<ChannelPlan> proposal(Group group) {
        return context.database()
                .get(tx -> new StudyPlanTable(tx)
                        .proposedIn(group.id())
                        .map(plan -> load(tx, group.workspace(), plan.id())));
    }

    /** Only organisers see a proposal. */
    public ChannelPlan find(Member member, UUID id) {
        ChannelPlan found = context.database().get(tx -> load(tx, member.workspace(), id));
        if (!found.plan().hasStarted()) {
            organisers.check(member, found.group());
        }
        return found;
    }

    public ChannelPlan forOrganiser(Member member, UUID id) {
        ChannelPlan found = context.database().get(tx -> load(tx, member.workspace(), id));
        organisers.check(member, found.group());
        return found;
    }

    /** An earlier proposal keeps what organisers have changed in it. */
    public ChannelPlan propose(Member member, String channel, LocalDate examDate) {
        long groupId = organisers.require(member, channel).id();
        return context.database().get(tx -> {
            Group group = new GroupTable(tx).lock(groupId);
            LocalDate today = group.schedule().dateAt(context.now());
            StudyPlanTable plans = new StudyPlanTable(tx);
            requireNoneRunning(tx, group, today);
            WeekLayout.requireLength(today, examDate);
            Optional<StudyPlan> earlier = plans.proposedIn(groupId);
            StudyPlan plan = earlier.filter(StudyPlan::edited)
                    .map(it -> it.until(examDate, today))
                    .orElseGet(() -> new StudyPlan(
                            earlier.map(StudyPlan::id).orElseGet(context::newId),
                            groupId,
                            group.plan().exam(),
                            examDate,
                            WeekLayout.propose(topics(tx, group), today, examDate),
                            0,
                            false,
                            List.of(),
                            null));
            plans.save(group.workspace(), plan);
            return ChannelPlan.of(tx, plan, context.now());
        });
    }

    /** Refuses if the channel's bank cannot have a plan. */
    public void requireTopics(Group group) {
        context.database().get(tx -> topics(tx, group));
    }

    /** A second tap changes nothing. A plan that is over makes way, with its cohort. */
    public ChannelPlan start(Member member, UUID id, LocalDate examDate) {
        return change(member, id, (tx, shown) -> {
            if (shown.plan().hasStarted()) {
                return shown.plan();
            }
            Group group = shown.group();
            if (!shown.plan().examDate().equals(examDate)) {
                throw new MemberException(
                        "This proposal now ends on {}, so I did not start it. Type `/quiz plan` to see it.",
                        Phrase.day(shown.plan().examDate()));
            }
            requirePosting(group);
            requireNoneRunning(tx, group, shown.today());
            WeekLayout.requireLength(shown.today(), shown.plan().examDate());
            new StudyPlanTable(tx).startedIn(group.id()).ifPresent(new StudyPlanTable(tx)::delete);
            return runner.start(tx, group, shown.plan());
        });
    }

    /** What is null stays as it is. {@code place} is the number that the week is to have. */
    public ChannelPlan editWeek(
            Member member,
            UUID id,
            int weekId,
            @Nullable Set<String> topics,
            @Nullable String note,
            @Nullable Integer place) {
        return change(member, id, (tx, shown) -> {
            StudyPlan plan = shown.plan();
            int number = plan.numberOf(weekId);
            int wanted = requireNonNullElse(place, number);
            boolean movesTooLate = wanted != number && !(plan.canMove(number) && plan.canMove(wanted));
            if (number < Math.max(1, plan.week()) || movesTooLate) {
                throw new MemberException(
                        "The plan has moved on since this form opened, so nothing was changed. Type `/quiz plan` to see it.");
            }
            PlanWeek week = plan.numbered(number);
            List<String> chosen = topics == null
                    ? week.topics()
                    : shown.topics(List.copyOf(topics)).stream()
                            .map(PlanTopic::id)
                            .toList();
            if (number == plan.week()) {
                outbox.amend(tx, member.workspace(), new WeekMessage(id, number));
            }
            return plan.withWeek(
                    number,
                    week.with(chosen, requireNonNullElse(note, week.note()).strip()),
                    wanted);
        });
    }

    /** The plan as it would be. Nothing is changed. */
    public ChannelPlan previewDate(Member member, UUID id, LocalDate examDate) {
        ChannelPlan shown = forOrganiser(member, id);
        return shown.with(PlanRunner.withDate(shown.plan(), examDate, shown.today()));
    }

    public ChannelPlan moveDate(Member member, UUID id, LocalDate examDate) {
        return change(member, id, (tx, shown) -> {
            if (!shown.plan().hasStarted()) {
                throw MemberException.stale();
            }
            if (!shown.group().plan().exam().equals(shown.plan().exam())) {
                throw new MemberException(
                        "This channel has since changed to another exam, so that plan cannot go on. Type `/quiz plan until` and a date for a new one.");
            }
            if (shown.isOver() && shown.plan().pausedOn() == null) {
                requirePosting(shown.group());
            }
            return runner.moveDate(tx, shown.group(), shown.plan(), examDate);
        });
    }

    /** The daily questions and members' exam dates stay. */
    public void drop(Member member, UUID id) {
        long groupId = forOrganiser(member, id).group().id();
        context.database().run(tx -> {
            new GroupTable(tx).lock(groupId);
            new StudyPlanTable(tx).find(member.workspace(), id).ifPresent(new StudyPlanTable(tx)::delete);
        });
    }

    private ChannelPlan change(Member member, UUID id, BiFunction<Tx, ChannelPlan, StudyPlan> change) {
        long groupId = forOrganiser(member, id).group().id();
        return context.database().get(tx -> {
            new GroupTable(tx).lock(groupId);
            ChannelPlan before = load(tx, member.workspace(), id);
            StudyPlan after = change.apply(tx, before);
            new StudyPlanTable(tx).save(member.workspace(), after);
            return before.with(after);
        });
    }

    private ChannelPlan load(Tx tx, String workspace, UUID id) {
        ChannelPlan found = ChannelPlan.require(tx, workspace, id, context.now());
        StudyPlan plan = found.plan();
        boolean canStartToday =
                !plan.hasStarted() && !plan.examDate().isBefore(found.today().plusWeeks(WeekLayout.MIN_WEEKS));
        return canStartToday ? found.with(plan.until(plan.examDate(), found.today())) : found;
    }

    private void requirePosting(Group group) {
        if (group.state() == Group.State.STOPPED) {
            throw new MemberException(
                    "This channel's questions are stopped, so nothing was changed. Type `/quiz setup` there, and try again.");
        }
        if (group.isPausedAt(context.now())) {
            throw new MemberException(
                    "This channel's questions are paused, so nothing was changed. Type `/quiz resume` there, and try again.");
        }
    }

    private static void requireNoneRunning(Tx tx, Group group, LocalDate today) {
        if (new StudyPlanTable(tx)
                .startedIn(group.id())
                .filter(plan -> !plan.isOverOn(today))
                .isPresent()) {
            throw new MemberException(
                    "This channel already follows a plan, and can have only one. Type `/quiz plan` to see or change it.");
        }
    }

    private static List<PlanTopic> topics(Tx tx, Group group) {
        Exam exam = new BankTable(tx, group.workspace()).exam(group.plan().exam());
        List<PlanTopic> topics = PlanTopic.of(exam, new ListingQuery(tx, group.workspace()).topicSizes(exam.id()));
        if (topics.isEmpty()) {
            throw new MemberException(
                    "{} has no topics to share out over weeks. Add a `Topic` column to its file, and bring it again with `/quiz import {}`. The daily question works without a plan.",
                    exam.label(),
                    exam.id());
        }
        if (topics.size() > PlanTopic.MAX) {
            throw new MemberException(
                    "{} has {} topics, and a plan can have {}. Give its questions wider topics, and import them again.",
                    exam.label(),
                    Phrase.number(topics.size()),
                    PlanTopic.MAX);
        }
        return topics;
    }
}
