package dev.studyhall.features.mock;

import dev.studyhall.core.answer.Answer;
import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Keeps a mock's time, and turns its picks into answers when it ends. */
final class MockTimer {
    static final String TASK = "END_MOCK";

    private final Context context;
    private final Outbox outbox;

    MockTimer(Services services) {
        this.context = services.context();
        this.outbox = services.outbox();
    }

    /** Run by the scheduler when the time is up. */
    void timeIsUp(UUID id) {
        context.database()
                .run(tx -> new MockTable(tx)
                        .member(id)
                        .ifPresent(member -> lock(tx, member, id)
                                .filter(mock -> mock.finishedAt() == null)
                                .ifPresent(mock -> end(tx, member, mock, mock.endsAt()))));
    }

    /** The mock, locked, and ended first if its time is up. */
    Mock current(Tx tx, Member member, UUID id) {
        Mock mock = lock(tx, member, id)
                .orElseThrow(() -> new MemberException("That mock was abandoned. Type `/quiz mock` to start another."));
        return mock.finishedAt() == null && !context.now().isBefore(mock.endsAt())
                ? end(tx, member, mock, mock.endsAt())
                : mock;
    }

    Mock end(Tx tx, Member member, Mock mock, Instant at) {
        new MockTable(tx)
                .items(mock).stream()
                        .filter(item -> !item.picked().isEmpty())
                        .forEach(item -> new AnswerTable(tx)
                                .add(
                                        member.workspace(),
                                        item.question(),
                                        Map.of(member.id(), new Answer(item.picked(), false, false)),
                                        at));
        new MockTable(tx).setFinished(mock, at);
        outbox.tell(tx, member.workspace(), new MockNotice(member.id(), mock.id()));
        return new MockTable(tx).lock(member, mock.id()).orElseThrow();
    }

    /** The keys first, as everything else takes them, since ending a mock stores answers. */
    private static Optional<Mock> lock(Tx tx, Member member, UUID id) {
        new AnswerTable(tx).lockKeysForReading(member.workspace());
        return new MockTable(tx).lock(member, id);
    }
}
