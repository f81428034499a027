package dev.studyhall.features.corrections;

import dev.studyhall.core.group.Post;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Amendment;
import java.util.List;

/** What a feature keeps or has sent that rests on a key. */
public interface CorrectionListener {
    /** Its messages about a closed post whose question has changed. */
    List<Amendment.Amendable> outdated(Post post, boolean scoresChanged);

    /** Runs before these questions change, and returns what to do once they have. */
    default Runnable before(Tx tx, String workspace, List<Long> questionIds) {
        return () -> {};
    }
}
