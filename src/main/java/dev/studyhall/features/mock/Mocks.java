package dev.studyhall.features.mock;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.answer.Answer;
import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.SavedNotes;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Taking a mock exam. Every tap is stored, the server keeps the time, and nothing is graded before the end. */
public final class Mocks {

    private final Context context;
    private final Registry registry;
    private final Answering answering;

    private final TaskQueue tasks;
    private final MockTimer timer;

    public Mocks(Services services) {
        this.answering = new Answering(services);
        this.context = services.context();
        this.registry = services.registry();

        this.tasks = services.tasks();
        this.timer = new MockTimer(services);
    }

    /** The member's mock that is running, or whose time has just run out. */
    public Optional<Mock> recent(Member member) {
        return context.database()
                .get(tx -> new MockTable(tx)
                        .running(member)
                        .or(() -> new MockTable(tx).latest(member))
                        .map(it -> timer.current(tx, member, it.id())))
                .filter(mock -> mock.finishedAt() == null || mock.justRanOut(context.now()));
    }

    /** For the command, which is also the way back to a mock: it starts no new clock just after a time-out. */
    public MockStep open(Member member, Exam exam, @Nullable Integer size) {
        Mock mock = recent(member).orElse(null);
        if (mock != null && mock.ranOutOfTime() && isAskedFor(mock, exam, size)) {
            return context.database().get(tx -> new MockStep.TimedOut(MockResult.of(tx, member, mock, context.now())));
        }
        return start(member, exam, size);
    }

    /** Resumes the running one if it is what was asked for. Without a size, it has the exam's length. */
    public MockStep start(Member member, Exam exam, @Nullable Integer size) {
        if (size != null && (size < Mock.MIN_SIZE || size > Mock.MAX_SIZE)) {
            throw new MemberException(
                    "A mock has {} to {} questions. Try `/quiz mock {} 10`.", Mock.MIN_SIZE, Mock.MAX_SIZE, exam.id());
        }
        return context.database().get(tx -> {
            Optional<Mock> running = new MockTable(tx)
                    .running(member)
                    .map(it -> timer.current(tx, member, it.id()))
                    .filter(it -> it.finishedAt() == null);
            if (running.isPresent()) {
                Mock mock = running.get();
                return isAskedFor(mock, exam, size)
                        ? page(tx, member, mock, mock.place(), false)
                        : new MockStep.Busy(mock);
            }
            Mock mock = MockBuilder.build(
                            tx,
                            context,
                            member,
                            exam,
                            requireNonNullElse(size, exam.sittingOrUsual().questions()))
                    .orElse(null);
            if (mock == null) {
                return new MockStep.Busy(new MockTable(tx).running(member).orElseThrow(MemberException::stale));
            }
            tasks.add(tx, MockTimer.TASK, mock.id(), mock.endsAt());
            return page(tx, member, mock, 1, false);
        });
    }

    /** Place 0 is wherever the member left off. */
    public MockStep go(Member member, UUID id, int place) {
        return whileRunning(member, id, (tx, mock) -> page(tx, member, mock, place == 0 ? mock.place() : place, false));
    }

    /** Says what the option should be, so that a doubled tap does not undo itself. */
    public MockStep pick(Member member, UUID id, int place, String letter, boolean picked) {
        return answering.store(member.workspace(), ifRunning(member, id, (tx, mock) -> {
            MockStep.Page page = page(tx, member, mock, place, false);
            AskedQuestion question = page.question();
            Set<String> picks = new HashSet<>(
                    question.choose() == 1 && picked ? Set.of() : page.item().picked());
            if (picked) {
                picks.addAll(question.optionIds(Set.of(letter)));
            } else {
                picks.removeAll(question.optionIds(Set.of(letter)));
            }
            boolean overfull = picks.size() > question.choose();
            if (!overfull) {
                new MockTable(tx).save(page.item().withPicked(picks));
            }
            return page(tx, member, mock, place, overfull);
        }));
    }

    public MockStep flag(Member member, UUID id, int place, boolean flagged) {
        return whileRunning(member, id, (tx, mock) -> {
            Mock.Item item = page(tx, member, mock, place, false).item();
            new MockTable(tx).save(item.withFlagged(flagged));
            return page(tx, member, mock, place, false);
        });
    }

    public MockStep checklist(Member member, UUID id) {
        return whileRunning(member, id, (tx, mock) -> {
            List<Mock.Item> items = new MockTable(tx).items(mock);
            return new MockStep.Checklist(
                    mock,
                    items.stream()
                            .filter(item -> !item.isAnswered())
                            .map(Mock.Item::place)
                            .toList(),
                    items.stream()
                            .filter(Mock.Item::flagged)
                            .map(Mock.Item::place)
                            .toList(),
                    context.now());
        });
    }

    public MockStep finish(Member member, UUID id) {
        return whileRunning(
                member,
                id,
                (tx, mock) -> new MockStep.Ended(
                        MockResult.of(tx, member, timer.end(tx, member, mock, context.now()), context.now()), false));
    }

    /** Leaves no trace. Returns the result instead if the mock has ended already. */
    public Optional<MockStep> abandon(Member member, UUID id) {
        return context.database().get(tx -> {
            Mock mock = timer.current(tx, member, id);
            if (mock.finishedAt() != null) {
                return Optional.of(new MockStep.Ended(MockResult.of(tx, member, mock, context.now()), true));
            }
            new MockTable(tx).delete(mock);
            return Optional.empty();
        });
    }

    /** Place 0 is the result itself. */
    public MockStep debrief(Member member, UUID id, int place) {
        return context.database().get(tx -> {
            Mock mock = timer.current(tx, member, id);
            if (mock.finishedAt() == null || place < 0 || place > mock.size()) {
                throw MemberException.stale();
            }
            Instant now = context.now();
            MockResult result = MockResult.of(tx, member, mock, now);
            if (place == 0) {
                return new MockStep.Ended(result, false);
            }
            MockQuestion question = new MockTable(tx).items(mock).get(place - 1).question();
            Revision revision = new BankTable(tx, member.workspace()).revision(question.revisionId());
            KeyAccess key = new KeyGate(tx, member.workspace(), now).reveal(member.id(), revision);
            Answer answer = new AnswerTable(tx).find(member, question).orElse(Answer.NONE);
            new AnswerTable(tx).setReopened(member, question.id());
            return new MockStep.Debrief(
                    result,
                    place,
                    key.ifVisible()
                            .map(it -> new Reply.Breakdown(
                                    member.id(),
                                    question,
                                    it,
                                    answer,
                                    true,
                                    0,
                                    List.of(),
                                    SavedNotes.of(registry, tx, member, question.questionId()))));
        });
    }

    public Optional<Mock> running(Member member) {
        return context.database().get(tx -> new MockTable(tx).running(member));
    }

    public Optional<MockResult> lastResult(Member member, Progress progress) {
        return context.database()
                .get(tx -> new MockTable(tx)
                        .lastFinished(member, progress.exam().id())
                        .map(mock -> MockResult.of(tx, member, mock, context.now(), progress::readiness)));
    }

    public boolean isPossible(Member member, Exam exam, int size) {
        int available = context.database()
                .get(tx -> new CandidateQuery(tx)
                        .forMember(member, exam.id(), context.now())
                        .size());
        return size >= Mock.MIN_SIZE && size <= Math.min(Mock.MAX_SIZE, available);
    }

    private static boolean isAskedFor(Mock mock, Exam exam, @Nullable Integer size) {
        return mock.exam().equals(exam.id()) && (size == null || size == mock.size());
    }

    private MockStep whileRunning(Member member, UUID id, BiFunction<Tx, Mock, MockStep> action) {
        return context.database().get(ifRunning(member, id, action));
    }

    private Function<Tx, MockStep> ifRunning(Member member, UUID id, BiFunction<Tx, Mock, MockStep> action) {
        return tx -> {
            Mock mock = timer.current(tx, member, id);
            return mock.finishedAt() == null
                    ? action.apply(tx, mock)
                    : new MockStep.Ended(MockResult.of(tx, member, mock, context.now()), true);
        };
    }

    private MockStep.Page page(Tx tx, Member member, Mock mock, int place, boolean overfull) {
        if (place < 1 || place > mock.size()) {
            throw MemberException.stale();
        }
        new MockTable(tx).setPlace(mock, place);
        List<Mock.Item> items = new MockTable(tx).items(mock);
        Mock.Item item = items.get(place - 1);
        Revision revision =
                new BankTable(tx, member.workspace()).revision(item.question().revisionId());
        return new MockStep.Page(
                mock,
                item,
                revision.exam(),
                revision.asked(item.question().order()),
                (int) items.stream().filter(Mock.Item::isAnswered).count(),
                context.now(),
                overfull);
    }
}
