package dev.studyhall.core.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No key, and nobody's choice, gets out before its time. */
class SecrecyTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @Test
    void aPostIsTheSameWhicheverOptionIsRight() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        String before = post.json().toString();
        room.answerRight(room.ben, post);
        room.answerWrong(room.cy, post);

        assertThat(room.channel.messages())
                .extracting(message -> message.json().toString())
                .containsExactly(before);
        assertThat(room.channel.thread(post)).isEmpty();
        assertThat(before).doesNotContain("SECRET", "opt0", "correct", "style\":\"primary", room.ben.id());
        assertThat(post.blocks().findValuesAsText("value"))
                .hasSize(4)
                .containsOnly(post.metadata().at("/event_payload/id").asText());
        assertThat(post.metadata().get("event_payload")).hasSize(1);
    }

    @Test
    void aWeekOfTheChannelShowsNoKeyOutsideThreads() {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(10, 1)));
        room.runTo("2027-01-11T12:00");

        assertThat(room.channel.messages())
                .hasSize(7)
                .noneMatch(message -> message.json().toString().matches("(?s).*(SECRET|The answer is).*"));
        assertThat(room.posts().subList(0, 5)).allSatisfy(post -> {
            Message closing = Classroom.last(room.channel.thread(post));
            assertThat(closing.text())
                    .contains("The answer is " + TestBanks.right(post).get(0), "SECRET explanation");
            assertThat(closing.fallbackText()).doesNotContain("answer is", "SECRET");
            assertThat(closing.json().toString()).doesNotContain(room.ben.id(), "reply_broadcast");
        });
    }

    @Test
    void sharesAppearOnlyFromFiveAnswersInTime() {
        Message monday = room.openWithPost(TestBanks.of(10, 1));
        Stream.of(room.ada, room.ben, room.cy, room.dee).forEach(person -> room.answerRight(person, monday));
        Message tuesday = room.postOf("2027-01-05");
        Stream.of(room.ada, room.ben, room.cy, room.dee).forEach(person -> room.answerRight(person, tuesday));
        room.answerWrong(room.eli, tuesday);
        room.runTo("2027-01-06T09:30");

        assertThat(room.channel.thread(monday).get(0).text())
                .contains("4 members answered")
                .doesNotContain("%");
        assertThat(room.channel.thread(tuesday).get(0).text()).contains("80% got it right", " 20%", " 0%");
    }

    @Test
    void practiceHoldsBackAnOpenQuestionUntilTheMemberHasAnsweredIt() {
        Message post = room.openWithPost(TestBanks.of(1, 1));

        assertThat(room.say(room.ben, "/quiz pmle")).contains("open in a channel right now");
        room.answerRight(room.ben, post);
        assertThat(room.say(room.ben, "/quiz pmle")).contains("Stem number 1?");
    }

    @Test
    void practiceServedEarlierCannotBeUsedToLookAnOpenQuestionUp() {
        room.open(TestBanks.of(1, 1));
        room.say(room.ada, "/quiz setup pmle 09:00");
        Message kept = room.ask(room.ben, room.channel, "/quiz pmle");
        room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz pmle"));
        room.postOf("2027-01-04");

        assertThat(room.tap(room.ben, kept, "A").text())
                .contains("Answer it there first")
                .doesNotContain("SECRET");
        Message history = room.ask(room.cy, room.channel, "/quiz history");
        assertThat(history.text()).contains("Open in a channel").doesNotContain("Correct");
        assertThat(room.tap(room.cy, history, "Open").text())
                .contains("Answer it there first")
                .doesNotContain("SECRET");
    }

    @Test
    void twoChannelsDoNotHaveTheSameQuestionOpenWhileTheBankHasAnother() {
        Message first = room.openWithPost(TestBanks.of(2, 1));
        Channel other = room.slack.addChannel("other", room.ada);
        room.ask(room.ada, other, "/quiz setup pmle 10:00");
        room.runTo("2027-01-04T10:30");

        assertThat(TestBanks.number(room.posts(other).get(0))).isNotEqualTo(TestBanks.number(first));
    }

    @Test
    void aClosingReplyWaitsForAnotherChannelThatHasTheQuestionOpen() {
        Message first = room.openWithPost(TestBanks.of(1, 1));
        Channel other = room.slack.addChannel("other", room.ada);
        room.ask(room.ada, other, "/quiz setup pmle 15:00");
        room.say(room.ada, "/quiz stop");

        room.runTo("2027-01-05T14:59");
        assertThat(room.channel.thread(first)).isEmpty();
        room.runTo("2027-01-05T15:00");
        assertThat(room.channel.thread(first)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunningMockHoldsBackTheKeysOfItsQuestionsAndTheirTwins(boolean twins) {
        room.open(twins ? TestBanks.twins(10) : TestBanks.of(5, 1));
        room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"), "A");
        Message card = room.ask(room.ben, room.channel, "/quiz pmle");
        room.ben.type(room.channel, "/quiz mock pmle 5");
        room.bot.awaitReplies();
        room.ben.closeModal();

        assertThat(room.tap(room.ben, card, "A").text())
                .contains("your running mock")
                .doesNotContain("SECRET");
        assertThat(room.say(room.ben, "/quiz pmle")).contains("your running mock");
        Message history = room.ask(room.ben, room.channel, "/quiz history");
        assertThat(history.text()).doesNotContain("Correct", "Not this time", "SECRET");
        assertThat(room.tap(room.ben, history, "Open").text()).doesNotContain("SECRET");

        room.runTo("2027-01-04T08:11");
        assertThat(room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz history"), "Open")
                        .text())
                .contains("SECRET explanation");
    }

    @Test
    void anEarlierMockDoesNotShowTheKeysOfTheRunningOne() {
        room.open(TestBanks.of(5, 1));
        room.tap(room.ben, room.tap(room.ben, room.form(room.ben, "/quiz mock pmle 5"), "Finish"), "Submit exam");
        room.runTo("2027-01-04T08:01");
        room.form(room.ben, "/quiz mock pmle 5");

        assertThat(room.tap(room.ben, room.ben.directMessages().get(0), "Go through all")
                        .text())
                .contains("your running mock")
                .doesNotContain("SECRET");
    }

    @Test
    void anAnswerToAPostCountsDuringAMockButItsKeyWaits() {
        room.open(TestBanks.of(5, 1));
        room.say(room.ada, "/quiz setup pmle 08:05 weekdays");
        room.form(room.ben, "/quiz mock pmle 5");
        room.runTo("2027-01-04T08:06");
        Message post = room.posts().get(0);

        for (int tap = 0; tap < 2; tap++) {
            assertThat(room.answerRight(room.ben, post).text())
                    .contains("Your answer is saved")
                    .doesNotContain("SECRET", "Correct");
        }
        assertThat(room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz history"), "Open")
                        .text())
                .doesNotContain("SECRET");
        assertThat(room.answerRight(room.cy, post).text()).contains("SECRET explanation");
        room.runTo("2027-01-04T08:11");
        assertThat(room.answerWrong(room.ben, post).text()).contains("Correct", "1 point");
    }
}
