package dev.studyhall.sandbox;

import static dev.studyhall.sandbox.BlockKitJson.actions;
import static dev.studyhall.sandbox.BlockKitJson.button;
import static dev.studyhall.sandbox.BlockKitJson.modal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkspacesTest extends AppFixture {
    private final Workspace other = installedElsewhere();
    private final Person eve = other.addAdmin("eve", ZoneOffset.UTC);
    private final Channel theirs = other.addChannel("study", eve);

    @Test
    void aTokenReachesOnlyItsOwnWorkspace() {
        String fileId = upload("chart.png", BlockKitJson.png());
        complete(fileId, "");
        String url = slack.file(fileId).orElseThrow().json().path("url_private").asText();
        ada.type(study, "/quiz");
        String ours = "{'text':'hi','channel':'%s','user':'%s','file':'%s','trigger_id':%s,'view':%s}"
                .formatted(study.id(), ada.id(), fileId, last().path("trigger_id"), modal("One"));

        assertThat(Stream.of("chat.postMessage", "users.info", "files.info", "views.open")
                        .map(method -> outcome(callWith(other.botToken(), method, ours))))
                .containsExactly("channel_not_found", "user_not_found", "file_not_found", "invalid_trigger_id");
        assertThat(exchange(request(url).header("Authorization", "Bearer " + other.botToken()))
                        .body())
                .contains("Sign in");
        assertThat(eve.sees(study)).isEmpty();
        assertThatThrownBy(() -> study.add(eve)).hasMessageContaining("another workspace");
    }

    @Test
    void payloadsRepliesAndCallsNameTheirWorkspace() {
        eve.type(theirs, "/quiz");
        respond("{'text':'hi'}");
        JsonNode identity = callWith(other.botToken(), "auth.test", "{}");

        assertThat(List.of(last(), identity))
                .extracting(json -> json.path("team_id").asText())
                .containsOnly(other.teamId());
        assertThat(identity.path("user_id").asText())
                .isEqualTo(other.botUserId())
                .isNotEqualTo(slack.botUserId());
        assertThat(eve.sees(theirs)).extracting(Message::text).containsExactly("hi");
        assertThat(other.calls()).extracting(Call::method).containsExactly("response_url", "auth.test");
        assertThat(slack.workspace().calls()).isEmpty();
    }

    @Test
    void aFaultCanBeAimedAtOneWorkspace() {
        other.faults().fail("chat.postMessage", 1, "fatal_error");
        other.faults().latency(Duration.ofMillis(2));
        slack.faults().latency(Duration.ofMillis(1));

        assertThat(List.of(greet(slack.workspace(), study), greet(other, theirs), greet(other, theirs)))
                .containsExactly("ok", "fatal_error", "ok");
        assertThat(other.faults().nextDelay("auth.test")).hasMillis(3);
        assertThat(slack.workspace().faults().nextDelay("auth.test")).hasMillis(1);
    }

    @Test
    void eachOfManyWorkspacesHasItsOwnRateLimits() {
        slack.faults().enforceRateLimits();
        for (int i = 0; i < 200; i++) {
            Workspace workspace = installedElsewhere();
            List<Channel> channels = Stream.of("a", "b", "c", "d", "e")
                    .map(workspace::addChannel)
                    .toList();
            assertThat(channels)
                    .extracting(channel -> greet(workspace, channel))
                    .containsOnly("ok");
            assertThat(greet(workspace, channels.get(0))).isEqualTo("ratelimited");
        }
    }

    @Test
    void aGuestClicksUnderTheirOwnTeam() {
        Person guest = slack.workspace().addGuest(eve);
        study.add(guest);
        guest.click(post(actions("row", button("A"))), "A");
        assertThat(Stream.of("/team/id", "/user/team_id", "/user/id")
                        .map(path -> last().at(path).asText()))
                .containsExactly(slack.teamId(), other.teamId(), eve.id());

        withTrigger("views.open", modal("Pad"));
        guest.submit();
        assertThat(Stream.of("/team/id", "/view/team_id", "/view/app_installed_team_id")
                        .map(path -> last().at(path).asText()))
                .containsExactly(other.teamId(), other.teamId(), slack.teamId());
        assertThat(call("users.info", "{'user':'" + guest.id() + "'}")
                        .at("/user/team_id")
                        .asText())
                .isEqualTo(other.teamId());
        assertThat(call("conversations.info", study, "")
                        .at("/channel/is_ext_shared")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aGuestHasNoCommandNoHomeAndNoOtherChannel() {
        Person guest = slack.workspace().addGuest("gus", ZoneOffset.UTC);
        ada.say(study, "hello");
        assertThat(guest.sees(study)).isEmpty();
        study.add(guest);

        assertThat(guest.sees(study)).hasSize(1);
        assertThatThrownBy(() -> guest.type(study, "/quiz")).hasMessageContaining("is a guest");
        assertThatThrownBy(guest::openHome).hasMessageContaining("is a guest");
    }

    @Test
    void aChannelKeepsItsMessagesUnderANewId() {
        study.inviteBot();
        Message post = post(actions("row", button("A")));
        String old = study.id();
        study.changeId();
        assertThat(Stream.of("type", "old_channel_id", "new_channel_id")
                        .map(name -> last().path("event").path(name).asText()))
                .containsExactly("channel_id_changed", old, study.id());

        ada.click(post, "A");
        assertThat(last().at("/channel/id").asText()).isEqualTo(study.id());
        assertThat(outcome(call("conversations.info", "{'channel':'" + old + "'}")))
                .isEqualTo("channel_not_found");
        assertThat(call("chat.update", study, "'text':'new','ts':'" + post.ts() + "'")
                        .path("channel")
                        .asText())
                .isEqualTo(study.id());
    }

    private String greet(Workspace workspace, Channel channel) {
        return outcome(
                callWith(workspace.botToken(), "chat.postMessage", "{'text':'hi','channel':'" + channel.id() + "'}"));
    }
}
