package dev.studyhall.study.coach;

import dev.studyhall.domain.Answer;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Mock;
import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.Subject;
import dev.studyhall.store.Tx;
import dev.studyhall.study.Context;
import dev.studyhall.study.delivery.Outbox;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Keeps a mock's time, and turns its picks into answers when it ends. */
public final class Invigilator {
    private final Context context;
    private final Outbox outbox;

    public Invigilator(Context context, Outbox outbox) {
        this.context = context;
        this.outbox = outbox;
    }

    /** Run by the scheduler when the time is up. */
    public void collect(UUID id) {
        context.database()
                .run(tx -> tx.mocks()
                        .sitter(id)
                        .ifPresent(member -> lock(tx, member, id)
                                .filter(mock -> mock.finishedAt() == null)
                                .ifPresent(mock -> end(tx, member, mock, mock.endsAt()))));
    }

    /** The mock, locked, and ended first if its time is up. */
    Mock current(Tx tx, Member member, UUID id) {
        Mock mock = lock(tx, member, id)
                .orElseThrow(() -> new Refusal("That mock was abandoned. Type `/quiz mock` to start another."));
        return mock.finishedAt() == null && !context.now().isBefore(mock.endsAt())
                ? end(tx, member, mock, mock.endsAt())
                : mock;
    }

    Mock end(Tx tx, Member member, Mock mock, Instant at) {
        tx.mocks().items(mock).stream()
                .filter(item -> !item.picked().isEmpty())
                .forEach(item -> tx.answers()
                        .add(
                                member.workspace(),
                                item.practice(),
                                Map.of(member.id(), new Answer(item.picked(), false, false)),
                                at));
        tx.mocks().setFinished(mock, at);
        outbox.tell(tx, member.workspace(), new Subject.MockNotice(member.id(), mock.id()));
        return tx.mocks().lock(member, mock.id()).orElseThrow();
    }

    /** The keys first, as everything else takes them, since ending a mock stores answers. */
    private static Optional<Mock> lock(Tx tx, Member member, UUID id) {
        tx.answers().holdKeys(member.workspace());
        return tx.mocks().lock(member, id);
    }
}
