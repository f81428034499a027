package dev.studyhall.features.daily;

import dev.studyhall.core.group.Post;
import dev.studyhall.features.corrections.CorrectionListener;
import dev.studyhall.features.daily.message.ClosingMessage;
import dev.studyhall.platform.delivery.Amendment;
import java.util.List;

/** Has a closing reply rewritten when its question changes. */
final class ClosingUpdates implements CorrectionListener {
    @Override
    public List<Amendment.Amendable> outdated(Post post, boolean scoresChanged) {
        return List.of(new ClosingMessage(post.id()));
    }
}
