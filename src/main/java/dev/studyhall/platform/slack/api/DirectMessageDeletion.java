package dev.studyhall.platform.slack.api;

import com.slack.api.methods.Methods;
import com.slack.api.methods.response.conversations.ConversationsHistoryResponse;
import com.slack.api.model.File;
import com.slack.api.model.Message;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.delivery.Messenger;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One attempt to delete the bot's direct messages to a member. What Slack refuses is passed over: the history needs an
 * optional scope, and only it shows files and the messages that were not on record.
 */
final class DirectMessageDeletion {
    private static final int PAGE_SIZE = 200;

    private final WorkspaceApi api;
    private final Member member;
    private final Deque<String> known;
    private final Instant until;

    DirectMessageDeletion(WorkspaceApi api, Member member, List<String> known, Instant until) {
        this.api = api;
        this.member = member;
        this.known = new ArrayDeque<>(known);
        this.until = until;
    }

    Optional<Messenger.Unfinished> run() {
        Result<String> channel = api.directChannel(member.workspace(), member.id());
        Result<?> last = channel.ok().isPresent() ? deleteAll(channel.ok().get()) : channel;
        return mayWorkLater(last)
                ? Optional.of(new Messenger.Unfinished(
                        List.copyOf(known), last.failure().retryAfter()))
                : Optional.empty();
    }

    /** Returns the call that it stopped at. */
    private Result<?> deleteAll(String channel) {
        while (!known.isEmpty()) {
            Result<?> deleted = deleteMessage(channel, known.getFirst());
            if (mayWorkLater(deleted)) {
                return deleted;
            }
            known.removeFirst();
        }

        // Slack's bound excludes its own value.
        String latest = Long.toString(until.getEpochSecond() + 1);
        while (true) {
            Result<ConversationsHistoryResponse> read = read(channel, latest);
            ConversationsHistoryResponse page = read.ok().orElse(null);
            if (page == null) {
                return read;
            }
            for (Message message : page.getMessages()) {
                if (isOurs(message)) {
                    Result<?> deleted = deleteWithFiles(channel, message);
                    if (mayWorkLater(deleted)) {
                        return deleted;
                    }
                }
                latest = message.getTs();
            }
            if (!page.isHasMore() || page.getMessages().isEmpty()) {
                return read;
            }
        }
    }

    private Result<?> deleteWithFiles(String channel, Message message) {
        for (File file : Objects.<List<File>>requireNonNullElse(message.getFiles(), List.of())) {
            Result<?> deleted = api.call(
                    member.workspace(),
                    Methods.FILES_DELETE,
                    slack -> slack.filesDelete(request -> request.file(file.getId())));
            if (mayWorkLater(deleted)) {
                return deleted;
            }
        }
        return deleteMessage(channel, message.getTs());
    }

    private Result<?> deleteMessage(String channel, String ts) {
        return api.call(
                member.workspace(),
                Methods.CHAT_DELETE,
                slack -> slack.chatDelete(request -> request.channel(channel).ts(ts)));
    }

    private Result<ConversationsHistoryResponse> read(String channel, String latest) {
        return api.call(
                member.workspace(),
                Methods.CONVERSATIONS_HISTORY,
                slack -> slack.conversationsHistory(
                        request -> request.channel(channel).latest(latest).limit(PAGE_SIZE)));
    }

    private boolean isOurs(Message message) {
        return api.credentials()
                .of(member.workspace())
                .filter(bot -> bot.userId().equals(message.getUser()))
                .isPresent();
    }

    private static boolean mayWorkLater(Result<?> result) {
        return result instanceof Result.Failed<?> failed && failed.kind() != Result.Kind.REFUSED;
    }
}
