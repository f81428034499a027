package dev.studyhall.features.ask;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a channel talks about one version of a question.
 *
 * @param postId the post whose thread it is; null when it has a first message of its own
 * @param messageTs of its first message, once that is in Slack
 * @param gone whether that message was deleted, or never sent
 */
public record AskThread(
        UUID id,
        long groupId,
        String channel,
        long questionId,
        long revisionId,
        List<String> order,
        @Nullable UUID postId,
        @Nullable String messageTs,
        boolean gone) {
    /** Slack sends this address on to the reader's own workspace. */
    String url() {
        return "https://slack.com/archives/" + channel + "/p"
                + requireNonNull(messageTs).replace(".", "");
    }
}
