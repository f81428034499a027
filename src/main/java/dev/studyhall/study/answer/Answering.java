package dev.studyhall.study.answer;

import dev.studyhall.domain.Answer;
import dev.studyhall.domain.Group;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Post;
import dev.studyhall.domain.Practice;
import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.Revision;
import dev.studyhall.domain.Sheet;
import dev.studyhall.domain.Showing;
import dev.studyhall.store.Tx;
import dev.studyhall.study.Context;
import dev.studyhall.study.board.Streaks;
import dev.studyhall.study.delivery.Outbox;
import dev.studyhall.study.delivery.Outgoing;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Grades and stores answers. The first one is final, and is committed before any method here returns. */
public final class Answering {
    private final Context context;
    private final Outbox outbox;

    public Answering(Context context, Outbox outbox) {
        this.context = context;
        this.outbox = outbox;
    }

    /** A tap on a letter: the answer itself, or the way to a pad when it takes several or the member confirms first. */
    public Reply tap(Member member, Origin origin, UUID showingId, String letter) {
        return answer(member, origin, showingId, Set.of(letter), false);
    }

    public Reply submit(Member member, Origin origin, UUID showingId, Set<String> letters) {
        return answer(member, origin, showingId, letters, true);
    }

    public Reply reopen(Member member, UUID showingId) {
        return context.database().get(tx -> {
            Showing showing = find(tx, member, showingId);
            Answer answer = tx.answers()
                    .find(member, showing)
                    .or(() -> Optional.of(Answer.NONE).filter(none -> isOfMock(showing)))
                    .orElseThrow(Refusal::stale);
            Revision revision = tx.banks(member.workspace()).revision(showing.revisionId());
            if (showing.voided()) {
                return new Reply.Voided(showing, revision, isReplaced(tx, member, showing));
            }
            keepKeyBack(tx, member, showing, context.now());
            return new Reply.Breakdown(member.id(), showing, revision, answer, false, 0);
        });
    }

    /** Says whether a right answer was luck. It changes when the question comes back, and no score. */
    public Reply setGuessed(Member member, UUID showingId, boolean guessed) {
        context.database().run(tx -> tx.answers().setGuessed(member, find(tx, member, showingId), guessed));
        return reopen(member, showingId);
    }

    /** A post of one of the member's own channels, away from that channel. */
    public Reply present(Member member, UUID postId) {
        return context.database().get(tx -> {
            Post post = tx.posts()
                    .find(member.workspace(), postId)
                    .filter(it -> it.messageTs() != null
                            && tx.groups().joinedBy(member, context.now()).contains(it.groupId()))
                    .orElseThrow(Refusal::stale);
            return Reply.asking(
                    post,
                    tx.banks(member.workspace()).revision(post.revisionId()),
                    tx.members().preferences(member));
        });
    }

    /** What a member was shown, for them to report. */
    public Showing showing(Member member, UUID showingId) {
        return context.database().get(tx -> find(tx, member, showingId));
    }

    /** A post's closing reply, for its further pages. */
    public Outgoing.ClosingReply closingReply(Member member, UUID postId) {
        return context.database().get(tx -> {
            Instant now = context.now();
            Post post = tx.posts()
                    .find(member.workspace(), postId)
                    .filter(it -> !it.isOpenAt(now))
                    .orElseThrow(Refusal::stale);
            keepKeyBack(tx, member, post, now);
            return Outgoing.ClosingReply.of(tx, member.workspace(), post);
        });
    }

    private Reply answer(Member member, Origin origin, UUID showingId, Set<String> letters, boolean submitted) {
        return context.database().get(tx -> {
            tx.answers().holdKeys(member.workspace());
            Instant now = context.now();
            Showing showing = find(tx, member, showingId);
            if (isOfMock(showing)) {
                throw Refusal.stale();
            }
            Group group = showing instanceof Post post ? groupOf(tx, post, origin) : null;
            Revision revision = tx.banks(member.workspace()).revision(showing.revisionId());
            Sheet sheet = new Sheet(revision.question(), showing.order());
            Set<String> picked = sheet.optionIds(letters);
            if (showing.voided()) {
                return new Reply.Voided(showing, revision, isReplaced(tx, member, showing));
            }
            keepKeyBack(tx, member, showing, now);
            boolean complete = picked.size() == sheet.choose()
                    && (submitted || !tx.members().preferences(member).confirmFirst());
            Answer answer = new Answer(picked, isOpenPost(showing, now), false);
            if (complete && tx.answers().add(member, showing, answer, now)) {
                int streak = group != null && answer.ranked() ? Streaks.of(tx, group, member.id(), now) : 0;
                return new Reply.Breakdown(member.id(), showing, revision, answer, true, streak);
            }
            return tx.answers()
                    .find(member, showing)
                    .<Reply>map(first -> new Reply.Breakdown(member.id(), showing, revision, first, false, 0))
                    .orElseGet(() -> {
                        if (complete) {
                            throw new Refusal(
                                    "You answered this one before your data was erased, and the first answer is final. Once it closes, you can try it as practice.");
                        }
                        return new Reply.Pad(showing, revision, letters, submitted);
                    });
        });
    }

    private static boolean isReplaced(Tx tx, Member member, Showing showing) {
        return tx.listings(member.workspace())
                .find(showing.questionId())
                .orElseThrow()
                .replaces(showing.revisionId());
    }

    private static Showing find(Tx tx, Member member, UUID id) {
        return tx.posts()
                .find(member.workspace(), id)
                .<Showing>map(post -> post)
                .or(() -> tx.practices().find(member, id))
                .orElseThrow(Refusal::stale);
    }

    /** The post's group, provided that the tap came from its channel. A tap on the post also proves that it arrived. */
    private Group groupOf(Tx tx, Post post, Origin origin) {
        Group group = tx.groups().get(post.groupId());
        if (origin.channel() != null && !origin.channel().equals(group.channel())) {
            throw Refusal.stale();
        }
        if (post.messageTs() == null) {
            if (origin.messageTs() == null) {
                throw Refusal.stale();
            }
            outbox.postArrived(tx, group, post, origin.messageTs());
        }
        return group;
    }

    /** No other route may show the key of a question that the member can still answer for a point. */
    private static void keepKeyBack(Tx tx, Member member, Showing showing, Instant now) {
        if (!isOpenPost(showing, now)) {
            tx.posts().awaiting(member, showing.questionId(), now).ifPresent(open -> {
                throw Refusal.stillOpen(open.closesAt());
            });
        }
    }

    private static boolean isOfMock(Showing showing) {
        return showing instanceof Practice practice && practice.seat() != null;
    }

    private static boolean isOpenPost(Showing showing, Instant now) {
        return showing instanceof Post post && post.isOpenAt(now);
    }
}
