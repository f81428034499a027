package dev.studyhall.features.daily;

import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The host's clock is wrong for a while, and is then corrected. */
class WrongClockTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private void setClock(String londonTime) {
        room.clock.jumpTo(Classroom.at(londonTime + ":00"));
        room.runTo(londonTime + ":30");
    }

    /** A Wednesday gets a post, and a Saturday none. */
    @ParameterizedTest
    @ValueSource(strings = {"2027-02-03T10:00", "2027-02-06T10:00"})
    void postingResumesByItself(String wrongTime) {
        Message monday = room.openWithPost(TestBanks.of(40, 1));
        room.answerRight(room.ben, monday);
        setClock(wrongTime);
        int posted = room.posts().size();

        setClock("2027-01-04T11:00");

        assertThat(room.say(room.ada, "/quiz status")).contains("Tue 5 Jan, 09:00");
        assertThat(room.answerRight(room.ben, room.postOf("2027-01-05")).text()).contains("2-day streak");
        assertThat(room.posts()).hasSize(posted + 1);
        assertThat(room.channel.thread(monday)).hasSize(1);
        room.runTo("2027-01-11T10:00");
        assertThat(room.weeklyPosts())
                .singleElement()
                .satisfies(it -> assertThat(it.text()).contains("4 to 10 Jan"));
    }

    @Test
    void remindersResumeToo() {
        room.open(TestBanks.of(40, 1));
        room.answerWrong(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));
        room.say(room.ben, "/quiz remind 18:00");
        setClock("2027-02-03T10:00");
        setClock("2027-01-04T11:00");
        room.runTo("2027-01-05T19:00");
        assertThat(room.ben.directMessages()).singleElement().asString().contains("🔔");
    }

    @Test
    void postingResumesAfterARestartAndTheDateThatWasPostedEarlyBreaksNoStreak() {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(40, 1)));
        setClock("2027-01-07T10:00");
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-04T11:00"));
        room.start();

        room.answerRight(room.ben, room.postOf("2027-01-05"));
        room.answerRight(room.ben, room.postOf("2027-01-06"));

        assertThat(room.answerRight(room.ben, room.postOf("2027-01-08")).text()).contains("4-day streak");
        assertThat(room.posts()).hasSize(5);
    }

    @Test
    void aPostWhoseKeyWasShownEarlyDoesNotOpenAgain() {
        Message monday = room.openWithPost(TestBanks.of(9, 1));
        setClock("2027-01-05T10:00");
        assertThat(room.channel.thread(monday)).hasSize(1);

        setClock("2027-01-04T11:00");

        assertThat(room.answerRight(room.ben, monday).text()).contains("counts as practice");
    }

    @Test
    void aClockThatWasBehindLosesNoPointAndPostsNoDateTwice() {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(9, 1)));
        setClock("2026-12-01T10:00");

        setClock("2027-01-04T11:00");

        assertThat(room.posts()).hasSize(1);
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("1 right of 1");
        assertThat(room.answerRight(room.ben, room.postOf("2027-01-05")).text()).contains("2-day streak");
        assertThat(last(room.posts()).text()).contains("1 answered the last one");
    }
}
