package dev.studyhall.core.answer;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Stores and reopens answers. The first one is final, and is committed before any method here returns. */
public final class Answering {
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(50);

    private final Context context;
    private final Registry registry;

    public Answering(Services services) {
        this.context = services.context();
        this.registry = services.registry();
    }

    /**
     * Runs a transaction that stores an answer, with the workspace's keys held. While a correction has them, it waits
     * without a connection, so that other workspaces' answers pass.
     */
    public <T> T store(String workspace, Function<Tx, T> work) {
        while (true) {
            Optional<T> result = context.database()
                    .getUrgently(tx -> new AnswerTable(tx).tryToLockKeysForReading(workspace)
                            ? Optional.of(work.apply(tx))
                            : Optional.empty());
            if (result.isPresent()) {
                return result.get();
            }
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        }
    }

    public Reply reopen(Member member, UUID showingId) {
        return context.database().get(tx -> {
            Instant now = context.now();
            AnswerPlace place = AnswerPlace.find(registry, tx, member, showingId);
            Showing showing = place.showing();
            Answer answer = new AnswerTable(tx)
                    .find(member, showing)
                    .or(place::blankAnswer)
                    .orElseThrow(MemberException::stale);
            Revision revision = new BankTable(tx, member.workspace()).revision(showing.revisionId());
            if (showing.voided()) {
                return Reply.Voided.of(tx, member.workspace(), showing, revision);
            }
            KeyAccess key = new KeyGate(tx, member.workspace(), now)
                    .revealAnswered(List.of(member.id()), showing, revision)
                    .apply(member.id());
            if (showing.isRankedAt(now) && key.ifVisible().isEmpty()) {
                return new Reply.Withheld();
            }
            List<BreakdownLinks.Link> links = BreakdownLinks.ofAll(registry, tx, member.workspace(), showing, now)
                    .apply(member.id());
            new AnswerTable(tx).setReopened(member, showingId);
            Optional<String> saved = SavedNotes.of(registry, tx, member, showing.questionId());
            return new Reply.Breakdown(member.id(), showing, key.requireVisible(), answer, false, 0, links, saved);
        });
    }

    /** Says whether a right answer was luck. It changes when the question comes back, and no score. */
    public Reply setGuessed(Member member, UUID showingId, boolean guessed) {
        Showing showing = showing(member, showingId);
        context.database().run(tx -> new AnswerTable(tx).setGuessed(member, showing, guessed));
        return reopen(member, showingId);
    }

    /** What a member was shown. */
    public Showing showing(Member member, UUID showingId) {
        return context.database()
                .get(tx -> AnswerPlace.find(registry, tx, member, showingId).showing());
    }
}
