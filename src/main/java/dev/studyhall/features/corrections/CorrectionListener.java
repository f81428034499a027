package dev.studyhall.features.corrections;

import dev.studyhall.core.group.Post;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Amendment;
import java.util.List;

/** What a feature keeps or has sent that rests on a key. */
public interface CorrectionListener {
    /** Its messages about a closed post whose question has changed. */
    default List<Amendment.Amendable> outdated(Post post, boolean scoresChanged) {
        return List.of();
    }

    /** Runs before these questions change, and returns what to do once they have. */
    default Runnable before(Tx tx, String workspace, List<Long> questionIds) {
        return () -> {};
    }

    /** Its other messages that show one of these questions' keys, or rest on it. No answer is stored meanwhile. */
    default List<Amendment.Amendable> outdatedByQuestions(Tx tx, String workspace, List<Long> questionIds) {
        return List.of();
    }
}
