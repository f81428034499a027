package dev.studyhall.core.answer.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.Showing;
import java.util.List;
import java.util.Optional;

/** The buttons that a feature puts under a member's result. */
public interface ReplyButtons {
    /** The way on from a showing of the feature's own. */
    default Optional<ButtonElement> next(Showing showing) {
        return Optional.empty();
    }

    default List<ButtonElement> under(Reply.Breakdown breakdown) {
        return List.of();
    }

    default List<ButtonElement> under(Reply.Voided voided) {
        return List.of();
    }
}
