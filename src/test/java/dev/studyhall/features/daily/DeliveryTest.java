package dev.studyhall.features.daily;

import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Call;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever Slack does with an attempt, a message arrives once or its organiser knows why not. */
class DeliveryTest {
    private static final String POST = "chat.postMessage";

    @RegisterExtension
    final Classroom room = new Classroom();

    @BeforeEach
    void setUp() {
        room.open(TestBanks.of(12, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
    }

    private List<Call> attempts() {
        return room.slack.calls().stream()
                .filter(call -> call.method().equals(POST))
                .toList();
    }

    private void withoutHistory() {
        room.slack.install(Manifest.of("/quiz", false, null));
    }

    @Test
    void aRateLimitedPostWaitsAsLongAsSlackAsks() {
        room.slack.faults().rateLimit(POST, 1, Duration.ofMinutes(2));

        assertThat(room.postOf("2027-01-04").postedAt()).isEqualTo(Classroom.at("2027-01-04T09:02:01"));
        assertThat(attempts()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "reply lost, 1",
        "500 after accepting, 1",
        "request lost, 2",
        "503 before accepting, 2",
        "internal_error, 2"
    })
    void anUncertainPostIsSentAgainOnlyAfterASureMiss(String fault, int tries) {
        switch (fault) {
            case "reply lost" -> room.slack.faults().dropReply(POST, 1);
            case "500 after accepting" -> room.slack.faults().serverError(POST, 1, 500, true);
            case "request lost" -> room.slack.faults().dropRequest(POST, 1);
            case "503 before accepting" -> room.slack.faults().serverError(POST, 1, 503, false);
            default -> room.slack.faults().fail(POST, 1, fault);
        }
        room.slack.faults().rateLimit("conversations.history", 2, Duration.ofMinutes(1));

        Message post = room.postOf("2027-01-04");

        assertThat(room.posts()).hasSize(1);
        assertThat(attempts()).hasSize(tries);
        room.runTo("2027-01-05T09:30");
        assertThat(room.channel.thread(post)).hasSize(1);
    }

    @Test
    void aPostIsFoundBehindManyLaterMessagesAndAcrossARestart() {
        room.slack.faults().dropReply(POST, 1);
        room.runTo("2027-01-04T09:00:02");
        room.stop();
        IntStream.range(0, 450).forEach(i -> room.ben.say(room.channel, "chatter " + i));
        room.start();
        room.runTo("2027-01-04T10:00");

        assertThat(room.posts()).hasSize(1);
        assertThat(room.slack.calls())
                .filteredOn(call -> call.method().equals("conversations.history"))
                .hasSize(3);
    }

    @Test
    void aSearchOfOnePageAMinuteGoesOnFromWhereItStopped() {
        room.slack.faults().restrictHistory();
        room.slack.faults().dropReply(POST, 1);
        room.runTo("2027-01-04T09:00:02");
        IntStream.range(0, 50).forEach(i -> room.ben.say(room.channel, "chatter " + i));

        room.runTo("2027-01-04T09:30");

        assertThat(room.slack.calls())
                .filteredOn(call -> call.method().equals("conversations.history") && call.accepted())
                .hasSize(4);
        assertThat(room.channel.thread(room.posts().get(0))).isEmpty();
        room.runTo("2027-01-05T09:30");
        assertThat(room.posts()).hasSize(2);
        assertThat(room.channel.thread(room.posts().get(0))).hasSize(1);
    }

    @Test
    void aSearchWhoseCursorHasExpiredStartsAgain() {
        room.slack.faults().restrictHistory();
        room.slack.faults().dropRequest(POST, 1);
        room.runTo("2027-01-04T09:00:02");
        IntStream.range(0, 20).forEach(i -> room.ben.say(room.channel, "chatter " + i));
        room.runTo("2027-01-04T09:01");
        room.slack.faults().fail("conversations.history", 1, "invalid_cursor");

        room.runTo("2027-01-04T09:30");

        assertThat(room.posts()).hasSize(1);
        assertThat(room.ada.directMessages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"one call a minute", "503", "request lost"})
    void aClosingReplyWaitsUntilSlackHasSaidThatItsQuestionStillExists(String fault) {
        room.say(room.ada, "/quiz setup 3/day");
        room.postOf("2027-01-04");
        List<Message> posts = room.posts();
        posts.subList(0, 2).forEach(room.channel::delete);
        switch (fault) {
            case "one call a minute" -> room.slack.faults().restrictHistory();
            case "503" -> room.slack.faults().serverError("conversations.replies", 3, 503, false);
            default -> room.slack.faults().dropRequest("conversations.replies", 3);
        }

        room.runTo("2027-01-05T09:30");

        assertThat(room.channel.messages()).noneMatch(message -> message.text().contains("The answer is"));
        assertThat(room.channel.thread(posts.get(2))).hasSize(1);
    }

    @Test
    void closingRepliesAndWeeklyPostsSurviveLostRepliesToo() {
        Message friday = room.postOf("2027-01-08");
        room.slack.faults().dropReply(POST, 3);
        room.runTo("2027-01-11T10:00");

        assertThat(room.channel.thread(friday)).hasSize(1);
        assertThat(room.weeklyPosts()).hasSize(1);
        assertThat(room.posts()).hasSize(6);
    }

    @Test
    void withoutHistoryTheOrganiserDecidesWhetherToPostAgain() {
        withoutHistory();
        room.slack.faults().dropRequest(POST, 1);
        room.runTo("2027-01-04T15:00");
        assertThat(room.posts()).isEmpty();
        assertThat(room.ada.directMessages()).hasSize(1);

        Message status = room.ask(room.ben, room.channel, "/quiz status");
        assertThat(room.tap(room.ben, status, "Post again").text()).contains("Only this channel's organisers");
        Message notice = last(room.ada.directMessages());
        room.ada.click(notice, "Post again");
        room.bot.settle();
        room.ada.clickStale(notice, "Post again");
        room.bot.settle();

        assertThat(room.inFrontOf(room.ada).text()).contains("left it alone");
        assertThat(room.posts()).hasSize(1);
    }

    @Test
    void aFirstClickProvesThatAnUnconfirmedPostArrived() {
        withoutHistory();
        room.slack.faults().dropReply(POST, 1);
        Message post = room.postOf("2027-01-04");

        assertThat(room.answerRight(room.ben, post).text()).contains("1 point");

        assertThat(room.tap(room.ada, last(room.ada.directMessages()), "Post again")
                        .text())
                .contains("left it alone");
        room.runTo("2027-01-05T09:30");
        assertThat(room.posts()).hasSize(2);
        assertThat(room.channel.thread(post)).hasSize(1);
    }

    @Test
    void aChannelThatRefusesGetsOneNoticeAndLosesNothingWhileOthersCarryOn() {
        Channel other = room.slack.addChannel("other", room.ben);
        room.ask(room.ben, other, "/quiz setup pmle 09:00 weekdays");
        room.answerRight(room.ben, room.postOf("2027-01-04"));
        room.channel.removeBot();
        room.slack.faults().clear();
        room.runTo("2027-01-07T12:00");

        assertThat(room.ada.directMessages())
                .singleElement()
                .satisfies(notice -> assertThat(notice.text()).contains(room.channel.id(), "/invite @Studyhall"));
        assertThat(room.posts(other)).hasSize(4);
        assertThat(room.say(room.ada, "/quiz status")).contains("could not be posted", "11 of 12 questions");

        room.channel.inviteBot();
        assertThat(room.answerRight(room.ben, room.postOf("2027-01-08")).text()).contains("2-day streak");
        assertThat(room.say(room.ada, "/quiz status")).doesNotContain("could not be posted");
    }

    @Test
    void theNoticeItselfIsNotDoubledByALostReply() {
        room.slack.faults().fail(POST, 1, "restricted_action");
        room.slack.faults().dropReply(POST, 1);
        room.runTo("2027-01-04T12:00");

        assertThat(room.ada.directMessages())
                .singleElement()
                .satisfies(notice -> assertThat(notice.text()).contains("Ask an admin"));
        assertThat(room.slack.scopesUsed()).contains("im:history");
    }

    @Test
    void anArchivedChannelIsNamedAsSuch() {
        room.channel.archive();
        room.runTo("2027-01-06T12:00");

        assertThat(room.ada.directMessages())
                .singleElement()
                .satisfies(notice -> assertThat(notice.text()).contains("archived"));
    }

    @Test
    void afterAThreeDayOutageOnlyTodayIsCaughtUp() {
        Message monday = room.postOf("2027-01-04");
        room.answerRight(room.ben, monday);
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-07T14:00"));
        room.start();
        room.runTo("2027-01-07T23:00");

        assertThat(room.posts()).hasSize(2);
        assertThat(room.channel.thread(monday)).hasSize(1);
        assertThat(room.answerRight(room.ben, last(room.posts())).text()).contains("2-day streak");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027-01-06", "2027-01-27"})
    void aDayThatTheBotWasDownForBreaksNoStreak(String backOn) {
        room.answerRight(room.ben, room.postOf("2027-01-04"));
        room.postOf("2027-01-05");
        room.stop();
        room.clock.jumpTo(Classroom.at(backOn + "T10:00"));
        room.start();
        room.runTo(backOn + "T10:01");

        assertThat(room.answerRight(room.ben, last(room.posts())).text()).contains("2-day streak");
    }

    @Test
    void aDeletedQuestionGetsNoClosingReplyAndBreaksNoStreak() {
        room.answerRight(room.ben, room.postOf("2027-01-04"));
        Message deleted = room.postOf("2027-01-05");
        room.channel.delete(deleted);

        assertThat(room.answerRight(room.ben, room.postOf("2027-01-06")).text()).contains("2-day streak");
        assertThat(attempts())
                .noneMatch(call -> call.args().path("thread_ts").asText().equals(deleted.ts()));
    }

    @Test
    void aQuestionThatSlackCannotShowIsNotDrawnAgainNextDay() {
        room.slack.faults().fail(POST, 1, "invalid_blocks");
        room.runTo("2027-01-04T12:00");

        assertThat(room.say(room.ada, "/quiz status")).contains("invalid_blocks", "11 of 12 questions");
    }

    @Test
    void anUnconfirmedNoticeIsNotOfferedForPostingAgain() {
        withoutHistory();
        room.slack.faults().fail(POST, 1, "restricted_action");
        room.slack.faults().dropReply(POST, 1);
        room.runTo("2027-01-04T12:00");

        assertThat(room.ask(room.ada, room.channel, "/quiz status").buttons()).doesNotContain("Post again");
    }

    @Test
    void aPostThatSlackRefusedAllDayIsNotSentTheNextMorning() {
        room.slack.faults().rateLimit(POST, 1, Duration.ofHours(20));
        room.runTo("2027-01-05T12:00");

        assertThat(room.posts()).extracting(Message::postedAt).containsExactly(Classroom.at("2027-01-05T09:00:01"));
    }

    @Test
    void severalQuestionsADayKeepTheirOrderThroughRetriesAndSlacksPace() {
        room.say(room.ada, "/quiz setup 3/day");
        room.slack.faults().enforceRateLimits();
        room.slack.faults().dropRequest(POST, 1);
        room.runTo("2027-01-05T10:00");

        assertThat(room.posts())
                .extracting(
                        post -> post.text().lines().findFirst().orElseThrow().replace("PMLE question ", ""))
                .containsExactly("1 of 3", "2 of 3", "3 of 3", "1 of 3", "2 of 3", "3 of 3");
        assertThat(room.posts().subList(0, 3))
                .allMatch(post -> room.channel.thread(post).size() == 1);
    }

    @Test
    void twoBotsOnOneDatabasePostOnce() {
        try (Studyhall second = new Studyhall(
                new Settings(room.environment), TestBanks.sources(TestBanks.of(12, 1)), room.clock, new Random(8))) {
            for (int day = 4; day <= 8; day++) {
                for (int second0 = 0; second0 <= 1; second0++) {
                    room.clock.jumpTo(Classroom.at("2027-01-0" + day + "T09:00:0" + second0));
                    Stream.of(room.bot, second).parallel().forEach(Studyhall::settle);
                }
            }
        }
        assertThat(room.posts()).hasSize(5);
        assertThat(attempts()).hasSize(9);
    }
}
