package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HomeTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private static List<String> green(Surface surface) {
        return surface.blocks().findParents("style").stream()
                .filter(node -> node.path("style").asText().equals("primary"))
                .map(button -> button.at("/text/text").asText())
                .toList();
    }

    @Test
    void aNewcomerSeesHowToStartAndHomeFollowsWhatTheyDo() {
        room.openWithPost(TestBanks.of(9, 1));
        Surface home = room.home(room.ben);
        assertThat(home.text())
                .contains("Start with one question", room.channel.id())
                .doesNotContain("readiness", "look after");

        room.answerWrong(room.ben, room.tap(room.ben, home, "Practise PMLE"));
        room.ben.closeModal();
        room.bot.awaitReplies();

        Surface after = room.ben.home().orElseThrow();
        assertThat(after.text()).contains("PMLE readiness", "No estimate yet", "Not this time");
        assertThat(room.tap(room.ben, after, "Open").text()).contains("SECRET explanation");
    }

    @Test
    void theOneGreenButtonIsTheMostUsefulNextStep() {
        room.answerWrong(room.ben, room.openWithPost(TestBanks.of(30, 1)));
        Message tuesday = room.postOf("2027-01-05");
        room.form(room.ben, "/quiz mock pmle 5");
        Surface home = room.home(room.ben);
        assertThat(green(home)).containsExactly("Resume");
        room.tap(room.ben, room.tap(room.ben, room.tap(room.ben, home, "Resume"), "Finish"), "Hand it in");

        home = room.home(room.ben);
        assertThat(green(home)).containsExactly("Answer it");
        assertThat(home.text()).contains("1 review is due", "Rank 1 of 1", "1-day streak", "Your last mock: 0 of 5");
        Surface question = room.tap(room.ben, home, "Answer it");
        assertThat(TestBanks.right(question)).isEqualTo(TestBanks.right(tuesday));
        assertThat(room.answerRight(room.ben, question).text()).contains("1 point", "2-day streak");

        home = room.home(room.ben);
        assertThat(green(home)).containsExactly("Review");
        room.answerRight(room.ben, room.tap(room.ben, home, "Review"));
        assertThat(green(room.home(room.ben))).containsExactly("Fill the gap");
    }

    @Test
    void aPrivateChannelsQuestionIsOfferedOnlyToThoseWhoStudyThere() {
        room.open(TestBanks.of(9, 1));
        Channel secret = room.slack.addPrivateChannel("secret", room.ada);
        secret.inviteBot();
        room.ask(room.ada, secret, "/quiz setup pmle 09:00 weekdays");
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));
        room.runTo("2027-01-04T10:00");
        String post =
                room.posts(secret).get(0).blocks().findValuesAsText("value").get(0);

        assertThat(room.home(room.ada).buttons()).contains("Answer it");
        Surface home = room.home(room.ben);
        assertThat(home.text()).doesNotContain(secret.id());
        room.ben.clickAltered(
                home,
                "Open",
                payload -> ((ObjectNode) payload.at("/actions/0"))
                        .put("action_id", "open_post")
                        .put("value", post));
        assertThat(room.inFrontOf(room.ben).text()).contains("no longer works");
    }

    @Test
    void anOrganiserSeesTheNextPostAndTheLastFailure() {
        room.openWithPost(TestBanks.of(30, 1));
        room.channel.removeBot();
        room.runTo("2027-01-05T10:00");
        assertThat(room.home(room.ada).text()).contains("next post Wed 6 Jan, 09:00", "could not be posted", "/invite");

        room.channel.inviteBot();
        room.runTo("2027-01-06T10:00");
        assertThat(room.home(room.ada).text())
                .contains("Last failure: not_in_channel, Tue 5 Jan")
                .doesNotContain("could not be posted");
    }

    @Test
    void theHistoryIsPaged() {
        room.open(TestBanks.of(12, 1));
        Surface first = room.ask(room.ben, room.channel, "/quiz pmle");
        Surface question = first;
        for (int count = 0; count < 11; count++) {
            question = room.tap(room.ben, room.answerRight(room.ben, question), "Next");
        }

        Surface older = room.tap(room.ben, room.tap(room.ben, room.home(room.ben), "All my answers"), "Older");
        assertThat(TestBanks.number(room.tap(room.ben, older, "Open"))).isEqualTo(TestBanks.number(first));
    }
}
