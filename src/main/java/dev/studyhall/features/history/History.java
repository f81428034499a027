package dev.studyhall.features.history;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Verdict;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A member's past answers, so that a breakdown outlives the private message that showed it. */
public final class History {
    public static final int PAGE_SIZE = 10;

    /**
     * One past answer.
     *
     * @param verdict empty while the question or its twin is open to them, in a channel or their mock
     * @param concept empty then too, since it may give the key away, and when the key is in doubt
     */
    public record Entry(
            UUID showingId,
            Revision revision,
            Optional<Verdict> verdict,
            Optional<String> concept,
            boolean voided,
            Duration age) {}

    /**
     * A run of entries, newest first.
     *
     * @param newer where the page before starts, if there is one
     * @param older the same for the next page
     */
    public record Page(List<Entry> entries, Optional<Long> newer, Optional<Long> older) {}

    private final Context context;

    public History(Services services) {
        this.context = services.context();
    }

    public Page latest(Member member, int size) {
        return before(member, Long.MAX_VALUE, size, false);
    }

    public Page before(Member member, long cursor, int size, boolean onlyMisses) {
        return context.database().get(tx -> {
            Set<Long> held =
                    onlyMisses ? new HeldKeyQuery(tx, member.workspace()).from(member.id(), context.now()) : null;
            List<AnswerTable.Past> found = new AnswerTable(tx).before(member, cursor, size + 1, held);
            return new Page(
                    found.stream()
                            .limit(size)
                            .map(past -> entry(tx, member, past))
                            .toList(),
                    newer(new AnswerTable(tx).from(member, cursor, size + 1, held), size),
                    found.size() > size ? Optional.of(found.get(size - 1).number()) : Optional.empty());
        });
    }

    private static Optional<Long> newer(List<AnswerTable.Past> later, int size) {
        if (later.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(later.size() > size ? later.get(size).number() : Long.MAX_VALUE);
    }

    private Entry entry(Tx tx, Member member, AnswerTable.Past past) {
        Revision revision = new BankTable(tx, member.workspace()).revision(past.revisionId());
        KeyAccess key = new KeyGate(tx, member.workspace(), context.now()).reveal(member.id(), revision);
        Optional<Verdict> verdict = key.ifVisible()
                .map(it -> Verdict.of(past.picked(), it.question().key()));
        Optional<String> concept =
                verdict.isEmpty() || past.voided() ? Optional.empty() : concept(tx, member, past, revision);
        return new Entry(
                past.showingId(),
                revision,
                verdict,
                concept,
                past.voided(),
                Duration.between(past.at(), context.now()));
    }

    /** A question that has only been reworded still tests the same, so its present version can name it. */
    private static Optional<String> concept(Tx tx, Member member, AnswerTable.Past past, Revision revision) {
        return switch (revision.standing()) {
            case CURRENT, REKEYED -> Optional.ofNullable(revision.question().concept());
            case REWORDED ->
                new ListingQuery(tx, member.workspace())
                        .find(past.questionId())
                        .map(it -> it.question().concept());
            case RETRACTED -> Optional.empty();
        };
    }
}
