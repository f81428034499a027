package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.wire.Json;
import java.time.ZoneOffset;
import java.util.List;

/** The methods that look up people and conversations, join channels and open direct chats. */
final class DirectoryMethods {
    /** Slack may send fewer than were asked for. */
    private static final int PAGE_SIZE = 200;

    private final Workspace workspace;

    DirectoryMethods(Workspace workspace) {
        this.workspace = workspace;
    }

    ObjectNode identity() {
        return Json.object()
                .put("team", workspace.name())
                .put("team_id", workspace.teamId())
                .put("url", workspace.shared.origin() + "/")
                .put("user", "bot")
                .put("user_id", workspace.botUserId())
                .put("bot_id", workspace.installation.botId)
                .put("is_enterprise_install", false);
    }

    /** Slack does not admit to an outsider that a private conversation exists. */
    static void requireVisible(Channel channel) {
        if (channel.kind() != Channel.Kind.PUBLIC && !channel.hasBot()) {
            throw SlackErrorException.of("channel_not_found", "the conversation is private and the bot is not in it");
        }
    }

    ObjectNode user(ApiRequest request) {
        request.requireScope("users:read");
        if (request.required("user").equals(workspace.botUserId())) {
            ObjectNode bot = Json.object()
                    .put("id", workspace.botUserId())
                    .put("team_id", workspace.teamId())
                    .put("name", "bot")
                    .put("is_bot", true);
            return Json.object().set("user", bot);
        }
        return Json.object().set("user", describe(workspace.directory.requirePerson(request.required("user"))));
    }

    /** The cursor is the index of the page's first person. */
    ObjectNode users(ApiRequest request) {
        request.requireScope("users:read");
        List<Person> people = workspace.people();
        String cursor = request.args().path("cursor").asText();
        int from = cursor.isEmpty() ? 0 : Integer.parseInt(cursor);
        int to = Math.min(
                people.size(), from + Math.min(request.args().path("limit").asInt(PAGE_SIZE), PAGE_SIZE));
        ObjectNode page = Json.object();
        page.putArray("members")
                .addAll(people.subList(from, to).stream().map(this::describe).toList());
        page.putObject("response_metadata").put("next_cursor", to < people.size() ? Integer.toString(to) : "");
        return page;
    }

    private ObjectNode describe(Person person) {
        ZoneOffset offset = person.zone().getRules().getOffset(workspace.clock.instant());
        ObjectNode user = Json.object()
                .put("id", person.id())
                .put("team_id", person.teamId())
                .put("name", person.name())
                .put("real_name", person.name())
                .put("tz", person.zone().getId())
                .put("tz_offset", offset.getTotalSeconds())
                .put("is_admin", person.role() != Person.Role.MEMBER)
                .put("is_owner", person.role() == Person.Role.OWNER)
                .put("is_bot", false)
                .put("deleted", false);
        user.putObject("profile").put("display_name", person.name()).put("real_name", person.name());
        person.grid().ifPresent(grid -> {
            ArrayNode teams =
                    user.putObject("enterprise_user").putArray("teams").add(person.teamId());
            user.remove("team_id");
            if (grid.homeTeamId() != null) {
                user.put("team_id", grid.homeTeamId());
                teams.add(grid.homeTeamId());
            }
        });
        return user;
    }

    ObjectNode conversation(ApiRequest request) {
        Channel channel = workspace.directory.requireChannel(request.required("channel"));
        requireVisible(channel);
        request.requireScope(channel.kind().scope("read"));
        return describe(channel);
    }

    ObjectNode join(ApiRequest request) {
        request.requireScope("channels:join");
        Channel channel = workspace.directory.requireChannel(request.required("channel"));
        if (channel.kind() != Channel.Kind.PUBLIC) {
            throw SlackErrorException.of(
                    "method_not_supported_for_channel_type", "only a public channel can be joined uninvited");
        }
        if (channel.isArchived()) {
            throw SlackErrorException.of("is_archived", channel + " is archived");
        }
        channel.inviteBot();
        return describe(channel);
    }

    ObjectNode open(ApiRequest request) {
        request.requireScope("im:write");
        return describe(workspace.directory.botChat(workspace.directory.requirePerson(request.required("users"))));
    }

    private static ObjectNode describe(Channel channel) {
        ObjectNode json = Json.object()
                .put("id", channel.id())
                .put("is_im", channel.kind() == Channel.Kind.DIRECT)
                .put("is_archived", channel.isArchived());
        if (channel.kind() != Channel.Kind.DIRECT) {
            json.put("name", channel.name())
                    .put("is_channel", true)
                    .put("is_private", channel.kind() == Channel.Kind.PRIVATE)
                    .put("is_ext_shared", channel.isShared())
                    .put("is_member", channel.hasBot())
                    .put("num_members", channel.size());
        }
        return Json.object().set("channel", json);
    }
}
