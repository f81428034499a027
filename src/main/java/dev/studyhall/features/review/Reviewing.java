package dev.studyhall.features.review;

import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.learning.AnswerLog;
import dev.studyhall.core.learning.Due;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Serves the questions that are due to come back. Like all practice, it never changes a rank. */
public final class Reviewing {
    public sealed interface Step {
        <T> T match(Function<Serve, T> ifServe, Function<NothingDue, T> ifNothingDue);
    }

    /** {@code left} counts this one. */
    public record Serve(Reply.Ask reply, int left, Due.Cause cause) implements Step {
        @Override
        public <T> T match(Function<Serve, T> ifServe, Function<NothingDue, T> ifNothingDue) {
            return ifServe.apply(this);
        }
    }

    /**
     * Nothing is due.
     *
     * @param next the first day on which something is, and {@code thenDue} how much
     * @param misses that could be gone over early
     * @param elsewhere how many are due today in other exams or topics
     * @param exam one to practise instead
     */
    public record NothingDue(
            Optional<LocalDate> next, int thenDue, int misses, int elsewhere, LocalDate today, Optional<String> exam)
            implements Step {
        @Override
        public <T> T match(Function<Serve, T> ifServe, Function<NothingDue, T> ifNothingDue) {
            return ifNothingDue.apply(this);
        }
    }

    private final Context context;
    private final MemberZones zones;
    private final Practising practising;

    public Reviewing(Services services) {
        this.context = services.context();
        this.zones = new MemberZones(services);
        this.practising = new Practising(services);
    }

    /** {@code exam} and {@code topic} matter only to {@link Drill.Mode#REVIEW}. */
    public Step serve(Member member, Drill.Mode mode, String exam, @Nullable String topic) {
        if (!mode.isReview()) {
            throw MemberException.stale();
        }
        ZoneId zone = zones.zone(member);
        return context.database().get(tx -> {
            Learner learner = Learner.load(tx, member, zone, context.now());
            Predicate<String> wanted = id -> mode != Drill.Mode.REVIEW || id.equals(exam);
            Predicate<Long> inTopic = topic == null ? id -> true : questionsOn(tx, member, exam, topic)::contains;
            List<Due> queue = (mode == Drill.Mode.MISSES ? early(learner) : learner.due())
                    .stream()
                            .filter(it -> wanted.test(it.exam()) && inTopic.test(it.questionId()))
                            .toList();
            if (queue.isEmpty()) {
                return nothingDue(
                        learner,
                        learner.revisits().stream()
                                .filter(it -> wanted.test(it.exam()) && inTopic.test(it.questionId()))
                                .toList(),
                        mode == Drill.Mode.REVIEW
                                ? Optional.of(exam)
                                : learner.exams().stream().findFirst());
            }
            Due first = queue.get(0);
            return new Serve(
                    practising.show(
                            tx,
                            member,
                            new Drill(first.exam(), topic, null, mode),
                            first.questionId(),
                            first.revisionId()),
                    queue.size(),
                    first.cause());
        });
    }

    private Set<Long> questionsOn(Tx tx, Member member, String exam, String topic) {
        return new CandidateQuery(tx)
                .forMember(member, exam, context.now()).stream()
                        .filter(it -> it.isAbout(topic))
                        .map(Candidate::questionId)
                        .collect(Collectors.toSet());
    }

    /** The one answered longest ago comes first, so that missing it again does not bring it straight back. */
    private static List<Due> early(Learner learner) {
        Map<Long, Integer> lastAnswer = new HashMap<>();
        List<AnswerLog.Entry> entries = learner.answerLog().entries();
        IntStream.range(0, entries.size())
                .forEach(index -> lastAnswer.put(entries.get(index).attempt().questionId(), index));
        Stream<Due> misses = learner.revisits().stream()
                .filter(AnswerLog.Revisit::missed)
                .sorted(Comparator.comparing(it -> lastAnswer.getOrDefault(it.questionId(), 0)))
                .map(AnswerLog.Revisit::now);
        return Due.distinct(learner.twins().stream(), misses);
    }

    private static NothingDue nothingDue(Learner learner, List<AnswerLog.Revisit> coming, Optional<String> exam) {
        Optional<LocalDate> next = coming.stream().map(AnswerLog.Revisit::due).min(Comparator.naturalOrder());
        return new NothingDue(
                next,
                (int) coming.stream()
                        .filter(it -> next.orElseThrow().equals(it.due()))
                        .count(),
                (int) coming.stream().filter(AnswerLog.Revisit::missed).count(),
                learner.due().size(),
                learner.today(),
                exam);
    }
}
