package dev.studyhall.features.daily;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Votes;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.platform.chart.Score;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.Optional;

/** A closed post, with its key and its ranked answers. */
public record ClosedPost(Post post, Revealed revealed, Votes votes) {
    public static ClosedPost of(Tx tx, String workspace, Post post, Instant now) {
        return new ClosedPost(
                post, new KeyGate(tx, workspace, now).revealClosed(post), new AnswerTable(tx).votes(post));
    }

    public Revision revision() {
        return revealed.revision();
    }

    public LetteredQuestion lettered() {
        return revealed.lettered(post.order());
    }

    public Score score() {
        return new Score("", votes.right(revealed.question().key()), votes.total());
    }

    /** The wrong option that most members picked. */
    public Optional<LetteredQuestion.Line> tempting() {
        return votes.tempting(lettered());
    }
}
