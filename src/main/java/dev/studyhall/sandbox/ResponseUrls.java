package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Replies that need no token and no membership: response URLs, and the body of a command's ack. */
final class ResponseUrls {
    static final String PATH = "/respond/";

    private static final Duration LIFE = Duration.ofMinutes(30);
    private static final int USES = 5;
    private static final int KEPT = 100_000;

    /** The source is the message that was clicked; a command has none. */
    private record Grant(
            Person person, Channel channel, @Nullable Message source, Instant expiry, AtomicInteger uses) {}

    private final Tickets<Grant> issued;
    private final Workspace workspace;

    ResponseUrls(Workspace workspace, String teamId) {
        this.issued = new Tickets<>(PATH + teamId + "-", KEPT);
        this.workspace = workspace;
    }

    String issue(Person person, Channel channel, @Nullable Message source) {
        Instant expiry = workspace.clock.instant().plus(LIFE);
        return workspace.platform.origin()
                + issued.issue(new Grant(person, channel, source, expiry, new AtomicInteger()));
    }

    ObjectNode respond(String path, JsonNode body) {
        Grant grant = issued.find(path)
                .filter(it -> !workspace.clock.instant().isAfter(it.expiry()))
                .orElseThrow(() -> issued.wasIssued(path)
                        ? Refusal.of("expired_url", "a response URL lasts 30 minutes")
                        : Refusal.violation("invalid_url", "no interaction carried this URL"));
        if (grant.uses().incrementAndGet() > USES) {
            throw Refusal.violation("used_url", "a response URL works " + USES + " times");
        }
        Message source = grant.source();
        boolean delete = ApiRequest.isTrue(body.path("delete_original"));
        // Silence means replace after a click, which is how a private answer ends up on a shared post.
        boolean replace =
                body.hasNonNull("replace_original") ? ApiRequest.isTrue(body.path("replace_original")) : source != null;
        if (!delete && !replace) {
            reply(grant.person(), grant.channel(), body);
        } else if (source == null) {
            throw Refusal.violation("message_not_found", "a command's URL has no original to replace or delete");
        } else if (delete) {
            delete(grant, source, body);
        } else if (source.isEphemeral()) {
            grant.person().screen().rewrite(source.ts(), MessageContent.read(body, workspace));
        } else {
            grant.channel().rewrite(source.ts(), MessageContent.read(body, workspace));
        }
        return Json.object();
    }

    void reply(Person person, Channel channel, JsonNode body) {
        MessageContent content = MessageContent.read(body, workspace);
        if (channel.isArchived()) {
            throw Refusal.of("is_archived", channel + " is archived");
        }
        String threadTs = body.path("thread_ts").asText("");
        switch (body.path("response_type").asText("ephemeral")) {
            case "ephemeral" -> person.screen().show(channel, content, threadTs);
            case "in_channel" -> channel.post(content, threadTs, false);
            default -> throw Refusal.violation("invalid_arguments", "response_type must be ephemeral or in_channel");
        }
    }

    static boolean hasContent(JsonNode body) {
        return !body.path("text").asText("").isBlank()
                || body.hasNonNull("blocks")
                || !body.path("attachments").isEmpty();
    }

    private void delete(Grant grant, Message source, JsonNode body) {
        if (hasContent(body)) {
            reply(grant.person(), grant.channel(), body);
        }
        if (source.isEphemeral()) {
            grant.person().screen().delete(source);
        } else {
            grant.channel().delete(source);
        }
    }
}
