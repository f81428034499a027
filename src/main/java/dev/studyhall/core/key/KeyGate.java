package dev.studyhall.core.key;

import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.group.Post;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides who may see a key: nobody who can still score with it, or with its twin's. */
public record KeyGate(Tx tx, String workspace, Instant now) {
    /** For a question that is reached otherwise than by answering it. */
    public KeyAccess reveal(String member, Revision revision) {
        return reveal(List.of(member), revision, null).apply(member);
    }

    /** For members' own answers to a showing. */
    public Function<String, KeyAccess> revealAnswered(List<String> members, Showing showing, Revision revision) {
        return reveal(members, revision, showing.isRankedAt(now) ? showing.id() : null);
    }

    /** For a reply that a whole channel can read. Its sender waits until no other post has the question open. */
    public Revealed revealClosed(Post post) {
        if (post.isOpenAt(now)) {
            throw new IllegalStateException("Post " + post.id() + " is still open");
        }
        return new Revealed(new BankTable(tx, workspace).revision(post.revisionId()));
    }

    /** For a message that many can read, and that cannot wait. Empty while the question is open to more than one member. */
    public Optional<Revealed> revealToAll(Revision revision) {
        return new HeldKeyQuery(tx, workspace).isOpen(revision.questionId(), now)
                ? Optional.empty()
                : Optional.of(new Revealed(revision));
    }

    /** Whoever has answered an open post is owed its key at once, so then no other post holds it back. */
    private Function<String, KeyAccess> reveal(List<String> members, Revision revision, @Nullable UUID openPost) {
        Map<String, Instant> held =
                new HeldKeyQuery(tx, workspace).until(members, revision.questionId(), openPost, now);
        return member -> {
            if (!members.contains(member)) {
                throw new IllegalArgumentException("The gate was not asked about this member");
            }
            Instant until = held.get(member);
            return until == null ? new Revealed(revision) : new KeyAccess.Locked(until);
        };
    }
}
