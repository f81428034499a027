package dev.studyhall.features.daily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private List<Integer> daysPosted() {
        return room.posts().stream()
                .map(post -> post.postedAt().atZone(Classroom.LONDON).getDayOfMonth())
                .toList();
    }

    @Test
    void aPauseEndsOnItsDateAndMovesNoClosingTimeAndBreaksNoStreak() {
        Message monday = room.openWithPost(TestBanks.of(9, 1));
        room.answerRight(room.ben, monday);

        assertThat(room.say(room.ada, "/quiz pause until 7 Jan")).contains("Thu 7 Jan, 09:00");
        Message thursday = room.postOf("2027-01-07");

        assertThat(daysPosted()).containsExactly(4, 7);
        assertThat(room.channel.thread(monday).get(0).postedAt()).isEqualTo(Classroom.at("2027-01-05T09:00"));
        assertThat(room.answerWrong(room.ben, thursday).text()).contains("2-day streak");
        assertThat(room.say(room.ben, "/quiz status")).doesNotContain("Paused");
    }

    @Test
    void theWeeklyPostComesDuringAPauseButSkipsAWeekWithoutQuestions() {
        room.openWithPost(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-01-19T12:00");
        assertThat(room.weeklyPosts()).extracting(Message::postedAt).containsExactly(Classroom.at("2027-01-11T09:00"));
        assertThat(room.weeklyPosts().get(0).text()).contains("Nobody answered in time");

        room.say(room.ada, "/quiz resume");
        room.runTo("2027-01-20T12:00");
        assertThat(daysPosted()).containsExactly(4, 20);
    }

    @Test
    void theWeeklyPostWaitsForTheFirstPostingTimeOfTheWeek() {
        room.open(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz setup pmle wed,sun 18:00");
        room.runTo("2027-01-13T19:00");

        assertThat(room.weeklyPosts()).extracting(Message::postedAt).containsExactly(Classroom.at("2027-01-13T18:00"));
        assertThat(Classroom.last(room.channel.messages()).buttons()).contains("A");
    }

    @Test
    void stoppingStillClosesTheOpenQuestionAndKeepsTheBoards() {
        Message monday = room.openWithPost(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz stop");
        assertThat(room.answerRight(room.ben, monday).text()).contains("1 point");
        room.runTo("2027-01-12T08:00");

        assertThat(room.channel.messages()).hasSize(1);
        assertThat(room.channel.thread(monday)).hasSize(1);
        assertThat(room.say(room.ada, "/quiz now")).contains("is stopped");
        assertThat(room.say(room.ada, "/quiz setup pmle")).contains("Tue 12 Jan, 09:00");
        assertThat(room.say(room.ben, "/quiz leaderboard all")).contains("1 right of 1");
    }

    @Test
    void anExtraQuestionClosesWithTheOthersAndHasADailyLimit() {
        room.openWithPost(TestBanks.of(20, 1));
        IntStream.range(0, 10).forEach(i -> room.say(room.ada, "/quiz now"));

        assertThat(room.say(room.ada, "/quiz now")).contains("10 extra questions a day");
        room.runTo("2027-01-05T09:00");
        assertThat(room.posts())
                .hasSize(11)
                .allMatch(post -> room.channel.thread(post).get(0).postedAt().equals(Classroom.at("2027-01-05T09:00")));
    }

    @Test
    void movingTheTimeAfterTodaysPostDoesNotPostAgain() {
        room.openWithPost(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz setup 15:00");
        room.runTo("2027-01-05T16:00");

        assertThat(room.posts())
                .extracting(Message::postedAt)
                .containsExactly(Classroom.at("2027-01-04T09:00:01"), Classroom.at("2027-01-05T15:00:01"));
    }

    @Test
    void noQuestionRepeatsUntilTheBankIsUsedUpEvenAcrossRestarts() {
        room.open(TestBanks.of(6, 1));
        room.say(room.ada, "/quiz setup pmle everyday 2/day");
        for (String day : List.of("05", "08", "12")) {
            room.runTo("2027-01-" + day + "T12:00");
            room.restart();
        }

        List<Integer> asked = room.posts().stream().map(TestBanks::number).toList();
        assertThat(asked).hasSize(18);
        for (int start = 0; start < 18; start += 6) {
            assertThat(asked.subList(start, start + 6)).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6);
        }
    }

    @Test
    void aChannelGetsFirstWhatItsMembersHaveNotMet() {
        Message monday = room.openWithPost(TestBanks.of(6, 1));
        room.answerRight(room.ben, monday);
        Set<Integer> met = new HashSet<>(Set.of(TestBanks.number(monday)));
        for (int i = 0; i < 4; i++) {
            met.add(TestBanks.number(room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz"))));
        }

        assertThat(met).hasSize(5).doesNotContain(TestBanks.number(room.postOf("2027-01-05")));
    }

    @Test
    void aFocusHoldsThroughItsLastDay() {
        room.open(TestBanks.of(20, 1));
        room.say(room.ada, "/quiz setup pmle");

        assertThat(room.say(room.ada, "/quiz focus serving until wednesday"))
                .contains("Serving models (2), through Wed 6 Jan 2027", "10 questions left");
        room.runTo("2027-01-08T12:00");

        assertThat(room.posts())
                .extracting(post -> post.text().contains("Serving models"))
                .containsExactly(true, true, true, false, false);
        assertThat(room.say(room.ada, "/quiz status")).doesNotContain("Focus");
        room.say(room.ada, "/quiz focus 2.1");
        assertThat(room.say(room.ada, "/quiz focus off")).doesNotContain("Endpoints");
    }

    @Test
    void aChangeOfZoneNeitherBreaksNorDoublesAStreak() {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(9, 1)));
        room.ben.moveTo(ZoneId.of("Pacific/Auckland"));

        // Tuesday 09:00 in Auckland is Monday 20:00 in London.
        room.say(room.ada, "/quiz setup Pacific/Auckland");
        room.runTo("2027-01-04T20:30");
        assertThat(room.answerRight(room.ben, Classroom.last(room.posts())).text())
                .contains("2-day streak");

        // In Honolulu it is still Monday morning, but Monday and Tuesday have had their posts.
        room.say(room.ada, "/quiz setup Pacific/Honolulu");
        room.say(room.ada, "/quiz now");
        assertThat(room.answerRight(room.ben, Classroom.last(room.posts())).text())
                .contains("2-day streak");
        room.runTo("2027-01-06T19:30");

        assertThat(room.posts()).hasSize(4);
        assertThat(room.answerRight(room.ben, Classroom.last(room.posts())).text())
                .contains("3-day streak");
    }

    @ParameterizedTest
    @CsvSource({"pause, resume", "pause until 7 Jan, status", "stop, setup pmle"})
    void aQuestionThatIsOpenAtAPauseOrStopBreaksNoStreak(String halt, String restart) {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(9, 1)));
        room.postOf("2027-01-05");

        assertThat(room.say(room.ada, "/quiz " + halt)).containsIgnoringCase("streaks are safe");
        room.runTo("2027-01-06T12:00");
        room.say(room.ada, "/quiz " + restart);

        assertThat(room.answerRight(room.ben, room.postOf("2027-01-07")).text()).contains("2-day streak");
        room.postOf("2027-01-08");
        assertThat(room.answerRight(room.ben, room.postOf("2027-01-11")).text()).doesNotContain("streak");
    }

    @Test
    void aVoidedQuestionBreaksNoStreakOfThoseWhoAnsweredItOrDidNot() {
        Message monday = room.openWithPost(TestBanks.of(9, 1));
        List.of(room.ben, room.cy).forEach(person -> room.answerRight(person, monday));
        room.answerWrong(room.ben, room.postOf("2027-01-05"));
        room.sql(handle -> handle.execute("update posts set voided = true where local_date = '2027-01-05'"));

        Message wednesday = room.postOf("2027-01-06");

        assertThat(room.answerRight(room.ben, wednesday).text()).contains("3-day streak");
        assertThat(room.answerRight(room.cy, wednesday).text()).contains("2-day streak");
    }

    @Test
    void onlyAPostThatFollowsAClosedOneSaysHowManyAnsweredIt() {
        room.open(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz setup pmle 2/day");
        room.answerRight(room.ben, room.postOf("2027-01-04"));
        room.postOf("2027-01-05");
        room.say(room.ada, "/quiz now");

        assertThat(room.posts())
                .extracting(post -> post.text().contains("1 answered the last one"))
                .containsExactly(false, false, true, false, false);
    }
}
