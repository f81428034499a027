package dev.studyhall.features.today;

import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.core.learning.Due;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.daily.OpenPosts;
import dev.studyhall.features.home.Overviews;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A member's finite set of questions for the day. Each is chosen when its turn comes, so an edit or a void needs no repair. */
public final class DailySets {
    /** How far today's set has come. */
    public record Status(int done, DailyTime time) {
        public static Status of(Tx tx, Learner learner) {
            return new Status(
                    new TodayQuery(tx)
                            .since(learner.member(), startOfDay(learner))
                            .size(),
                    DailyTime.of(tx, learner.member()));
        }

        public boolean isFull() {
            return done >= time.questions();
        }
    }

    private final Context context;
    private final Registry registry;
    private final MemberZones zones;
    private final OpenPosts posts;
    private final Practising practising;

    public DailySets(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.zones = new MemberZones(services);
        this.posts = new OpenPosts(services);
        this.practising = new Practising(services);
    }

    public Status status(Learner learner) {
        return context.database().get(tx -> Status.of(tx, learner));
    }

    public DailyTime time(Member member) {
        return context.database().get(tx -> DailyTime.of(tx, member));
    }

    public void setTime(Member member, DailyTime time) {
        context.database().run(tx -> new MemberTable(tx).setDailyMinutes(member, time.minutes()));
    }

    /** The exam is the one {@code chosen}, or else Home's, or else the one {@code nearby}. Asking again before answering gives the same question. */
    public SetStep next(Member member, Optional<Exam> chosen, Optional<Exam> nearby) {
        ZoneId zone = zones.zone(member);
        List<OpenPosts.Waiting> waiting = posts.of(member);
        return context.database().get(tx -> {
            Learner learner = Learner.load(tx, member, zone, context.now());
            chosen.ifPresent(it -> remember(tx, learner, it));
            Optional<String> exam = chosen.map(Exam::id)
                    .or(() -> lastChosen(tx, member))
                    .or(() -> Overviews.homeExam(tx, learner))
                    .or(() -> nearby.map(Exam::id))
                    .or(() ->
                            waiting.stream().findFirst().map(post -> post.exam().id()));
            if (exam.isEmpty()) {
                return new SetStep.WhichExam(new BankTable(tx, member.workspace()).exams());
            }
            SetStep step = next(tx, learner, Progress.of(tx, learner, exam.get()), waiting);
            boolean ranOut = chosen.isEmpty()
                    && step instanceof SetStep.Summary summary
                    && summary.done() < summary.time().questions();
            return ranOut && !learner.due().isEmpty()
                    ? next(
                            tx,
                            learner,
                            Progress.of(tx, learner, learner.due().get(0).exam()),
                            waiting)
                    : step;
        });
    }

    /** So that the set returns to it after a post of another exam. */
    private static void remember(Tx tx, Learner learner, Exam exam) {
        if (!lastChosen(tx, learner.member())
                .or(() -> Overviews.homeExam(tx, learner))
                .equals(Optional.of(exam.id()))) {
            new MemberTable(tx).setHomeExam(learner.member(), exam.id());
        }
    }

    private static Optional<String> lastChosen(Tx tx, Member member) {
        return new MemberTable(tx)
                .homeExam(member)
                .filter(id -> new BankTable(tx, member.workspace())
                        .exams().stream().anyMatch(exam -> exam.id().equals(id)));
    }

    private SetStep next(Tx tx, Learner learner, Progress progress, List<OpenPosts.Waiting> waiting) {
        Member member = learner.member();
        String exam = progress.exam().id();
        DailyTime time = DailyTime.of(tx, member);
        List<TodayQuery.Done> done = new TodayQuery(tx).since(member, startOfDay(learner));
        List<Due> due =
                learner.due().stream().filter(it -> it.exam().equals(exam)).toList();
        List<Candidate> unseen = new CandidateQuery(tx).newTo(member, exam, learner.now());
        Set<Long> servable = Stream.concat(
                        due.stream().map(Due::revisionId), unseen.stream().map(Candidate::revisionId))
                .collect(Collectors.toSet());
        int size = Math.min(time.questions(), done.size() + waiting.size() + servable.size());
        if (done.size() >= size) {
            return summary(tx, learner, done, progress, waiting);
        }
        int place = done.size() + 1;
        if (!waiting.isEmpty()) {
            Post post = waiting.get(0).post();
            Reply.Ask question =
                    Reply.Ask.of(tx, member, post, new BankTable(tx, member.workspace()).revision(post.revisionId()));
            return new SetStep.Ask(
                    question,
                    place,
                    size,
                    SetStep.Kind.POST,
                    waiting.get(0).group().channel());
        }
        Drill drill = new Drill(exam, null, null, Drill.Mode.TODAY);
        Reply.Ask question = practising
                .resume(tx, member, drill, startOfDay(learner), servable)
                .orElseGet(() -> {
                    List<Attempt> fresh = firstAttempts(learner, done);
                    Optional<Due> review =
                            SetRules.review(time, done.size(), done.size() - fresh.size(), due, !unseen.isEmpty());
                    if (review.isPresent()) {
                        return practising.show(
                                tx,
                                member,
                                drill,
                                review.get().questionId(),
                                review.get().revisionId());
                    }
                    Candidate drawn = SetRules.newQuestion(
                                    progress.exam(),
                                    progress.readiness(),
                                    mostWanted(tx, learner, exam, unseen),
                                    fresh,
                                    context.random())
                            .orElseThrow();
                    return practising.show(tx, member, drill, drawn.questionId(), drawn.revisionId());
                });
        return new SetStep.Ask(question, place, size, kind(question.showing().questionId(), due), null);
    }

    /** Those on a study plan's topics, and of them those whose twin is unseen too, if there are any. */
    private List<Candidate> mostWanted(Tx tx, Learner learner, String exam, List<Candidate> unseen) {
        List<String> topics = registry.all(TodayTopics.class).stream()
                .flatMap(source -> source.first(tx, learner.member(), exam).stream())
                .toList();
        return Draw.best(
                unseen,
                Comparator.comparing((Candidate it) -> topics.stream().noneMatch(it::isAbout))
                        .thenComparing(it -> it.twinLastUsed() != null));
    }

    /** Those of the set's answers that were not reviews. */
    private static List<Attempt> firstAttempts(Learner learner, List<TodayQuery.Done> done) {
        Set<Long> inSet = done.stream().map(TodayQuery.Done::questionId).collect(Collectors.toSet());
        Map<String, Attempt> first = new HashMap<>();
        learner.answerLog()
                .entries()
                .forEach(entry -> first.putIfAbsent(entry.attempt().setOrQuestion(), entry.attempt()));
        Instant start = startOfDay(learner);
        return first.values().stream()
                .filter(it -> inSet.contains(it.questionId()) && !it.at().isBefore(start))
                .toList();
    }

    private static SetStep.Kind kind(long questionId, List<Due> due) {
        return due.stream()
                .filter(it -> it.questionId() == questionId)
                .findFirst()
                .map(it -> switch (it.cause()) {
                    case MISSED -> SetStep.Kind.MISS;
                    case TWIN -> SetStep.Kind.TWIN;
                    case TIME -> SetStep.Kind.REVIEW;
                })
                .orElse(SetStep.Kind.NEW);
    }

    private static SetStep summary(
            Tx tx, Learner learner, List<TodayQuery.Done> done, Progress progress, List<OpenPosts.Waiting> waiting) {
        Set<Long> held = new HeldKeyQuery(tx, learner.member().workspace())
                .from(learner.member().id(), learner.now());
        List<TodayQuery.Done> marked = done.stream()
                .filter(it -> it.counts() && !held.contains(it.questionId()))
                .toList();
        return new SetStep.Summary(
                done.size(),
                marked.size(),
                (int) marked.stream().filter(TodayQuery.Done::correct).count(),
                DailyTime.of(tx, learner.member()),
                progress,
                waiting.stream().map(it -> it.group().channel()).distinct().toList());
    }

    private static Instant startOfDay(Learner learner) {
        return learner.today().atStartOfDay(learner.answerLog().zone()).toInstant();
    }
}
