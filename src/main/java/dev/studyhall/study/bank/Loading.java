package dev.studyhall.study.bank;

import dev.studyhall.domain.Bank;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.Shelf;
import dev.studyhall.domain.bank.Filing;
import dev.studyhall.domain.bank.Intake;
import dev.studyhall.store.Tx;
import dev.studyhall.study.Context;
import dev.studyhall.study.dispute.Corrections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out what a file's questions would do to a bank, and does it. Callers check who is asking. */
public final class Loading {
    /**
     * A file held against a bank.
     *
     * @param shelf empty when the bank would be new
     * @param fresh by their index in the file
     */
    public record Plan(
            String workspace, Optional<Shelf> shelf, Exam exam, Intake intake, Map<Integer, Question> fresh) {}

    /**
     * What an import did.
     *
     * @param numbers the new questions' numbers, by their ids
     */
    public record Loaded(UUID id, Exam exam, Map<String, Long> numbers, int updated) {
        public int added() {
            return numbers.size();
        }
    }

    private static final int BATCH = 1_000;

    private final Context context;
    private final Corrections corrections;

    public Loading(Context context, Corrections corrections) {
        this.context = context;
        this.corrections = corrections;
    }

    /** To be carried out, it must be made in the same transaction and under the bank's lock. */
    public Plan plan(Tx tx, String workspace, String examId, @Nullable String name, Bank file) {
        List<Shelf> shelves = tx.banks(workspace).shelves();
        Optional<Shelf> shelf =
                shelves.stream().filter(it -> it.exam().id().equals(examId)).findFirst();
        Filing filing = shelf.map(it -> Filing.of(it.exam(), it.isPrivate(), file))
                .orElseGet(() -> Filing.ofNewBank(examId, name, file));
        Intake intake = new Intake(filing.questions());
        tx.listings(workspace).forEach(examId, intake::compare);
        Map<Integer, Question> fresh = intake.fresh();
        requireRoom(shelves, shelf, fresh.size());
        return new Plan(workspace, shelf, filing.exam(), intake, fresh);
    }

    /**
     * Adds the new questions.
     *
     * @param member who becomes the owner of a new bank, if anyone
     * @param update whether the file's versions also replace the bank's
     * @param progress is told how many are stored so far
     */
    public Loaded carryOut(Tx tx, Plan plan, @Nullable String member, boolean update, IntConsumer progress) {
        String workspace = plan.workspace();
        String exam = plan.exam().id();
        List<Question> fresh = List.copyOf(plan.fresh().values());
        List<Intake.Change> changes = update ? plan.intake().changes() : List.of();
        UUID id = context.newId();
        Map<String, Long> numbers = new HashMap<>();
        if (fresh.isEmpty() && changes.isEmpty()) {
            return new Loaded(id, plan.exam(), numbers, 0);
        }
        if (plan.shelf().map(Shelf::isPrivate).orElse(true)) {
            tx.banks(workspace).setBlueprint(plan.exam());
        }
        if (plan.shelf().isEmpty() && member != null) {
            tx.banks(workspace).setOwners(exam, Set.of(member));
        }
        tx.imports(workspace).add(id, exam, member, context.now());
        for (List<Question> batch : batches(fresh)) {
            numbers.putAll(tx.questions(workspace).add(exam, batch, null, id));
            progress.accept(numbers.size());
        }
        if (!changes.isEmpty()) {
            corrections.make(
                    tx,
                    workspace,
                    changes.stream().map(Intake.Change::questionId).toList(),
                    () -> {
                        batches(changes)
                                .forEach(batch -> tx.questions(workspace)
                                        .revise(batch.stream()
                                                .collect(Collectors.toMap(
                                                        Intake.Change::questionId, Intake.Change::question))));
                        // An option keeps its id when its text is replaced, so the key alone does not show that the old
                        // answer was wrong.
                        changes.stream()
                                .filter(change -> change.kind() == Intake.Change.Kind.ANSWER)
                                .forEach(change -> tx.questions(workspace).retract(change.questionId()));
                    });
        }
        return new Loaded(id, plan.exam(), numbers, changes.size());
    }

    static void requireRoom(List<Shelf> shelves, Optional<Shelf> shelf, int adding) {
        if (shelf.isEmpty()
                && shelves.stream()
                                .filter(it -> it.isPrivate() && it.size() > 0)
                                .count()
                        >= Shelf.MAX_PRIVATE) {
            throw new Refusal(
                    "A workspace can have {} banks of its own, and this one has them. Add to one that `/quiz exams` lists.",
                    Shelf.MAX_PRIVATE);
        }
        int size = shelf.map(Shelf::size).orElse(0);
        if (size + adding > Shelf.MAX_QUESTIONS) {
            throw new Refusal(
                    "A bank can hold {}. This one has {}, so there is no room for {} more. Put them in a bank with another id.",
                    Phrase.count(Shelf.MAX_QUESTIONS, "question"),
                    Phrase.number(size),
                    Phrase.number(adding));
        }
    }

    private static <T> List<List<T>> batches(List<T> items) {
        return IntStream.iterate(0, from -> from < items.size(), from -> from + BATCH)
                .mapToObj(from -> items.subList(from, Math.min(from + BATCH, items.size())))
                .toList();
    }
}
