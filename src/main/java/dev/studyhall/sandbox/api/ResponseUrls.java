package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.wire.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Replies that need no token and no membership: response URLs, and the body of a command's ack. */
public final class ResponseUrls {
    static final String PATH = "/respond/";

    private static final Duration LIFETIME = Duration.ofMinutes(30);
    private static final int MAX_USES = 5;
    private static final int CAPACITY = 100_000;

    /** The source is the message that was clicked; a command has none. */
    private record ReplyTarget(
            Person person, Channel channel, @Nullable Message source, Instant expiry, AtomicInteger uses) {}

    private final IssuedIds<ReplyTarget> issued;
    private final Workspace workspace;

    public ResponseUrls(Workspace workspace, String teamId) {
        this.issued = new IssuedIds<>(PATH + teamId + "-", CAPACITY);
        this.workspace = workspace;
    }

    public String issue(Person person, Channel channel, @Nullable Message source) {
        Instant expiry = workspace.clock.instant().plus(LIFETIME);
        return workspace.shared.origin()
                + issued.issue(new ReplyTarget(person, channel, source, expiry, new AtomicInteger()));
    }

    ObjectNode respond(String path, JsonNode body) {
        if (!issued.wasIssued(path)) {
            throw SlackErrorException.violation("invalid_url", "no interaction carried this URL");
        }
        ReplyTarget target = issued.find(path).orElse(null);
        if (target == null || workspace.clock.instant().isAfter(target.expiry())) {
            throw SlackErrorException.of("expired_url", "a response URL lasts 30 minutes");
        }
        if (target.uses().incrementAndGet() > MAX_USES) {
            throw SlackErrorException.violation("used_url", "a response URL works " + MAX_USES + " times");
        }
        Message source = target.source();
        boolean delete = ApiRequest.isTrue(body.path("delete_original"));
        // After a click the default is to replace, which can put a private answer on a shared post.
        boolean replace =
                body.hasNonNull("replace_original") ? ApiRequest.isTrue(body.path("replace_original")) : source != null;
        if (!delete && !replace) {
            reply(target.person(), target.channel(), body);
        } else if (source == null) {
            throw SlackErrorException.violation(
                    "message_not_found", "a command's URL has no original to replace or delete");
        } else if (delete) {
            delete(target, source, body);
        } else if (source.isEphemeral()) {
            target.person().inbox().rewrite(source.ts(), MessageContent.read(body, workspace));
        } else {
            target.channel().rewrite(source.ts(), MessageContent.read(body, workspace));
        }
        return Json.object();
    }

    public void reply(Person person, Channel channel, JsonNode body) {
        MessageContent content = MessageContent.read(body, workspace);
        if (channel.isArchived()) {
            throw SlackErrorException.of("is_archived", channel + " is archived");
        }
        String threadTs = body.path("thread_ts").asText("");
        switch (body.path("response_type").asText("ephemeral")) {
            case "ephemeral" -> person.inbox().show(channel, content, threadTs);
            case "in_channel" -> channel.post(content, threadTs, false);
            default ->
                throw SlackErrorException.violation(
                        "invalid_arguments", "response_type must be ephemeral or in_channel");
        }
    }

    public static boolean hasContent(JsonNode body) {
        return !body.path("text").asText("").isBlank()
                || body.hasNonNull("blocks")
                || !body.path("attachments").isEmpty();
    }

    private void delete(ReplyTarget target, Message source, JsonNode body) {
        if (hasContent(body)) {
            reply(target.person(), target.channel(), body);
        }
        if (source.isEphemeral()) {
            target.person().inbox().delete(source);
        } else {
            target.channel().delete(source);
        }
    }
}
