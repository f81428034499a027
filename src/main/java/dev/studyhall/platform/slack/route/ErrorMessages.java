package dev.studyhall.platform.slack.route;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.database.DatabaseException;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a member is told when a handler throws, or is late. */
final class ErrorMessages {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorMessages.class);

    private ErrorMessages() {}

    static Phrase late(boolean isAnswer) {
        return Phrase.of(
                isAnswer
                        ? "⏳ This is taking longer than usual, and I don't know yet whether your answer is saved. I'll tell you as soon as I do. If you hear nothing, answer again: it never counts twice."
                        : "⏳ This is taking longer than usual. I'll tell you how it ends.");
    }

    static Card card(Renderer render, RuntimeException thrown) {
        Phrase why = explain(thrown);
        if (thrown instanceof MemberException refusal && !refusal.offers().isEmpty()) {
            return render.card(
                    why,
                    List.of(
                            render.text(why),
                            Widgets.row(refusal.offers().stream()
                                    .map(offer -> Widgets.command(offer.label(), offer.command()))
                                    .toList())));
        }
        return render.card(why);
    }

    private static Phrase explain(RuntimeException thrown) {
        if (thrown instanceof MemberException refusal) {
            return refusal.phrase();
        }
        if (thrown instanceof DatabaseException failure) {
            // Every request fails during an outage, and their stack traces would bury the cause.
            LOG.error("A request failed. {}", failure.getMessage());
            return Phrase.of(sentence(failure.reason()));
        }
        LOG.error("A request failed", thrown);
        return Phrase.of("Something went wrong on my side, and that was not saved. Please try again in a moment.");
    }

    private static String sentence(DatabaseException.Reason reason) {
        return switch (reason) {
            case UNREACHABLE -> "I could not reach my database, so that was not saved. Please try again in a moment.";
            case TOO_SLOW -> "My database took too long, so that was not saved. Please try again in a moment.";
            case DISK_FULL ->
                "My disk is full, so that was not saved. Please tell whoever runs Studyhall, and try again later.";
            case READ_ONLY ->
                "My database takes no changes right now, so that was not saved. Please tell whoever runs Studyhall, and try again later.";
            case UNCONFIRMED ->
                "I lost my database at the last step, so I don't know whether that was saved. If it was an answer, give it again: it never counts twice. For anything else, check whether it happened before you repeat it.";
        };
    }
}
