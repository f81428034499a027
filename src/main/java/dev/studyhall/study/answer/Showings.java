package dev.studyhall.study.answer;

import dev.studyhall.domain.Member;
import dev.studyhall.domain.Post;
import dev.studyhall.domain.Practice;
import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.Revision;
import dev.studyhall.domain.Showing;
import dev.studyhall.store.Tx;
import java.time.Instant;

/** What every route to a breakdown has to ask of its showing. */
final class Showings {
    private Showings() {}

    /** No other route may show the key of a question that the member can still answer for a point. */
    static void keepKeyBack(Tx tx, Member member, Showing showing, Instant now) {
        if (!isOpenPost(showing, now)) {
            tx.posts().awaiting(member, showing.questionId(), now).ifPresent(open -> {
                throw Refusal.stillOpen(open.closesAt());
            });
        }
    }

    static Reply voided(Tx tx, Member member, Showing showing, Revision revision) {
        return new Reply.Voided(
                showing,
                revision,
                tx.listings(member.workspace())
                        .find(showing.questionId())
                        .orElseThrow()
                        .replaces(showing.revisionId()));
    }

    static boolean isOfMock(Showing showing) {
        return showing instanceof Practice practice && practice.seat() != null;
    }

    static boolean isOpenPost(Showing showing, Instant now) {
        return showing instanceof Post post && post.isOpenAt(now);
    }
}
