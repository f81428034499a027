package dev.studyhall.sandbox.api;

import static dev.studyhall.sandbox.BlockKitJson.json;
import static dev.studyhall.sandbox.BlockKitJson.many;
import static dev.studyhall.sandbox.BlockKitJson.section;
import static dev.studyhall.sandbox.BlockKitJson.x;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.SandboxFixture;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WebApiTest extends SandboxFixture {
    @ParameterizedTest
    @CsvSource({
        "chat.postMessage, PUBLIC, true, chat:write, ok",
        "chat.postMessage, PUBLIC, true, commands, missing_scope",
        "chat.postMessage, PUBLIC, false, chat:write, not_in_channel",
        "chat.postMessage, PUBLIC, false, chat:write chat:write.public, ok",
        "chat.postMessage, PRIVATE, false, chat:write chat:write.public, channel_not_found",
        "chat.postMessage, DIRECT, false, chat:write, channel_not_found",
        "conversations.history, PUBLIC, true, channels:history, ok",
        "conversations.history, PUBLIC, false, channels:history, not_in_channel",
        "conversations.history, PRIVATE, true, channels:history, missing_scope",
        "conversations.history, PRIVATE, true, groups:history, ok",
        "conversations.history, DIRECT, true, channels:history groups:history, missing_scope",
        "conversations.history, DIRECT, true, im:history, ok",
        "conversations.info, PUBLIC, false, channels:read, ok",
        "conversations.info, PRIVATE, false, groups:read, channel_not_found",
        "conversations.info, PRIVATE, true, channels:read, missing_scope",
        "conversations.join, PUBLIC, false, channels:join, ok",
        "conversations.join, PRIVATE, false, channels:join, method_not_supported_for_channel_type",
        "conversations.open, PUBLIC, false, im:write, ok",
        "conversations.open, PUBLIC, false, chat:write, missing_scope",
        "users.info, PUBLIC, false, users:read, ok",
        "users.info, PUBLIC, false, chat:write, missing_scope"
    })
    void accessDependsOnScopeKindAndMembership(
            String method, Channel.Kind kind, boolean member, String scopes, String expected) {
        Channel channel = switch (kind) {
            case PUBLIC -> study;
            case PRIVATE -> slack.addPrivateChannel("secret", ada);
            case DIRECT -> slack.addDirectChat(ada, bob);
        };
        if (member) {
            channel.inviteBot();
        }
        String[] granted = scopes.split(" ", -1);
        grant(granted);

        assertThat(outcome(call(method, channel, "'text':'hi','user':'" + ada.id() + "','users':'" + ada.id() + "'")))
                .isEqualTo(expected);
        assertThat(slack.scopesUsed()).isEqualTo(expected.equals("ok") ? Set.of(granted) : Set.of());
        assertThat(slack.violations()).isEmpty();
    }

    static Stream<Arguments> faultyPosts() {
        return Stream.of(
                arguments("'text':''", "no_text"),
                arguments("'blocks':'{'", "invalid_blocks_format"),
                arguments("'blocks':[" + section("") + "]", "invalid_blocks"),
                arguments("'blocks':" + many(4, i -> section(x(3000))), "msg_blocks_too_long"),
                arguments("'text':'hi','metadata':{'event_type':'post'}", "invalid_metadata_format"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faultyPosts")
    void aFaultyPostIsAViolation(String properties, String error) {
        JsonNode reply = call("chat.postMessage", study, properties);

        assertThat(outcome(reply)).isEqualTo(error);
        assertThat(reply.at("/response_metadata/messages")).isNotEmpty();
        assertThat(slack.violations()).singleElement().asString().contains(error);
        assertThat(study.messages()).isEmpty();
    }

    @Test
    void archivingAndRevokingAreOrdinaryRefusals() {
        study.archive();
        assertThat(outcome(call("chat.postMessage", study, "'text':'hi'"))).isEqualTo("is_archived");
        slack.revokeBotToken();
        assertThat(outcome(call("auth.test", "{}"))).isEqualTo("token_revoked");
        assertThat(slack.violations()).isEmpty();
    }

    @Test
    void theBotIsAUserToo() {
        assertThat(call("users.info", "{'user':'" + slack.botUserId() + "'}")
                        .at("/user/is_bot")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void historyPagesNewestFirstWithinItsBounds() {
        study.inviteBot();
        List<String> ts =
                Stream.of("a", "b", "c").map(text -> ada.say(study, text).ts()).toList();
        assertThat(ts).containsExactly("1894006800.000000", "1894006800.000001", "1894006800.000002");

        JsonNode first = call("conversations.history", study, "'limit':2");
        assertThat(first.findValuesAsText("text")).containsExactly("c", "b");
        assertThat(history("'cursor':'"
                        + first.at("/response_metadata/next_cursor").asText() + "'"))
                .containsExactly("a");
        String bounds = "'oldest':'" + ts.get(0) + "','latest':'" + ts.get(2) + "'";
        assertThat(history(bounds)).containsExactly("b");
        assertThat(history(bounds + ",'inclusive':true")).containsExactly("c", "b", "a");
    }

    @Test
    void repliesStayInTheirThread() {
        study.inviteBot();
        Message parent = ada.say(study, "question");
        call("chat.postMessage", study, "'text':'answer','thread_ts':'" + parent.ts() + "'");

        assertThat(history("")).containsExactly("question");
        assertThat(study.thread(parent)).extracting(Message::text).containsExactly("answer");
        assertThat(call("conversations.replies", study, "'ts':'" + parent.ts() + "'")
                        .findValuesAsText("text"))
                .containsExactly("question", "answer");
    }

    @Test
    void aTextOnlyUpdateDropsBlocksAndKeepsMetadata() {
        study.inviteBot();
        String ts = call(
                        "chat.postMessage",
                        study,
                        "'blocks':[" + section("old") + "],'metadata':{'event_type':'post','event_payload':{'id':7}}")
                .path("ts")
                .asText();

        assertThat(outcome(call("chat.update", study, "'ts':'" + ts + "','text':'" + x(4000) + "'")))
                .isEqualTo("ok");
        assertThat(outcome(call("chat.update", study, "'ts':'" + ts + "','text':'" + x(4001) + "'")))
                .isEqualTo("msg_too_long");
        assertThat(study.messages().get(0).blocks()).isEmpty();
        assertThat(study.messages().get(0).edits()).isEqualTo(1);
        assertThat(call("conversations.history", study, "").at("/messages/0/metadata"))
                .isEqualTo(json("{'event_type':'post'}"));
        assertThat(call("conversations.history", study, "'include_all_metadata':true")
                        .at("/messages/0/metadata/event_payload/id")
                        .asInt())
                .isEqualTo(7);
    }

    @Test
    void anEphemeralIsForOneMemberUntilTheyReload() {
        Person outsider = slack.addPerson("eve", ZoneOffset.UTC);
        assertThat(outcome(call("chat.postEphemeral", study, "'text':'psst','user':'" + outsider.id() + "'")))
                .isEqualTo("user_not_in_channel");
        String ts = call("chat.postEphemeral", study, "'text':'psst','user':'" + ada.id() + "'")
                .path("message_ts")
                .asText();

        assertThat(ada.sees(study)).extracting(Message::text).containsExactly("psst");
        assertThat(bob.sees(study)).isEmpty();
        assertThat(outcome(call("chat.update", study, "'text':'new','ts':'" + ts + "'")))
                .isEqualTo("message_not_found");
        ada.reload();
        assertThat(ada.sees(study)).isEmpty();
    }

    @Test
    void mentionsAndDirectMessagesNotify() {
        post(section("<@" + bob.id() + ">"));
        call("chat.postMessage", "{'channel':'" + ada.id() + "','text':'hello'}");

        assertThat(bob.notifications()).isEqualTo(study.messages());
        assertThat(ada.notifications()).hasSize(1).isEqualTo(ada.directMessages());
    }

    private List<String> history(String properties) {
        return call("conversations.history", study, properties).findValuesAsText("text");
    }
}
