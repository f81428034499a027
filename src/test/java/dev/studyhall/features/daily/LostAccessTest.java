package dev.studyhall.features.daily;

import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a channel refused while the bot could not post there comes once it can. */
class LostAccessTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Message fridaysPost() {
        room.open(TestBanks.of(12, 1));
        room.runTo("2027-01-07T08:00");
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.answerRight(room.ben, room.postOf("2027-01-07"));
        Message friday = room.postOf("2027-01-08");
        room.runTo("2027-01-10T12:00");
        return friday;
    }

    @ParameterizedTest
    @ValueSource(strings = {"removed", "archived"})
    void theClosingReplyAndWeeklyPostComeOnceWithinAnHourAndNoStreakIsBroken(String how) {
        Message friday = fridaysPost();
        if (how.equals("removed")) {
            room.channel.removeBot();
        } else {
            room.channel.archive();
        }
        room.runTo("2027-01-11T11:30");
        room.restart();
        room.channel.unarchive();
        room.channel.inviteBot();

        room.runTo("2027-01-11T12:30");
        assertThat(room.channel.thread(friday)).hasSize(1);
        assertThat(room.weeklyPosts()).hasSize(1);

        assertThat(room.answerRight(room.ben, room.postOf("2027-01-12")).text()).contains("2-day streak");
        assertThat(room.channel.thread(friday)).hasSize(1);
        assertThat(room.weeklyPosts()).hasSize(1);
        assertThat(room.ada.directMessages())
                .filteredOn(it -> it.text().contains("No streak is broken"))
                .hasSize(1);
    }

    @Test
    void aLateClosingReplyWaitsWhileAnotherChannelHasItsQuestionOpen() {
        Message monday = room.openWithPost(TestBanks.of(1, 1));
        room.say(room.ada, "/quiz pause");
        room.channel.removeBot();
        room.runTo("2027-01-05T12:00");
        Channel other = room.slack.addChannel("other", room.ada);
        room.ask(room.ada, other, "/quiz setup pmle 15:00");
        room.runTo("2027-01-05T16:00");
        room.ask(room.ada, other, "/quiz pause");
        room.channel.inviteBot();

        room.runTo("2027-01-06T14:59");
        assertThat(room.channel.thread(monday)).isEmpty();
        room.runTo("2027-01-06T15:30");
        assertThat(room.channel.thread(monday)).hasSize(1);
    }

    @Test
    void aQuestionThatGetsThroughBringsThemAtOnce() {
        Message friday = fridaysPost();
        room.channel.removeBot();
        room.runTo("2027-01-11T11:30");
        room.channel.inviteBot();

        room.say(room.ada, "/quiz now");
        room.runTo("2027-01-11T11:31");

        assertThat(last(room.posts()).text()).contains("extra question");
        assertThat(room.channel.thread(friday)).hasSize(1);
        assertThat(room.weeklyPosts()).hasSize(1);
    }
}
