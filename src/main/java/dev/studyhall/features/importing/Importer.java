package dev.studyhall.features.importing;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.bank.BankLimits;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.DomainAssignment;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.banks.ImportTable;
import dev.studyhall.features.corrections.Corrections;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.features.disputes.Reporting;
import dev.studyhall.formats.Evidence;
import dev.studyhall.platform.Batches;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out what a file's questions would do to a bank, and does it. Callers check who is asking. */
public final class Importer {
    /** What becomes of the questions that the bank has in another version, and of the answers to their old wording. */
    public enum Update {
        NONE,
        KEEP_ANSWERS,
        VOID_REWORDED,
        /** The usual one: answers are voided where the right option now says something else, beyond a typo. */
        VOID_REPLACED;

        private boolean voids(BankComparison.Change change) {
            return change.rewords()
                    && (this == VOID_REWORDED
                            || (this == VOID_REPLACED && change.kind() == BankComparison.Change.Kind.ANSWER));
        }
    }

    /**
     * A file held against a bank.
     *
     * @param bank empty when the bank would be new
     * @param fresh by their index in the file
     * @param chosen the changes that an update makes
     * @param doubts by index, why a key is not trusted. Such a question is held back if it is new, and updates nothing
     */
    public record Plan(
            String workspace,
            Optional<WorkspaceBank> bank,
            Exam exam,
            BankComparison comparison,
            Map<Integer, Question> fresh,
            List<BankComparison.Change> chosen,
            Map<Integer, Evidence> doubts) {
        /** The indexes of the new questions that are held back. */
        public List<Integer> held() {
            return fresh.keySet().stream().filter(doubts::containsKey).toList();
        }

        /** Those that an update could make. */
        public List<BankComparison.Change> changes() {
            return comparison.changes().stream()
                    .filter(it -> !doubts.containsKey(it.index()))
                    .toList();
        }

        /** The indexes of those that would change the bank, but for their doubt. */
        public List<Integer> barred() {
            return comparison.changes().stream()
                    .map(BankComparison.Change::index)
                    .filter(index -> doubts.containsKey(index) && !fresh.containsKey(index))
                    .toList();
        }

        /** Of which questions it would add, and which versions it would replace. */
        int digest() {
            return Objects.hash(
                    fresh.keySet().stream().toList(),
                    chosen.stream().map(it -> it.base().toString()).toList());
        }
    }

    /**
     * What an import did.
     *
     * @param numbers the new questions' numbers, by their ids
     */
    public record Loaded(UUID id, Exam exam, Map<String, Long> numbers, int updated, Impact impact) {
        public int added() {
            return numbers.size();
        }
    }

    public static final String BARRED = "its key is in doubt, so it does not replace the version in the bank";

    private final Context context;
    private final Corrections corrections;
    private final Reporting reporting;

    public Importer(Services services) {
        this.context = services.context();
        this.corrections = new Corrections(services);
        this.reporting = new Reporting(services);
    }

    /**
     * To be carried out, it must be made in the same transaction and under the bank's lock.
     *
     * @param limited the member whose limit on banks applies; null for an admin, and on the command line
     */
    public Plan plan(
            Tx tx,
            String workspace,
            ImportRequest request,
            Bank file,
            List<Evidence> evidence,
            @Nullable String limited) {
        Optional<WorkspaceBank> bank = new BankTable(tx, workspace).bank(request.exam());
        if (bank.isEmpty()) {
            BankLimits.requireRoomForBank(tx, workspace, limited);
        }
        DomainAssignment assignment = bank.map(it -> DomainAssignment.of(it.exam(), it.isPrivate(), file))
                .orElseGet(() -> DomainAssignment.ofNewBank(request.exam(), request.name(), file));
        Set<Long> held = new HeldTable(tx, workspace).numbers(request.exam());
        BankComparison comparison = new BankComparison(assignment.questions(), held);
        new ListingQuery(tx, workspace).forEach(request.exam(), comparison::compare);
        Map<Integer, Question> fresh = comparison.fresh(request::keeps);
        BankLimits.requireRoomForQuestions(bank.map(WorkspaceBank::size).orElse(0) + held.size(), fresh.size());
        Map<Integer, Evidence> doubts = IntStream.range(0, evidence.size())
                .filter(index -> !request.trusts(evidence.get(index).rule()))
                .boxed()
                .collect(Collectors.toMap(index -> index, evidence::get));
        return new Plan(
                workspace,
                bank,
                assignment.exam(),
                comparison,
                fresh,
                comparison.changes().stream()
                        .filter(it -> !request.keeps(it.index()) && !doubts.containsKey(it.index()))
                        .toList(),
                doubts);
    }

    /** Only questions that were posted or answered are tried, since the others can have no impact. */
    public Impact preview(Plan plan, Update update) {
        Set<Long> used =
                context.database().get(tx -> new ListingQuery(tx, plan.workspace()).used(numbers(plan.chosen())));
        List<BankComparison.Change> changes = plan.chosen().stream()
                .filter(it -> used.contains(it.questionId()))
                .toList();
        return changes.isEmpty() ? Impact.NONE : corrections.preview(change(plan, changes, update));
    }

    /**
     * Adds the new questions, and updates the chosen ones if told to.
     *
     * @param member who becomes the owner of a new bank, if anyone
     * @param progress is told how many are stored so far
     */
    public Loaded carryOut(Tx tx, Plan plan, @Nullable String member, Update update, IntConsumer progress) {
        String workspace = plan.workspace();
        String exam = plan.exam().id();
        List<Question> fresh = List.copyOf(plan.fresh().values());
        List<BankComparison.Change> changes = update == Update.NONE ? List.of() : plan.chosen();
        UUID id = context.newId();
        Map<String, Long> numbers = new HashMap<>();
        if (fresh.isEmpty() && changes.isEmpty()) {
            return new Loaded(id, plan.exam(), numbers, 0, Impact.NONE);
        }
        if (plan.bank().map(WorkspaceBank::isPrivate).orElse(true)) {
            new BankTable(tx, workspace).setBlueprint(plan.exam());
        }
        if (plan.bank().isEmpty() && member != null) {
            new BankTable(tx, workspace).setStartedBy(exam, member);
        }
        new ImportTable(tx, workspace).add(id, exam, member, context.now());
        for (List<Question> batch : Batches.of(fresh, QuestionTable.BATCH)) {
            numbers.putAll(new QuestionTable(tx, workspace).add(exam, batch, null, id));
            progress.accept(numbers.size());
        }
        Map<Long, Evidence> held = plan.held().stream()
                .collect(Collectors.toMap(
                        index -> requireNonNull(numbers.get(
                                requireNonNull(plan.fresh().get(index)).id())),
                        index -> requireNonNull(plan.doubts().get(index))));
        new QuestionTable(tx, workspace).setState(held.keySet(), Listing.State.PROPOSED);
        new HeldTable(tx, workspace).add(held);
        if (changes.isEmpty()) {
            return new Loaded(id, plan.exam(), numbers, 0, Impact.NONE);
        }
        Corrections.Made made = new ImportTable(tx, workspace)
                .noteUpdates(id, numbers(changes), () -> corrections.make(tx, change(plan, changes, update)));
        Set<String> aware = new HashSet<>(made.told());
        Optional.ofNullable(member).ifPresent(aware::add);
        List<BankComparison.Change> mended = changes.stream()
                .filter(it -> it.kind() != BankComparison.Change.Kind.DETAILS)
                .toList();
        reporting.close(tx, workspace, numbers(mended), Report.Outcome.CORRECTED, aware);
        return new Loaded(id, plan.exam(), numbers, changes.size(), made.impact());
    }

    /** Puts in use the held questions that the file has unchanged, with a key that is now trusted. Returns how many. */
    public int release(Tx tx, Plan plan) {
        List<Long> ids = plan.comparison().heldAlike().entrySet().stream()
                .filter(it -> !plan.doubts().containsKey(it.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        new QuestionTable(tx, plan.workspace()).setState(ids, Listing.State.LIVE);
        return ids.size();
    }

    private static Corrections.Change change(Plan plan, List<BankComparison.Change> changes, Update update) {
        return new Corrections.Change(plan.workspace(), plan.exam().id(), numbers(changes), tx -> {
            QuestionTable questions = new QuestionTable(tx, plan.workspace());
            for (List<BankComparison.Change> batch : Batches.of(changes, QuestionTable.BATCH)) {
                questions.revise(batch.stream()
                        .collect(Collectors.toMap(BankComparison.Change::questionId, BankComparison.Change::question)));
            }
            changes.stream().filter(update::voids).forEach(change -> questions.retract(change.questionId()));
        });
    }

    private static List<Long> numbers(List<BankComparison.Change> changes) {
        return changes.stream().map(BankComparison.Change::questionId).toList();
    }
}
