package dev.studyhall.features.banks;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.corrections.Corrections;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.daily.message.ChannelOutbox;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.features.disputes.Reporting;
import dev.studyhall.platform.Batches;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Undoes an import, or deletes a private bank. Members keep the points of closed posts. */
public final class Removals {
    /**
     * What a removal does.
     *
     * @param removed questions that leave the bank
     * @param restored questions that get their earlier version back
     * @param emptied whether the bank is left without a question in use
     * @param channels those that are then left without questions
     */
    public record Removal(Exam exam, int removed, int restored, Impact impact, boolean emptied, List<Group> channels) {
        /** Like an {@link Impact#outline}. */
        public String outline() {
            return impact.outline() + "." + removed + "." + restored + "." + channels.size();
        }
    }

    private final Context context;
    private final Owners owners;
    private final Corrections corrections;
    private final Reporting reporting;
    private final ChannelOutbox outbox;

    public Removals(Services services) {
        this.context = services.context();
        this.owners = new Owners(services);
        this.corrections = new Corrections(services);
        this.reporting = new Reporting(services);
        this.outbox = new ChannelOutbox(services);
    }

    public Removal previewUndo(Member member, UUID importId) {
        ImportTable.Done done = context.database().get(tx -> find(tx, member, importId));
        WorkspaceBank bank = owners.require(member, done.exam(), "change");
        Impact impact = corrections.preview(context.database().get(tx -> undoing(tx, member, done)));
        return context.database()
                .get(tx -> removal(tx, member, bank, done.added(), done.inUse(), done.updated(), impact));
    }

    /** Takes out the questions that it added, and puts back those that it updated unless they have changed since. */
    public Removal undo(Member member, UUID importId, @Nullable String shown) {
        String exam = context.database().get(tx -> find(tx, member, importId)).exam();
        owners.require(member, exam, "change");
        return context.database().get(tx -> {
            WorkspaceBank bank = locked(tx, member, exam);
            ImportTable.Done done = find(tx, member, importId);
            List<Long> added = new ImportTable(tx, member.workspace()).added(importId);
            Corrections.Made made = corrections.make(tx, undoing(tx, member, done));
            Removal removal = removal(tx, member, bank, done.added(), done.inUse(), done.updated(), made.impact());
            finish(tx, member, added, made, shown, removal);
            removal.channels().forEach(group -> outbox.tellProblem(tx, group, Group.EMPTY_BANK));
            return removal;
        });
    }

    public Removal previewDelete(Member member, String exam) {
        WorkspaceBank bank = owners.requirePrivate(member, exam, "delete");
        Impact impact = corrections.preview(context.database().get(tx -> deleting(tx, member, exam)));
        return context.database().get(tx -> removal(tx, member, bank, bank.size(), bank.size(), 0, impact));
    }

    public Removal delete(Member member, String exam, @Nullable String shown) {
        owners.requirePrivate(member, exam, "delete");
        return context.database().get(tx -> {
            WorkspaceBank bank = locked(tx, member, exam);
            Corrections.Change change = deleting(tx, member, exam);
            Corrections.Made made = corrections.make(tx, change);
            Removal removal = removal(tx, member, bank, bank.size(), bank.size(), 0, made.impact());
            finish(tx, member, change.questionIds(), made, shown, removal);
            // Or whoever next starts a bank with this id could post in them.
            for (Group group : removal.channels()) {
                new GroupTable(tx).setState(group.id(), Group.State.STOPPED, null);
                new GroupTable(tx).setNextPost(group.id(), null);
                outbox.tellProblem(tx, group, Group.DELETED_BANK);
            }
            new BankTable(tx, member.workspace()).delete(exam);
            return removal;
        });
    }

    private void finish(
            Tx tx, Member member, List<Long> removed, Corrections.Made made, @Nullable String shown, Removal removal) {
        Impact.requireAsShown(removal.outline(), shown);
        reporting.close(tx, member, removed, Report.Outcome.WITHDRAWN, made.told());
    }

    private static Corrections.Change undoing(Tx tx, Member member, ImportTable.Done done) {
        String workspace = member.workspace();
        List<Long> added = new ImportTable(tx, workspace).added(done.id());
        List<Long> updated = new ImportTable(tx, workspace).updated(done.id());
        return new Corrections.Change(
                workspace,
                done.exam(),
                Stream.concat(added.stream(), updated.stream()).toList(),
                it -> {
                    QuestionTable questions = new QuestionTable(it, workspace);
                    questions.undo(added);
                    for (List<Long> batch : Batches.of(updated, QuestionTable.BATCH)) {
                        List<ImportTable.Earlier> earlier = new ImportTable(it, workspace).earlier(done.id(), batch);
                        questions.revise(earlier.stream()
                                .collect(Collectors.toMap(
                                        ImportTable.Earlier::questionId, ImportTable.Earlier::question)));
                        // A proposal's report was closed by the update, so it would wait for nobody.
                        questions.setState(
                                earlier.stream()
                                        .filter(old -> old.state() != Listing.State.LIVE)
                                        .map(ImportTable.Earlier::questionId)
                                        .toList(),
                                Listing.State.WITHDRAWN);
                        questions.setState(
                                earlier.stream()
                                        .filter(ImportTable.Earlier::held)
                                        .map(ImportTable.Earlier::questionId)
                                        .toList(),
                                Listing.State.PROPOSED);
                    }
                });
    }

    private static Corrections.Change deleting(Tx tx, Member member, String exam) {
        List<Long> all = new ListingQuery(tx, member.workspace()).numbers(exam);
        return new Corrections.Change(
                member.workspace(), exam, all, it -> new QuestionTable(it, member.workspace()).undo(all));
    }

    /** {@code bank} is the bank before the removal, and {@code inUse} counts those of the removed that members could be asked. */
    private static Removal removal(
            Tx tx, Member member, WorkspaceBank bank, int removed, int inUse, int restored, Impact impact) {
        boolean emptied = inUse >= bank.size();
        List<Group> channels = new GroupTable(tx)
                .all(member.workspace()).stream()
                        .filter(it -> emptied
                                && it.state() != Group.State.STOPPED
                                && it.plan().exam().equals(bank.exam().id()))
                        .toList();
        return new Removal(bank.exam(), removed, restored, impact, emptied, channels);
    }

    private static WorkspaceBank locked(Tx tx, Member member, String exam) {
        new BankTable(tx, member.workspace()).lock(exam);
        return new BankTable(tx, member.workspace()).bank(exam).orElseThrow(MemberException::stale);
    }

    private static ImportTable.Done find(Tx tx, Member member, UUID importId) {
        return new ImportTable(tx, member.workspace())
                .all().stream()
                        .filter(it -> it.id().equals(importId))
                        .findFirst()
                        .orElseThrow(() -> new MemberException(
                                "None of that import's questions is in the bank now, so there is nothing to undo."));
    }
}
