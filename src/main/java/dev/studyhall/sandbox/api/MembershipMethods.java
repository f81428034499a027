package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;
import java.util.stream.Stream;

/** {@code users.conversations}: the channels that a person is in. */
final class MembershipMethods {
    /** Slack may return fewer than were asked for, so a caller has to follow the cursor. */
    private static final int PAGE_SIZE = 20;

    private final Workspace workspace;

    MembershipMethods(Workspace workspace) {
        this.workspace = workspace;
    }

    /** A private channel is listed only if the bot is in it too. */
    ObjectNode conversations(ApiRequest request) {
        Person person = workspace.directory.requirePerson(request.required("user"));
        List<Channel.Kind> kinds = Stream.of(request.optional("types").split(",", -1))
                .map(MembershipMethods::kind)
                .toList();
        kinds.forEach(kind -> request.requireScope(kind.scope("read")));
        List<String> ids = workspace.directory.channels().stream()
                .filter(channel -> kinds.contains(channel.kind()) && channel.has(person))
                .filter(channel -> channel.kind() == Channel.Kind.PUBLIC || channel.hasBot())
                .filter(channel -> !(request.flag("exclude_archived") && channel.isArchived()))
                .map(Channel::id)
                .filter(id -> id.compareTo(request.optional("cursor")) >= 0)
                .sorted()
                .toList();
        ObjectNode page = Json.object();
        ArrayNode listed = page.putArray("channels");
        ids.stream().limit(PAGE_SIZE).forEach(id -> listed.addObject().put("id", id));
        page.putObject("response_metadata").put("next_cursor", ids.size() > PAGE_SIZE ? ids.get(PAGE_SIZE) : "");
        return page;
    }

    private static Channel.Kind kind(String type) {
        return switch (type) {
            case "", "public_channel" -> Channel.Kind.PUBLIC;
            case "private_channel" -> Channel.Kind.PRIVATE;
            default ->
                throw SlackErrorException.violation("invalid_types", "the sandbox lists only channels, not " + type);
        };
    }
}
