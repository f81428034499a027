package dev.studyhall.features.authoring;

import dev.studyhall.core.bank.BankId;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Edit;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.corrections.Corrections;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.disputes.Case;
import dev.studyhall.features.disputes.Cases;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.features.disputes.Reporting;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writing one question, or changing one: a draft with a preview, and then saving it. */
public final class Authoring {
    private static final Duration DRAFT_LIFE = Duration.ofDays(1);

    /**
     * Where a question is being written.
     *
     * @param needsApproval whether this member is neither an owner nor an admin, and the bank is not open to all
     */
    public record Target(Exam exam, boolean newBank, boolean needsApproval) {}

    /** What saving a draft does with it. */
    public enum Result {
        ADDED,
        CHANGED,
        PROPOSED,
        UNCHANGED
    }

    /**
     * A draft, with what saving it would do.
     *
     * @param lettered as it would be saved
     * @param voiding the impact if the editor says that the meaning has changed
     */
    public record Preview(UUID id, LetteredQuestion lettered, Result result, Impact impact, Impact voiding) {}

    public record Saved(Listing listing, Result result, boolean isNew, Corrections.Made made) {}

    /** An edit of one question, as one member may make it. It is {@code used} when it is live, or was ever posted or answered. */
    private record Plan(Member member, Listing listing, Edit edit, Result result, boolean used) {
        /** A used question stays as it is until its edit is approved. */
        boolean changesBank() {
            return result == Result.CHANGED || (result == Result.PROPOSED && !used);
        }

        Corrections.Change change(boolean voidAnswers) {
            long number = listing.questionId();
            return new Corrections.Change(member.workspace(), listing.exam(), List.of(number), tx -> {
                QuestionTable questions = new QuestionTable(tx, member.workspace());
                questions.revise(Map.of(number, edit.after()));
                if (voidAnswers) {
                    questions.retract(number);
                }
                questions.setState(
                        List.of(number), result == Result.PROPOSED ? Listing.State.PROPOSED : listing.state());
            });
        }
    }

    private final Context context;
    private final Registry registry;
    private final Owners owners;
    private final Cases cases;
    private final Corrections corrections;
    private final Reporting reporting;
    private final TaskQueue tasks;

    public Authoring(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.owners = new Owners(services);
        this.cases = new Cases(services);
        this.corrections = new Corrections(services);
        this.reporting = new Reporting(services);
        this.tasks = services.tasks();
    }

    public Target target(Member member, String typedExam) {
        String id = new BankId(registry.routes().verbs())
                .read(typedExam, context.database().get(tx -> new BankTable(tx, member.workspace()).all()));
        return owners.bank(member, id)
                .map(bank -> new Target(bank.exam(), false, !bank.openToAll() && !owners.owns(member, bank)))
                .orElseGet(() -> new Target(NewQuestions.emptyExam(id), true, false));
    }

    /** What the form is filled in from: the member's edit that waits for approval, or else the question as it stands. */
    public WrittenQuestion open(Member member, long questionId) {
        Case found = cases.editable(member, questionId);
        Listing listing = found.listing();
        return new WrittenQuestion(
                listing.exam(),
                QuestionVersion.of(listing),
                found.ownEdit().orElse(found.key().requireVisible().question()));
    }

    /** The case that a form was filled in from, provided that nobody has changed its question since. */
    public Case base(Member member, QuestionVersion base) {
        Case found = cases.editable(member, base.questionId());
        unchanged(found.listing(), base);
        return found;
    }

    /** For an edit, {@code base} is what {@link #base} gave. */
    public Preview draft(Member member, WrittenQuestion written, @Nullable Case base) {
        UUID id = context.newId();
        Preview preview = preview(member, id, written, base);
        Instant expiresAt = context.now().plus(DRAFT_LIFE);
        context.database().run(tx -> {
            new DraftTable(tx).addDraft(member, id, written, expiresAt);
            tasks.add(tx, Upkeep.SWEEP, member.workspace(), expiresAt);
        });
        return preview;
    }

    public Preview preview(Member member, UUID id) {
        WrittenQuestion written = written(member, id);
        QuestionVersion base = written.base();
        return preview(member, id, written, base == null ? null : base(member, base));
    }

    private Preview preview(Member member, UUID id, WrittenQuestion written, @Nullable Case base) {
        if (base == null) {
            Result result = target(member, written.exam()).needsApproval() ? Result.PROPOSED : Result.ADDED;
            return new Preview(id, LetteredQuestion.asWritten(written.question()), result, Impact.NONE, Impact.NONE);
        }
        Plan plan = plan(member, base, written.question());
        Question after = plan.edit().after();
        List<String> order = written.order();
        Impact impact = plan.changesBank() ? corrections.preview(plan.change(false)) : Impact.NONE;
        Impact voiding = plan.result() == Result.CHANGED && plan.edit().rewords()
                ? corrections.preview(plan.change(true))
                : impact;
        return new Preview(
                id,
                order == null ? LetteredQuestion.asWritten(after) : new LetteredQuestion(after, order),
                plan.result(),
                impact,
                voiding);
    }

    /**
     * Throws {@link Impact.OutdatedException}, and saves nothing, unless it does what was {@code shown}.
     *
     * @param voidAnswers whether answers to the old wording no longer count
     */
    public Saved save(Member member, UUID id, boolean voidAnswers, @Nullable String shown) {
        WrittenQuestion written = written(member, id);
        QuestionVersion base = written.base();
        Plan plan = base == null ? null : plan(member, base(member, base), written.question());
        boolean admin = plan == null && owners.isAdmin(member);
        return context.database().get(tx -> {
            new BankTable(tx, member.workspace()).lock(written.exam());
            if (!new DraftTable(tx).takeDraft(member, id, context.now())) {
                throw gone();
            }
            Saved saved = plan == null ? add(tx, member, admin, written) : change(tx, plan, voidAnswers);
            Impact.requireAsShown(saved.made().impact().outline(), shown);
            return saved;
        });
    }

    private Plan plan(Member member, Case found, Question written) {
        Listing listing = found.listing();
        Edit edit = Edit.of(listing.question(), written).withoutStaleReasons();
        requireNoNewLetters(edit.before(), edit.after());
        boolean used = listing.state() == Listing.State.LIVE
                || !context.database()
                        .get(tx -> new ListingQuery(tx, member.workspace()).used(List.of(listing.questionId())))
                        .isEmpty();
        if (edit.changesNothing()) {
            return new Plan(member, listing, edit, Result.UNCHANGED, used);
        }
        if (listing.state() == Listing.State.UNDONE) {
            throw new MemberException("This question is no longer in any bank, so it cannot be edited.");
        }
        boolean direct = found.power() == Case.Power.OWNER
                || (listing.state() == Listing.State.LIVE
                        && !target(member, listing.exam()).needsApproval());
        return new Plan(member, listing, edit, direct ? Result.CHANGED : Result.PROPOSED, used);
    }

    private Saved add(Tx tx, Member member, boolean admin, WrittenQuestion written) {
        String workspace = member.workspace();
        long number = NewQuestions.add(tx, member, admin, written);
        WorkspaceBank bank = new BankTable(tx, workspace).bank(written.exam()).orElseThrow();
        boolean direct = admin || bank.openToAll() || bank.owners().contains(member.id());
        if (!direct) {
            new QuestionTable(tx, workspace).setState(List.of(number), Listing.State.PROPOSED);
            reporting.propose(tx, member, number);
        }
        return new Saved(
                new ListingQuery(tx, workspace).find(number).orElseThrow(),
                direct ? Result.ADDED : Result.PROPOSED,
                true,
                Corrections.Made.NOTHING);
    }

    private Saved change(Tx tx, Plan plan, boolean voidAnswers) {
        Member member = plan.member();
        long number = plan.listing().questionId();
        ListingQuery listings = new ListingQuery(tx, member.workspace());
        Listing before = unchanged(listings.find(number).orElseThrow(), QuestionVersion.of(plan.listing()));
        if (before.state() != plan.listing().state()) {
            throw new Impact.OutdatedException();
        }
        Corrections.Made made =
                plan.changesBank() ? corrections.make(tx, plan.change(voidAnswers)) : Corrections.Made.NOTHING;
        if (plan.result() == Result.CHANGED && before.state() != Listing.State.PROPOSED) {
            reporting.close(tx, member, List.of(number), Report.Outcome.CORRECTED, made.told());
        } else if (plan.result() == Result.PROPOSED && plan.used()) {
            reporting.proposeEdit(tx, member, before, plan.edit().after());
        } else if (plan.result() == Result.PROPOSED) {
            reporting.propose(tx, member, number);
        }
        return new Saved(listings.find(number).orElseThrow(), plan.result(), false, made);
    }

    private static void requireNoNewLetters(Question before, Question after) {
        if (!before.keepsOrder() && before.stem().equals(after.stem()) && before.offersTheSameAs(after)) {
            after.positionReference().ifPresent(words -> {
                throw new MemberException(
                        "This question's options are shuffled, so “{}” would point at the wrong one. Name the option by its words.",
                        words);
            });
        }
    }

    private static Listing unchanged(Listing listing, QuestionVersion base) {
        if (listing.revisionId() != base.revisionId()) {
            throw new MemberException(
                    "This question has been changed since you opened it, so I left it alone. Type `/quiz edit {}` to see it as it is now.",
                    listing.question().id());
        }
        return listing;
    }

    /** A draft as it was written. */
    public WrittenQuestion written(Member member, UUID id) {
        return context.database()
                .get(tx -> new DraftTable(tx).draft(member, id, context.now()))
                .orElseThrow(Authoring::gone);
    }

    private static MemberException gone() {
        return new MemberException(
                "That draft has been saved already, or is over a day old. `/quiz edit` lists the questions that are saved.");
    }
}
