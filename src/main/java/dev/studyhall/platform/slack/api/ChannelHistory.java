package dev.studyhall.platform.slack.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.slack.api.methods.Methods;
import com.slack.api.model.Message;
import com.slack.api.model.ResponseMetadata;
import dev.studyhall.platform.delivery.Messenger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads a conversation's messages, at what may be one page a minute. */
final class ChannelHistory {
    private static final String EVENT = "studyhall_delivery";
    private static final int PAGE_SIZE = 200;
    private static final int MAX_PAGES = 50;

    private record Page(List<Message> messages, @Nullable ResponseMetadata more) {}

    private record Search(String channel, UUID id, Instant since) {}

    private final WorkspaceApi api;

    /** Where each interrupted search goes on. One that is lost in a restart starts again from its first page. */
    private final Cache<Search, String> cursors =
            Caffeine.newBuilder().maximumSize(10_000).build();

    ChannelHistory(WorkspaceApi api) {
        this.api = api;
    }

    /** The metadata that {@link #find} knows a delivery's message by. */
    static Message.Metadata mark(UUID id) {
        return Message.Metadata.builder()
                .eventType(EVENT)
                .eventPayload(Map.of("id", id.toString()))
                .build();
    }

    /** Fails with {@link Messenger#PARENT_DELETED} if the thread's first message is gone. */
    Result<?> checkThread(String workspace, String channel, String threadTs) {
        return api.call(
                workspace,
                Methods.CONVERSATIONS_REPLIES,
                slack -> slack.conversationsReplies(
                        request -> request.channel(channel).ts(threadTs).limit(1)));
    }

    /** The timestamp of a delivery's message, or none once every message since then has been read. */
    Result<Optional<String>> find(String workspace, String channel, @Nullable String threadTs, UUID id, Instant since) {
        Search search = new Search(channel, id, since);
        String cursor = cursors.asMap().remove(search);
        for (int pages = 0; pages < MAX_PAGES; pages++) {
            Result<Page> result = read(workspace, channel, threadTs, since, cursor);
            if (result instanceof Result.Failed<Page> failed) {
                if (failed.error().equals("invalid_cursor")) {
                    return new Result.Failed<>(Result.Kind.NOT_DONE, failed.error(), Duration.ZERO);
                }
                if (cursor != null) {
                    cursors.put(search, cursor);
                }
                return new Result.Failed<>(failed.kind(), failed.error(), failed.retryAfter());
            }
            Page page = result.ok().orElseThrow();
            Optional<String> found = page.messages().stream()
                    .filter(message -> isOurs(workspace, message, id))
                    .findFirst()
                    .map(Message::getTs);
            cursor = page.more() == null ? null : page.more().getNextCursor();
            if (found.isPresent() || cursor == null || cursor.isEmpty()) {
                return new Result.Ok<>(found);
            }
        }
        return new Result.Failed<>(Result.Kind.REFUSED, "history_too_long", Duration.ZERO);
    }

    private Result<Page> read(
            String workspace, String channel, @Nullable String threadTs, Instant since, @Nullable String cursor) {
        String oldest = Long.toString(since.getEpochSecond());
        if (threadTs == null) {
            return api.call(
                            workspace,
                            Methods.CONVERSATIONS_HISTORY,
                            slack -> slack.conversationsHistory(request -> request.channel(channel)
                                    .oldest(oldest)
                                    .cursor(cursor)
                                    .limit(PAGE_SIZE)
                                    .includeAllMetadata(true)))
                    .map(page -> new Page(page.getMessages(), page.getResponseMetadata()));
        }
        return api.call(
                        workspace,
                        Methods.CONVERSATIONS_REPLIES,
                        slack -> slack.conversationsReplies(request -> request.channel(channel)
                                .ts(threadTs)
                                .oldest(oldest)
                                .cursor(cursor)
                                .limit(PAGE_SIZE)
                                .includeAllMetadata(true)))
                .map(page -> new Page(page.getMessages(), page.getResponseMetadata()));
    }

    private boolean isOurs(String workspace, Message message, UUID id) {
        Message.Metadata metadata = message.getMetadata();
        return metadata != null
                && metadata.getEventPayload() != null
                && id.toString().equals(metadata.getEventPayload().get("id"))
                && api.credentials()
                        .of(workspace)
                        .map(bot -> bot.userId().equals(message.getUser()))
                        .orElse(true);
    }
}
