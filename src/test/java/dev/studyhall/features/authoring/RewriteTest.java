package dev.studyhall.features.authoring;

import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever Slack does with a correction's rewrite, a thread's last word is the right answer. */
class RewriteTest {
    private static final String UPDATE = "chat.update";

    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();
    private final Channel office = room.slack.addChannel("office", admin);
    private Message post;

    @BeforeEach
    void closeAQuestion() {
        post = room.openWithPost(TestBanks.of(1, 1));
        room.answerRight(room.ben, post);
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-01-05T10:00");
    }

    /** Returns what the closing reply should then say. */
    private String rekey(String option) {
        Surface question = room.tap(admin, room.ask(admin, office, "/quiz edit q1"), "Open");
        Surface form = room.tap(admin, question, "Change the answer");
        admin.tick(form, TestBanks.letters(form, option).get(0) + ". " + option);
        admin.fill(form, "Why", "The manual says so.");
        room.tap(admin, room.submit(admin), "Save");
        return "The answer is " + TestBanks.letters(post, option).get(0);
    }

    private List<String> thread() {
        return room.channel.thread(post).stream().map(Message::text).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"429", "503", "request lost", "reply lost", "internal_error"})
    void aRewriteThatFailsIsRepeatedAcrossARestart(String fault) {
        switch (fault) {
            case "429" -> room.slack.faults().rateLimit(UPDATE, 2, Duration.ofMinutes(2));
            case "503" -> room.slack.faults().serverError(UPDATE, 2, 503, false);
            case "request lost" -> room.slack.faults().dropRequest(UPDATE, 2);
            case "reply lost" -> room.slack.faults().dropReply(UPDATE, 2);
            default -> room.slack.faults().fail(UPDATE, 2, fault);
        }
        String answer = rekey("Flawed plan 2");
        room.bot.settle();
        room.restart();

        room.runTo("2027-01-05T10:10");

        assertThat(thread()).singleElement().asString().contains(answer);
        assertThat(room.ben.directMessages()).singleElement().asString().contains("A correction");
    }

    @Test
    void aRewriteThatHangsAndLandsLateDoesNotUndoALaterCorrection() {
        room.slack.faults().holdNext(UPDATE);
        rekey("Flawed plan 2");
        room.bot.settle();
        assertThat(room.slack.faults().held()).isEqualTo(1);
        assertThat(room.ben.directMessages()).singleElement().asString().contains("A correction");

        String answer = rekey("Flawed plan 3");
        room.bot.settle();
        room.slack.faults().release();
        room.slack.await(Duration.ofSeconds(30), () -> !last(thread()).contains(answer));
        room.runTo("2027-01-05T10:10");

        assertThat(thread()).singleElement().asString().contains(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"removed", "archived"})
    void aRewriteWaitsUntilTheBotCanWriteInTheChannelAgain(String cause) {
        if (cause.equals("removed")) {
            room.channel.removeBot();
        } else {
            room.channel.archive();
        }
        String answer = rekey("Flawed plan 2");
        room.runTo("2027-01-06T10:00");
        assertThat(thread()).singleElement().asString().doesNotContain(answer);

        room.channel.unarchive();
        room.channel.inviteBot();
        room.runTo("2027-01-06T11:30");

        assertThat(thread()).singleElement().asString().contains(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit_window_closed", "cant_update_message"})
    void aReplyThatMayNotBeEditedIsFollowedByOneCorrectedReply(String error) {
        room.slack.faults().fail(UPDATE, 9, error);
        room.slack.faults().dropReply("chat.postMessage", 2);
        String answer = rekey("Flawed plan 2");

        room.runTo("2027-01-05T12:00");

        assertThat(thread()).hasSize(2).last().asString().contains(answer, "corrected");
    }

    @Test
    void anUnconfirmedCorrectedReplyIsLeftToTheOrganiserWhereHistoryCannotBeRead() {
        room.slack.install(Manifest.of("/quiz", false, null));
        room.slack.faults().fail(UPDATE, 9, "edit_window_closed");
        room.slack.faults().dropRequest("chat.postMessage", 2);
        String answer = rekey("Flawed plan 2");
        room.runTo("2027-01-05T12:00");

        Message notice = last(room.ada.directMessages());
        assertThat(notice.text()).contains("did not confirm the corrected reply");
        room.ada.click(notice, "Post again");
        room.runTo("2027-01-05T12:10");

        assertThat(thread()).hasSize(2).last().asString().contains(answer);
    }

    @Test
    void aReplyThatSomebodyDeletedStaysDeleted() {
        room.channel.delete(last(room.channel.thread(post)));
        rekey("Flawed plan 2");

        room.runTo("2027-01-05T14:00");

        assertThat(thread()).isEmpty();
        assertThat(room.slack.calls())
                .filteredOn(call -> call.method().equals(UPDATE))
                .hasSize(1);
    }
}
