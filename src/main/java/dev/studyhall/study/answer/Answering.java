package dev.studyhall.study.answer;

import dev.studyhall.domain.Answer;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Post;
import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.Revision;
import dev.studyhall.domain.Showing;
import dev.studyhall.store.Tx;
import dev.studyhall.study.Context;
import dev.studyhall.study.Directory;
import dev.studyhall.study.delivery.Outbox;
import dev.studyhall.study.delivery.Outgoing;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Grades and stores answers. The first one is final, and is committed before any method here returns. */
public final class Answering {

    private final Context context;
    private final Outbox outbox;
    private final Directory directory;

    /** A burst of answers to one post shares its reads and its commits. */
    private final GroupCommit<Grading.Try, Reply> commits;

    public Answering(Context context, Outbox outbox, Directory directory) {
        this.directory = directory;
        this.context = context;
        this.outbox = outbox;
        this.commits = new GroupCommit<>((key, tries) -> context.database()
                .storeAnswer(
                        key.workspace(),
                        tx -> new Grading(tx, context, outbox, key.workspace(), key.id()).grade(tries)));
    }

    /** Replies to answers that nobody gave, and that are not stored. */
    public List<Reply> rehearse() {
        return Rehearsal.run(context, outbox);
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
                    .or(() -> Optional.of(Answer.NONE).filter(none -> Showings.isOfMock(showing)))
                    .orElseThrow(Refusal::stale);
            Revision revision = tx.banks(member.workspace()).revision(showing.revisionId());
            if (showing.voided()) {
                return Showings.voided(tx, member, showing, revision);
            }
            Showings.requireKeyVisible(tx, member, showing, context.now());
            Reply breakdown = new Reply.Breakdown(member.id(), showing, revision, answer, false, 0);
            Set<String> inMock =
                    tx.mocks().holding(member.workspace(), showing.questionId(), List.of(member.id()), context.now());
            return inMock.isEmpty() ? breakdown : breakdown.withoutKey();
        });
    }

    /** Says whether a right answer was luck. It changes when the question comes back, and no score. */
    public Reply setGuessed(Member member, UUID showingId, boolean guessed) {
        context.database().run(tx -> tx.answers().setGuessed(member, find(tx, member, showingId), guessed));
        return reopen(member, showingId);
    }

    /** A post of a channel that the member is in, away from that channel. */
    public Reply present(Member member, UUID postId) {
        Set<String> channels = directory.channels(member);
        return context.database().get(tx -> {
            Post post = tx.posts()
                    .find(member.workspace(), postId)
                    .filter(it -> it.messageTs() != null
                            && channels.contains(tx.groups().get(it.groupId()).channel()))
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
            Showings.requireKeyVisible(tx, member, post, now);
            return Outgoing.ClosingReply.of(tx, member.workspace(), post);
        });
    }

    private Reply answer(Member member, Origin origin, UUID showingId, Set<String> letters, boolean submitted) {
        return commits.submit(
                new GroupCommit.Key(member.workspace(), showingId),
                new Grading.Try(member, origin, letters, submitted));
    }

    private static Showing find(Tx tx, Member member, UUID id) {
        return tx.posts()
                .find(member.workspace(), id)
                .<Showing>map(post -> post)
                .or(() -> tx.practices().find(member, id))
                .orElseThrow(Refusal::stale);
    }
}
