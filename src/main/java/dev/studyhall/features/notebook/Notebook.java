package dev.studyhall.features.notebook;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Phrase;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A member's saved questions and notes. A note may name the key, so it shows only where the key may. */
public final class Notebook {
    public static final int MAX_NOTE = 1_000;
    public static final int MAX_SAVED = 2_000;
    /** As many as fit one message with whole notes. */
    private static final int PAGE_SIZE = 5;

    public enum State {
        IN_USE,
        OPEN,
        GONE
    }

    /** {@code title} is its concept or its stem. The note is empty while the question is open. */
    public record Entry(long questionId, UUID showingId, String exam, State state, String title, String note) {}

    /** Pages count from 1. */
    public record Page(List<Entry> entries, int total, int number, int pages) {}

    /** {@code among} counts the saved questions that can be served now, and {@code allDone} says that each was answered within the hour. */
    public record Served(Reply.Ask question, int among, boolean allDone) {}

    private final Context context;
    private final Answering answering;
    private final Practising practising;

    public Notebook(Services services) {
        this.context = services.context();
        this.answering = new Answering(services);
        this.practising = new Practising(services);
    }

    /** Refuses unless the member may see it now. */
    public Reply.Breakdown breakdown(Member member, UUID showingId) {
        if (answering.reopen(member, showingId) instanceof Reply.Breakdown shown) {
            return shown;
        }
        throw new MemberException("That question has been voided, or is open to you again. Nothing was changed.");
    }

    /** An earlier note stays. */
    public void save(Member member, UUID showingId) {
        store(member, breakdown(member, showingId).showing(), null);
    }

    /** It needs no breakdown, since the question may have opened while the note was being written. */
    public void writeNote(Member member, UUID showingId, String note) {
        if (note.codePointCount(0, note.length()) > MAX_NOTE) {
            throw new MemberException("A note can have at most {} characters.", Phrase.number(MAX_NOTE));
        }
        store(member, answering.showing(member, showingId), note);
    }

    private void store(Member member, Showing showing, @Nullable String note) {

        context.database().run(tx -> {
            // An erasure takes this lock too, so nothing is saved after it.
            new AnswerTable(tx).lockKeysForReading(member.workspace());
            if (!new NotebookTable(tx).hasMet(member, showing.questionId())) {
                throw MemberException.stale();
            }
            if (new NotebookTable(tx).countBeside(member, showing.questionId()) >= MAX_SAVED) {
                throw new MemberException(
                                "You can keep {} questions, and your notebook is full. Remove one first.",
                                Phrase.number(MAX_SAVED))
                        .offering("My saved questions", "saved");
            }
            new NotebookTable(tx).save(member, showing, note, context.now());
        });
    }

    /** {@code warned} says that the member knows that their note goes too. */
    public void remove(Member member, long questionId, boolean warned) {
        if (!context.database().get(tx -> new NotebookTable(tx).remove(member, questionId, warned))) {
            throw new MemberException(
                            "That question has a note, so I kept it. Remove it from your list to delete both.")
                    .offering("My saved questions", "saved");
        }
    }

    /** The breakdown under which a button was tapped, without the words for one that is reopened. */
    public Reply again(Member member, UUID showingId) {
        Reply reply = answering.reopen(member, showingId);
        return reply instanceof Reply.Breakdown it
                ? new Reply.Breakdown(
                        it.viewer(), it.showing(), it.revealed(), it.answer(), true, 0, it.links(), it.saved())
                : reply;
    }

    public Page page(Member member, int wanted) {
        return context.database().get(tx -> {
            List<NotebookTable.Row> rows = new NotebookTable(tx).all(member);
            int pages = Math.max(1, (rows.size() + PAGE_SIZE - 1) / PAGE_SIZE);
            int number = Math.max(1, Math.min(wanted, pages));
            return new Page(
                    rows.stream()
                            .skip((number - 1L) * PAGE_SIZE)
                            .limit(PAGE_SIZE)
                            .map(row -> entry(tx, member, row))
                            .toList(),
                    rows.size(),
                    number,
                    pages);
        });
    }

    public Served drill(Member member) {
        return context.database().get(tx -> {
            Set<Long> held = new HeldKeyQuery(tx, member.workspace()).from(member.id(), context.now());
            List<NotebookTable.Row> rows = new NotebookTable(tx)
                    .byLastAnswer(member).stream()
                            .filter(row -> row.live() && !held.contains(row.questionId()))
                            .toList();
            NotebookTable.Row next = rows.stream()
                    .findFirst()
                    .orElseThrow(
                            () -> new MemberException(
                                    "None of your saved questions can be asked now. They are open in a channel or your mock, or have left their bank."));
            return new Served(
                    practising.show(
                            tx,
                            member,
                            new Drill(next.exam(), null, null, Drill.Mode.SAVED),
                            next.questionId(),
                            next.revisionId()),
                    rows.size(),
                    new NotebookTable(tx)
                            .answeredSince(
                                    member, next.questionId(), context.now().minus(Duration.ofHours(1))));
        });
    }

    private Entry entry(Tx tx, Member member, NotebookTable.Row row) {
        Revision revision = new BankTable(tx, member.workspace()).revision(row.revisionId());
        Optional<Revealed> revealed = new KeyGate(tx, member.workspace(), context.now())
                .reveal(member.id(), revision)
                .ifVisible();
        State state = revealed.isEmpty() ? State.OPEN : row.live() ? State.IN_USE : State.GONE;
        String title = revealed.filter(it -> row.live())
                .map(it -> it.question().concept())
                .orElse(revision.stem());
        return new Entry(
                row.questionId(),
                row.showingId(),
                revision.exam().label(),
                state,
                title,
                state == State.OPEN ? "" : row.note());
    }
}
