package dev.studyhall.study.bank;

import static java.util.Objects.requireNonNull;

import dev.studyhall.domain.Bank;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Listing;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.Report;
import dev.studyhall.domain.Shelf;
import dev.studyhall.domain.bank.Edit;
import dev.studyhall.domain.bank.Filing;
import dev.studyhall.domain.bank.Intake;
import dev.studyhall.domain.bank.Manuscript;
import dev.studyhall.domain.bank.Wording;
import dev.studyhall.domain.typed.BankId;
import dev.studyhall.store.Tx;
import dev.studyhall.study.Agenda;
import dev.studyhall.study.Context;
import dev.studyhall.study.dispute.Case;
import dev.studyhall.study.dispute.Cases;
import dev.studyhall.study.dispute.Corrections;
import dev.studyhall.study.dispute.Reporting;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Writing one question, or changing one: a draft with a preview, and then saving it. */
public final class Authoring {
    /** Questions that a member may have in a bank that is not theirs. */
    public static final int MAX_AS_GUEST = 50;

    private static final Duration DRAFT_LIFE = Duration.ofDays(1);

    /**
     * Where a question is being written.
     *
     * @param needsApproval whether the bank has owners and this member is neither one of them nor an admin
     */
    public record Desk(Exam exam, boolean newBank, boolean needsApproval) {}

    /**
     * A draft, with what saving it would do.
     *
     * @param answers how many have been given to the question
     */
    public record Preview(UUID id, Desk desk, Manuscript manuscript, Edit.Effect effect, int answers, int openPosts) {}

    public record Saved(Listing listing, boolean isNew, Corrections.Made made) {}

    private final Context context;
    private final Owners owners;
    private final Cases cases;
    private final Corrections corrections;
    private final Reporting reporting;
    private final Agenda agenda;

    public Authoring(
            Context context, Owners owners, Cases cases, Corrections corrections, Reporting reporting, Agenda agenda) {
        this.context = context;
        this.owners = owners;
        this.cases = cases;
        this.corrections = corrections;
        this.reporting = reporting;
        this.agenda = agenda;
    }

    public Desk desk(Member member, String typedExam) {
        List<Shelf> shelves =
                context.database().get(tx -> tx.banks(member.workspace()).shelves());
        String id = BankId.read(typedExam, shelves.stream().map(Shelf::exam).toList());
        return shelves.stream()
                .filter(shelf -> shelf.exam().id().equals(id))
                .findFirst()
                .map(shelf -> new Desk(shelf.exam(), false, isGuarded(shelf) && !owners.owns(member, shelf)))
                .orElseGet(() -> new Desk(
                        Filing.ofNewBank(id, null, new Bank(null, List.of())).exam(), true, false));
    }

    /** A question as it stands, to fill the form in from. */
    public Manuscript open(Member member, long questionId) {
        Listing listing = cases.editable(member, questionId).listing();
        return new Manuscript(
                listing.exam(), new Manuscript.Base(questionId, listing.revisionId()), listing.question());
    }

    /** The question that a form was filled in from, provided that nobody has changed it since. */
    public Question base(Member member, Manuscript.Base base) {
        return unchanged(cases.editable(member, base.questionId()).listing(), base)
                .question();
    }

    public Preview draft(Member member, Manuscript written) {
        Manuscript.Base base = written.base();
        Manuscript manuscript = base == null
                ? written
                : new Manuscript(
                        written.exam(),
                        base,
                        Edit.of(base(member, base), written.question())
                                .withoutStaleReasons()
                                .after());
        if (base != null) {
            requireNoNewLetters(base(member, base), manuscript.question());
        }
        UUID id = context.newId();
        Instant expiresAt = context.now().plus(DRAFT_LIFE);
        context.database().run(tx -> {
            tx.previews().addDraft(member, id, manuscript, expiresAt);
            agenda.add(tx, Agenda.Chore.SWEEP, member.workspace(), expiresAt);
        });
        return preview(member, id);
    }

    public Preview preview(Member member, UUID id) {
        Manuscript manuscript = manuscript(member, id);
        Manuscript.Base base = manuscript.base();
        Desk desk = desk(member, manuscript.exam());
        if (base == null) {
            return new Preview(id, desk, manuscript, Edit.Effect.NONE, 0, 0);
        }
        Case about = cases.editable(member, base.questionId());
        return new Preview(
                id,
                desk,
                manuscript,
                new Edit(unchanged(about.listing(), base).question(), manuscript.question()).effect(),
                about.answers(),
                about.openPosts());
    }

    /** With {@code distrust}, answers to the old wording no longer count. */
    public Saved save(Member member, UUID id, boolean distrust) {
        Manuscript manuscript = manuscript(member, id);
        Manuscript.Base base = manuscript.base();
        if (base != null) {
            cases.editable(member, base.questionId());
        }
        boolean owner = base == null
                && owners.shelf(member, manuscript.exam())
                        .filter(it -> owners.owns(member, it))
                        .isPresent();
        return context.database().get(tx -> {
            tx.banks(member.workspace()).lock(manuscript.exam());
            if (!tx.previews().takeDraft(member, id, context.now())) {
                throw gone();
            }
            return base == null
                    ? add(tx, member, manuscript, owner)
                    : change(tx, member, base, manuscript.question(), distrust);
        });
    }

    private Saved add(Tx tx, Member member, Manuscript manuscript, boolean owner) {
        String workspace = member.workspace();
        String exam = manuscript.exam();
        List<Shelf> shelves = tx.banks(workspace).shelves();
        Optional<Shelf> shelf =
                shelves.stream().filter(it -> it.exam().id().equals(exam)).findFirst();
        Loading.requireRoom(shelves, shelf, 1);
        if (shelf.isEmpty()) {
            tx.banks(workspace)
                    .setBlueprint(Filing.ofNewBank(exam, null, new Bank(null, List.of()))
                            .exam());
            tx.banks(workspace).setOwners(exam, Set.of(member.id()));
        } else if (!owner && tx.listings(workspace).writtenBy(exam, member.id()) >= MAX_AS_GUEST) {
            throw new Refusal(
                    "You can have {} questions in a bank that you don't own. Ask to become an owner, or start a bank with a new id.",
                    MAX_AS_GUEST);
        }
        Question named = manuscript
                .question()
                .withId("q-" + Wording.of(manuscript.question()).toString().substring(0, 8));
        Intake intake = new Intake(List.of(named));
        tx.listings(workspace).forEach(exam, intake::compare);
        Question question = intake.fresh().values().stream()
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(
                                "The bank has or had this question already. Type `/quiz edit` and a few of its words to find it."));
        long number = requireNonNull(tx.questions(workspace)
                .add(exam, List.of(question), member.id(), null)
                .get(question.id()));
        if (!owner && shelf.filter(Authoring::isGuarded).isPresent()) {
            tx.questions(workspace).setState(List.of(number), Listing.State.PROPOSED);
            reporting.raise(tx, workspace, number, Report.Reason.PROPOSED, null);
        }
        return new Saved(tx.listings(workspace).find(number).orElseThrow(), true, Corrections.Made.NOTHING);
    }

    private Saved change(Tx tx, Member member, Manuscript.Base base, Question question, boolean distrust) {
        String workspace = member.workspace();
        long number = base.questionId();
        Listing before = unchanged(tx.listings(workspace).find(number).orElseThrow(), base);
        Corrections.Made made = corrections.make(tx, workspace, List.of(number), () -> {
            tx.questions(workspace).revise(Map.of(number, question));
            if (distrust) {
                tx.questions(workspace).retract(number);
            }
            tx.questions(workspace).setState(List.of(number), before.state());
        });
        if (before.state() == Listing.State.LIVE) {
            reporting.close(tx, member, List.of(number), Report.Outcome.CORRECTED, made.told());
        }
        return new Saved(tx.listings(workspace).find(number).orElseThrow(), false, made);
    }

    private static void requireNoNewLetters(Question before, Question after) {
        if (!before.keepsOrder() && before.stem().equals(after.stem()) && before.offersTheSameAs(after)) {
            after.positionReference().ifPresent(words -> {
                throw new Refusal(
                        "This question's options are shuffled, so “{}” would point at the wrong one. Name the option by its words.",
                        words);
            });
        }
    }

    /** A built-in bank takes anyone's question until an admin names owners for it. */
    private static boolean isGuarded(Shelf shelf) {
        return shelf.isPrivate() || !shelf.owners().isEmpty();
    }

    private static Listing unchanged(Listing listing, Manuscript.Base base) {
        if (listing.revisionId() != base.revisionId()) {
            throw new Refusal(
                    "This question has been changed since you opened it, so I left it alone. Type `/quiz edit {}` to see it as it is now.",
                    listing.question().id());
        }
        return listing;
    }

    private Manuscript manuscript(Member member, UUID id) {
        return context.database()
                .get(tx -> tx.previews().draft(member, id, context.now()))
                .orElseThrow(Authoring::gone);
    }

    private static Refusal gone() {
        return new Refusal(
                "That draft has been saved already, or is over a day old. `/quiz edit` lists the questions that are saved.");
    }
}
